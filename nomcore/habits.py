"""What a whole document says about its author's usage: its terms and its spelling."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from nomcore import lexicon
from nomcore.document import Prose
from nomcore.options import Spelling
from nomcore.unpack import NounSite
from nomcore.unpack.nouns import is_derived, lemma_of

_WORD = re.compile(r"[a-z]+")
_ABBREVIATED = re.compile(r"\(([A-Z]{2,6})s?\)")
_NAMED = re.compile(
    r"\b(?:called|termed|known as|referred to as|refer to as|the term|we define|we call)\s+((?:[\w-]+ ?){2,5})"
)
_ARTICLES = ("a", "an", "the")
# A phrase is a term once it comes this often, and once more for each further 10,000 words.
_REPEATS, _WORDS_PER_REPEAT = 3, 10_000


@dataclass(frozen=True)
class Usage:
    """One paragraph's share of the evidence. A key is a noun with the word before it or the phrase after it."""

    words: int
    keys: tuple[str, ...]
    defined: tuple[str, ...]
    british_lead: int


def usage_of(prose: Prose) -> Usage:
    words = _WORD.findall(prose.text.lower())
    defined = [key for phrase in _defined_phrases(prose) for key in _keys(phrase)]
    return Usage(len(words), tuple(_keys(words)), tuple(defined), sum(map(_british_vote, words)))


class Habits:
    def __init__(self, usages: Iterable[Usage]) -> None:
        self._counts: Counter[str] = Counter()
        self._defined: set[str] = set()
        words = british_lead = 0
        for usage in usages:
            self._counts.update(usage.keys)
            self._defined.update(usage.defined)
            words, british_lead = words + usage.words, british_lead + usage.british_lead
        self._repeats = _REPEATS + words // _WORDS_PER_REPEAT
        self.spelling: Spelling = "british" if british_lead > 0 else "american"

    def is_term(self, site: NounSite) -> bool:
        """Whether the author defines, abbreviates or keeps repeating the phrase."""
        sentence, noun = site.sentence, lemma_of(site.noun.text)
        after = f"{noun} of {sentence.lower_at(site.head + 2)}" if site.prepositions[:1] == ("of",) else ""
        before = f"{sentence.lower_at(site.head - 1)} {noun}" if site.modifier or site.manner else ""
        repeated = self._counts[after] >= self._repeats or (site.modifier and self._counts[before] >= self._repeats)
        return bool(repeated) or after in self._defined or before in self._defined


def spelling_of(text: str) -> Spelling:
    return "british" if sum(map(_british_vote, _WORD.findall(text.lower()))) > 0 else "american"


def _keys(words: list[str]) -> Iterator[str]:
    for n, word in enumerate(words):
        if len(word) > 3 and is_derived(word):
            if n and words[n - 1] not in _ARTICLES:
                yield f"{words[n - 1]} {lemma_of(word)}"
            # A term's object has no article: "quantity of interest", but "analysis of the data".
            if (
                n + 2 < len(words)
                and words[n + 1] == "of"
                and words[n + 2] not in (*_ARTICLES, "this", "these", "xylo")
            ):
                yield f"{lemma_of(word)} of {words[n + 2]}"


def _defined_phrases(prose: Prose) -> Iterator[list[str]]:
    text = prose.text
    for found in _ABBREVIATED.finditer(text):
        words = _WORD.findall(text[max(0, found.start() - 120) : found.start()].lower())
        initials = [n for n, word in enumerate(words) if word[0] == found[1][0].lower()]
        yield next((words[n:] for n in reversed(initials) if 0 <= len(words) - n - len(found[1]) <= 2), [])
    for found in _NAMED.finditer(text):
        yield _WORD.findall(found[1].lower())
    for wrapper in prose.wrappers:
        words = _WORD.findall(wrapper.prose_span.of(text).lower()) if wrapper.emphasis else []
        if 2 <= len(words) <= 4 and words[0] not in _ARTICLES:
            yield words


@lru_cache(maxsize=65536)
def _british_vote(word: str) -> int:
    return {"british": 1, "american": -1, None: 0}[lexicon.spelling_of(word)]
