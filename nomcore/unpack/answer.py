"""From a site to its suggestions: read it, fit each reading into the sentence, judge the sentences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nomcore.document import ATOM_TEXT
from nomcore.grammar.agreement import in_case
from nomcore.grammar.capitals import uncapitalized
from nomcore.grammar.inflection import singular
from nomcore.grammar.tense import Tense, time_of
from nomcore.lexicon import class_share, valency
from nomcore.pieces import Copy, Insert, Replacement, render
from nomcore.rank.policy import Policy
from nomcore.rank.scorer import Scorer
from nomcore.site import Answer, Label, Suggestion
from nomcore.unpack import compound
from nomcore.unpack.clause import Clause, Reading
from nomcore.unpack.drafts import SURE_OF_ROLES, Draft, confidence_in, drafts
from nomcore.unpack.frames import Frame, Kind, frame_of
from nomcore.unpack.judge import judged
from nomcore.unpack.readings import as_manner, plain_readings, with_other_parts
from nomcore.unpack.realize import GERUND, finite, verb_phrase
from nomcore.unpack.site import NounSite

_DOUBT_THAT_FLUENCY_SETTLES = 0.3
_ERGATIVE = 0.3
_NAMES_PEOPLE = 0.4
# Above this, the compound ranker's first reading has the right roles nine times in ten.
_SURE_OF_MODIFIER = 0.6
_RIVAL_READING = 0.15


def answer(site: NounSite, scorer: Scorer | None, policy: str | Policy[Any, Any] = "default") -> Answer:
    frame = frame_of(site)
    if frame and frame.fixes_roles and (adverbial := as_manner(site)):
        site = adverbial
    if site.modifier:
        return _compound(site, frame, scorer, policy) if scorer else Answer()
    readings = plain_readings(site, scorer, subject_given=bool(frame and frame.supplies_subject))
    found = drafts(site, frame, readings)
    doubt = max(0.0, SURE_OF_ROLES - confidence_in(found)) if site.hinted else 0.0
    if site.hinted:
        settled = doubt <= (_DOUBT_THAT_FLUENCY_SETTLES if scorer and _is_a_deed(site, frame, found) else 0)
        found = [draft for draft in found if settled and draft.reading.confidence >= _RIVAL_READING]
    passed = judged(site, found, scorer, doubt) if scorer else found[:3]
    if scorer and not passed and not site.hinted and len(site.manner) == 1 and site.complements:
        # With no sentence to go by, the trained ranker tells "rapid expansion" from "stellar performance".
        return _compound(replace(site, modifier=site.manner[0], manner=()), None, scorer, policy)
    label: Label | None = None if not site.manner else "adverb" if readings else "nil"
    unfitted = [reading for reading in readings if not any(draft.reading.core == reading.core for draft in passed)]
    suggestions = [_suggestion(site, draft.reading, draft) for draft in passed]
    return Answer(label, _distinct([*suggestions, *(_suggestion(site, reading) for reading in unfitted[:2])]))


def _compound(site: NounSite, frame: Frame | None, scorer: Scorer, policy: str | Policy[Any, Any]) -> Answer:
    label, readings = compound.readings(site, scorer, policy)
    if label == "nil":
        return Answer(label)
    found = drafts(site, frame, readings[:3])
    if site.hinted:
        sure = any(draft.reading == readings[0] for draft in found) and readings[0].confidence >= _SURE_OF_MODIFIER
        sure = sure and _is_safe_unasked(site, readings[0])
        found = [draft for draft in found if sure and draft.reading.confidence >= _RIVAL_READING]
    # One wording of each reading, since the readings are what the writer must choose between.
    best = {draft.reading: draft for draft in reversed(found)}
    passed = {draft.reading: draft for draft in judged(site, [best[r] for r in readings if r in best], scorer)}
    return Answer(label, tuple(_suggestion(site, reading, passed.get(reading)) for reading in readings))


def _is_a_deed(site: NounSite, frame: Frame | None, found: Sequence[Draft]) -> bool:
    """Fluency cannot tell whether a signal disperses or is dispersed, but it can tell that patients are included."""
    if any(valency(draft.reading.clause.verb.text).ergative > _ERGATIVE for draft in found):
        return False
    heads = (site.sentence[complement.head].lemma for complement in site.complements[:1])
    return not (frame and frame.kind is Kind.SUBJECT) or any(map(_names_people, heads))


def _names_people(noun: str) -> bool:
    return class_share(noun, "person", "group") > _NAMES_PEOPLE


def _is_safe_unasked(site: NounSite, reading: Reading) -> bool:
    """A modifier that names no people is mostly part of a term: "council approval of X", but "ML estimation of X"."""
    if not reading.order.startswith("M") or not reading.clause.subject:
        return not site.complements or "B" in reading.order
    noun = render(reading.clause.subject.pieces, site.sentence.text).split()[-1]
    return _names_people(singular(noun.lower()))


def _suggestion(site: NounSite, reading: Reading, draft: Draft | None = None) -> Suggestion:
    clause, text = reading.clause, site.sentence.text
    whole = with_other_parts(site, clause) if site.modifier else clause
    return Suggestion(
        core=reading.core,
        order=reading.order,
        confidence=reading.confidence,
        replacement=draft.replacement if draft else None,
        gloss=_gloss(site, whole) if whole else None,
        verb="be " * clause.copular + clause.verb.text,
        subject=render(in_case(clause.subject.pieces, "subject", text), text) if clause.subject else "",
        object=render(clause.object.pieces, text) if clause.object else "",
    )


def _gloss(site: NounSite, clause: Clause) -> Replacement | None:
    tense = Tense(time_of(site.sentence, site.noun))
    pieces = next(finite(site, clause, tense), None) or next(verb_phrase(site, clause, GERUND), None)
    if not pieces or not (clause.subject or clause.object):
        return None
    # A formula or citation cannot be written twice.
    if ATOM_TEXT in render(pieces, site.sentence.text):
        return None
    aside = (Copy(site.span), Insert("(that is,"), *uncapitalized(site.sentence, pieces, site.first), Insert(")"))
    return Replacement(site.span, aside)


def _distinct(suggestions: Sequence[Suggestion]) -> tuple[Suggestion, ...]:
    return tuple({(found.core, found.replacement): found for found in suggestions}.values())
