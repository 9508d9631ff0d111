"""Which nominalization a cursor, a selection or a pair of marks means."""

from collections.abc import Iterator
from itertools import pairwise

from nomcore.document import Span
from nomcore.sentence import Sentence, Word
from nomcore.unpack.nouns import is_derived, is_nominalization
from nomcore.unpack.phrase import phrase
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import verbs


def site_at(sentence: Sentence, span: Span) -> NounSite | None:
    words = [word for word in sentence.within(span) if word.pos != "PUNCT"]
    if len(words) > 1:
        return _selected(sentence, words)
    touched = words or [word for word in sentence if word.start <= span.start <= word.end and word.pos != "PUNCT"]
    around = [site for site in sites(sentence) if touched and site.span.covers(touched[0].span)]
    # The innermost phrase that has something to unpack, or else the word itself.
    full = [site for site in around if site.complements or site.conjunct or site.head == touched[0].i]
    full = [site for site in full if site.complements or site.conjunct or verbs(site)] or full
    return next(reversed(full or around), None)


def sites(sentence: Sentence) -> Iterator[NounSite]:
    """Every nominalization that heads a phrase, outer ones first."""
    conjuncts = set()
    for word in sentence:
        is_head = word.dep not in ("compound", "amod", "nmod", "poss") or _precedes_conjunct(sentence, word)
        if is_head and is_nominalization(word) and word.i not in conjuncts:
            site = phrase(sentence, word)
            if site.conjunct:
                conjuncts.add(site.conjunct.head)
            yield site


def _precedes_conjunct(sentence: Sentence, word: Word) -> bool:
    return sentence.lower_at(word.i + 1) == "and" and sentence.lower_at(word.i + 3) == "of"


def _selected(sentence: Sentence, words: list[Word]) -> NounSite | None:
    last = sentence[words[-1].i + 1] if sentence.lower_at(words[-1].i + 1) in (")", '"', "”") else words[-1]
    opened = any(word.text in ("(", '"', "“") for word in sentence.words[words[0].i : last.i])
    marked = Span(words[0].start, (last if opened else words[-1]).end)
    head = _first_head(sentence, words)
    # A modifier, a noun and a preposition make a compound even where the noun has no verb: its label is nil.
    is_compound = words[0].i < head.i < words[-1].i and not any(word.pos in ("AUX", "PRON") for word in words)
    if is_derived(head.text) and (head.pos != "VERB" or head != words[-1] or head.tag == "VBG"):
        return phrase(sentence, head, marked)
    other = next((word for word in words if word.i > head.i and is_nominalization(word)), None)
    if other and (words[0].pos == "DET" or not is_compound):
        return phrase(sentence, other)
    return phrase(sentence, head, marked) if is_compound and head.pos == "NOUN" else None


def _first_head(sentence: Sentence, words: list[Word]) -> Word:
    """The word before the first preposition or conjunction: tags fail on compounds more often than position does."""
    for word, following in pairwise(words):
        spaced = word.end < following.start and sentence.lower_at(following.i + 1) != "-"
        closes = following.pos in ("ADP", "SCONJ") or following.lower in ("to", "that")
        if spaced and (closes or (following.pos == "CCONJ" and is_nominalization(word))) and word.pos != "DET":
            return word
    return words[-1]
