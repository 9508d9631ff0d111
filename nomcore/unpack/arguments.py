"""A nominalization's parts as the arguments and adverb of a clause."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from nomcore.document import Span
from nomcore.grammar.adverbs import adverb_of
from nomcore.grammar.agreement import is_plural
from nomcore.pieces import Copy, Derive, Insert, Pieces, render
from nomcore.unpack.clause import Argument
from nomcore.unpack.nouns import is_nominalization, lemma_of
from nomcore.unpack.site import Complement, NounSite
from nomcore.unpack.verbs import SCALAR_VERBS, prepositions_of, verbs_of

_TIME = re.compile(
    r"(?i:\b(?:1\d|20)\d\ds?$|\b(?:century|decade|year|month|week|day|hour|time|period|season|winter|summer)s?$)"
    r"|\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\b"
)
_ADVERBIAL_PREPOSITIONS = frozenset(["by", "during", "after", "before", "since", "until", "through", "via", "into"])
# The parser's own attachment is right about three times in four.
_OTHER_CUT = 0.15


def argument(site: NounSite, complements: Sequence[Complement], bare: bool = False) -> Argument:
    """One phrase from a run of complements, with its first preposition unless `bare`."""
    sentence, first = site.sentence, complements[0]
    return Argument(
        (Copy(Span(first.span.start, complements[-1].span.end)),),
        is_plural(sentence, sentence[first.head]),
        () if bare else (Copy(sentence[first.preposition].span),),
    )


def possessor(site: NounSite) -> Argument | None:
    if not site.possessor:
        return None
    words = site.sentence.within(site.possessor)
    plural = is_plural(site.sentence, words[-1]) or any(word.lower == "and" for word in words)
    return Argument((Copy(site.possessor),), plural)


def groupings(site: NounSite, governed: Sequence[str]) -> Iterator[tuple[list[list[Complement]], float]]:
    """The ways to share the complements out, each with a weight.

    In "the arrival of ships from Genoa in June", the first argument may take in "from Genoa" or not.
    """
    complements = list(site.complements)
    if not complements:
        yield [], 1.0
        return
    free = [
        n for n in range(1, len(complements)) if not _is_claimed(site, complements[n - 1], complements[n], governed)
    ]
    own = [n for n in free if _is_the_verbs(site, complements[n], governed)]
    likely = own[0] if own else len(complements)
    # No argument takes in an agent: "the burning of the library | by the invaders".
    last = next((n for n in own if site.prepositions[n] == "by"), len(complements))
    for cut in sorted({*(n for n in free if n < last), last}, key=lambda cut: abs(cut - likely))[:3]:
        starts = [0, cut, *(n for n in own if n > cut), len(complements)]
        groups = [complements[start:end] for start, end in pairwise(starts) if start < end]
        yield groups, 1.0 if cut == likely else _OTHER_CUT


def adverb(site: NounSite, of_adjective: bool = False) -> Pieces | None:
    """The manner adjectives as an adverb phrase; None where one of them has no adverb."""
    phrases = [_adverb_phrase(site, span, of_adjective) for span in site.manner]
    if len(phrases) > 2 or None in phrases:
        return None
    if len(phrases) == 2 and phrases[0] and phrases[1]:
        joined = site.sentence.text[site.manner[0].end : site.manner[1].start].strip()
        both = all(render(phrase, site.sentence.text).endswith("ly") for phrase in (phrases[0], phrases[1]))
        return (*phrases[0], Insert("and"), *phrases[1]) if joined and both else None
    return phrases[0] if phrases else ()


def is_time(site: NounSite, complement: Complement) -> bool:
    return bool(_TIME.search(complement.span.of(site.sentence.text)))


def _adverb_phrase(site: NounSite, span: Span, of_adjective: bool) -> Pieces | None:
    *degree, word = site.sentence.within(span)
    if any(other.pos != "ADV" for other in degree):
        return None
    before = (Copy(Span(degree[0].start, degree[-1].end)),) if degree else ()
    text = adverb_of(word.lower)
    if of_adjective:
        text = {"great": "very", "high": "highly", "strong": "very"}.get(word.lower, text)
        text = None if word.lower in ("small", "large", "low", "good", "poor", "little") else text
    elif text == "greatly" and site.noun.lower in ("emphasis", "reliance", "stress", "dependence"):
        text = "heavily"
    elif word.tag == "JJR" and not text and (plain := adverb_of(word.lemma)):
        text = f"more {plain}"
    if text == "in detail" and degree:
        return (Derive(word.span, "in more detail"),) if degree[-1].lower == "more" else None
    return (*before, Derive(word.span, text)) if text else None


def _is_claimed(site: NounSite, previous: Complement, complement: Complement, governed: Sequence[str]) -> bool:
    """In "the study of the effect of X on Y", "on Y" belongs to the inner noun."""
    preposition = site.sentence[complement.preposition].lower.replace("upon", "on")
    if preposition in governed and preposition != "in":
        return False
    nouns = (lemma_of(word.text) for word in site.sentence.within(previous.span) if is_nominalization(word))
    return preposition == "between" or any(
        preposition in prepositions_of(verb) or (preposition == "in" and verb in SCALAR_VERBS)
        for noun in nouns
        for verb in verbs_of(noun)[:1]
    )


def _is_the_verbs(site: NounSite, complement: Complement, governed: Sequence[str]) -> bool:
    preposition = site.sentence[complement.preposition]
    inside = site.head < preposition.head < preposition.i
    return (
        not inside
        or preposition.lower.replace("upon", "on") in governed
        or preposition.lower in _ADVERBIAL_PREPOSITIONS
        or is_time(site, complement)
    )
