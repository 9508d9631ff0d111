"""Whole-sentence rewrites of a site, before the models have judged them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from nomcore.grammar.capitals import recased
from nomcore.pieces import Replacement
from nomcore.unpack.awkward import is_awkward
from nomcore.unpack.chains import with_inner_unpacked
from nomcore.unpack.clause import Reading
from nomcore.unpack.frames import Frame, Trust
from nomcore.unpack.readings import with_other_parts
from nomcore.unpack.site import NounSite

# A hint needs this much of the confidence on readings that fit the sentence, or else a clear gain in fluency.
SURE_OF_ROLES = 0.8
# Words that no rewrite may lose. "No" may become "not", and "cannot" holds both.
_ESSENTIAL = re.compile(r"(?i)\b(?:can(?=not)|can|could|may|might|must|shall|should|will|would|never|\d+)\b")
_NEGATION = re.compile(r"(?i)\b(?:no|not|non|cannot)\b|n't\b")
_CONTENT = ("NOUN", "PROPN", "ADJ", "ADV", "NUM")


@dataclass(frozen=True)
class Draft:
    reading: Reading
    replacement: Replacement
    text: str  # the whole sentence
    weight: float
    trust: Trust
    same_wording: tuple[Reading, ...] = ()  # the weaker readings that give this very sentence


def drafts(site: NounSite, frame: Frame | None, readings: Sequence[Reading]) -> list[Draft]:
    """Each different sentence once, the likeliest first."""
    found = sorted(_drafts(site, frame, readings), key=lambda draft: -draft.weight) if frame else []
    unique: dict[str, Draft] = {}
    for draft in found:
        if not (site.hinted and draft.trust is Trust.NONE) and keeps_essentials(site.sentence.text, draft.text):
            first = unique.setdefault(draft.text, draft)
            if first is not draft:
                unique[draft.text] = replace(first, same_wording=(*first.same_wording, draft.reading))
    return list(unique.values())


def confidence_in(found: Iterable[Draft]) -> float:
    """The confidence of all the readings that the drafts stand for."""
    readings = {reading for draft in found for reading in (draft.reading, *draft.same_wording)}
    return sum(reading.confidence for reading in readings)


def keeps_essentials(before: str, after: str) -> bool:
    """Whether every modal, number and negation is still there."""
    old, new = (Counter(_ESSENTIAL.findall(text.lower())) for text in (before, after))
    return not old - new and len(_NEGATION.findall(after)) >= len(_NEGATION.findall(before))


def _drafts(site: NounSite, frame: Frame, readings: Sequence[Reading]) -> Iterator[Draft]:
    for reading in readings:
        whole = with_other_parts(site, reading.clause) if site.modifier else reading.clause
        for clause in [whole, *with_inner_unpacked(site, whole)] if whole else []:
            for fit in frame.fit(clause):
                replacement = recased(site.sentence, fit.replacement)
                if _loses_words(site, replacement):
                    continue
                text = replacement.apply(site.sentence.text)
                trust = Trust.NONE if site.hinted and is_awkward(site, clause, replacement) else fit.trust
                yield Draft(reading, replacement, text, reading.confidence * fit.weight, trust)


def _loses_words(site: NounSite, replacement: Replacement) -> bool:
    """Of the phrase itself, only the words that held it together may go."""
    content = {word.text for word in site.sentence.within(site.span) if word.pos in _CONTENT and word.lower != "non"}
    return not content.isdisjoint(replacement.dropped(site.sentence.text))
