"""Running the rules over paragraphs, parsing only the sentences that could hold a finding."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from nomcore import lexicon, nominalize
from nomcore.document import Span
from nomcore.options import Style
from nomcore.parse import MAX_SENTENCE_LENGTH, Parser, split_sentences
from nomcore.pieces import Replacement
from nomcore.rules import RULES
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence
from nomcore.site import DIRECTIONS, Direction, Site

_LOWER_CASE_WORD = re.compile(r"\b[^\W\dA-Z_]{2,}\b")
# Technical English has rare words too, but other languages have far more that English lacks.
_MIN_ENGLISH_SHARE, _COMMON = 0.55, 3.0


class Flagged(NamedTuple):
    flag: Flag
    rule: Rule
    offset: int  # of the flag's sentence in its paragraph


class Flagger:
    def __init__(self, parser: Parser, directions: Sequence[Direction]) -> None:
        self._parser, self._directions = parser, directions
        self.reverses = lru_cache(maxsize=8192)(self._reverses)

    def flags(self, paragraphs: Sequence[str], style: Style) -> list[list[Flagged]]:
        """For each paragraph, its flags in the order of their nouns, and for one noun in the order of the rules."""
        jobs: dict[str, list[tuple[int, int, Rule]]] = {}
        for n, paragraph in enumerate(paragraphs):
            for window, rule in _candidates(paragraph, self._directions):
                jobs.setdefault(window.of(paragraph), []).append((n, window.start, rule))
        found: list[list[Flagged]] = [[] for _ in paragraphs]
        for sentence in self._parser.parse_all(jobs):
            for n, offset, rule in jobs[sentence.text]:
                found[n] += (Flagged(flag, rule, offset) for flag in _flags(rule, sentence, style))
        return [sorted(flagged, key=_place) for flagged in found]

    def _reverses(self, site: Site, style: Style, replacement: Replacement) -> bool:
        """Whether a rule of the other direction would flag the new words, and send the writer in a circle."""
        text = replacement.apply(site.sentence.text)
        changed = Span(replacement.span.start, replacement.span.end + len(text) - len(site.sentence.text))
        return any(
            flag.site.span.shifted(window.start).overlaps(changed)
            for window, rule in _candidates(text, [other for other in DIRECTIONS if other != site.direction])
            for flag in rule.flags(self._parser.parse(window.of(text)), style)
        )


def windows(text: str, direction: Direction) -> Iterator[Span]:
    """Each sentence; a clause may also need the next one, as in "X. This shows"."""
    sentences = split_sentences(text)
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        if direction == "nominalize" and following and nominalize.LINK.match(text, following.start):
            sentence = Span(sentence.start, following.end)
        if sentence.end - sentence.start <= MAX_SENTENCE_LENGTH:
            yield sentence


def _candidates(text: str, directions: Sequence[Direction]) -> Iterator[tuple[Span, Rule]]:
    for direction in directions:
        for window in windows(text, direction):
            sentence = window.of(text)
            rules = [rule for rule in RULES if rule.direction == direction and rule.may_match(sentence)]
            if rules and _is_english(sentence):
                yield from ((window, rule) for rule in rules)


def _is_english(text: str) -> bool:
    words = _LOWER_CASE_WORD.findall(text)
    return sum(lexicon.frequency(word) >= _COMMON for word in words) >= _MIN_ENGLISH_SHARE * len(words)


def _flags(rule: Rule, sentence: Sentence, style: Style) -> Iterator[Flag]:
    return (replace(flag, site=replace(flag.site, hinted=True)) for flag in rule.flags(sentence, style))


def _place(flagged: Flagged) -> tuple[int, int]:
    site = flagged.flag.site
    return flagged.offset + site.sentence[site.head].start, RULES.index(flagged.rule)
