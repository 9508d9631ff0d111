"""Wordy set phrases around a noun: "has the ability to", "is of importance", "take into consideration"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import form_of
from nomcore.grammar.words import word_set
from nomcore.pieces import Derive
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, copied, fits, shares_object
from nomcore.unpack.site import NounSite

ABILITIES = word_set("ability capability")
_REACH = 4
_TAGS = {"past": "VBD", "base": "VB", "gerund": "VBG", "participle": "VBN"}


def set_phrase(site: NounSite) -> Frame | None:
    sentence = site.sentence
    if site.first.i < 2 or site.possessor or site.negated:
        return None
    earlier, before = sentence.words[site.first.i - 2 : site.first.i]
    if before.lemma == "have" and site.noun.lower in ABILITIES and site.content and not site.manner:
        return Frame(Kind.LIGHT_VERB, before.span, lambda clause: _can(site, before), supplies_subject=True)
    if (earlier.lemma, before.lower) == ("be", "of") and not site.article and site.prepositions[:1] != ("of",):
        span = Span(earlier.start, before.end)
        return Frame(Kind.LIGHT_VERB, span, lambda clause: _quality(site, before, clause), supplies_subject=True)
    if (before.lower, site.noun.lower) == ("into", "consideration") and (take := _take_before(site, before)):
        span = Span(take.start, before.end if take == earlier else take.end)
        return Frame(Kind.LIGHT_VERB, span, lambda clause: _consider(site, take, clause), supplies_subject=True)
    return None


def _take_before(site: NounSite, into: Word) -> Word | None:
    """The verb of "take into consideration", or of "take the noise into consideration"."""
    for word in reversed(site.sentence.words[max(0, into.i - _REACH) : into.i]):
        if word.lemma == "take":
            return word
        if word.pos not in ("DET", "ADJ", "NOUN", "PROPN", "PRON", "NUM"):
            break
    return None


def _can(site: NounSite, have: Word) -> Iterator[Fit]:
    """ "Had the ability" would give "could", which also reads as a mere possibility."""
    sentence = site.sentence
    to = sentence[site.head + 1]
    is_alone = not sentence.children(have, "aux", "neg", "conj") and sentence[have.i - 1].pos != "ADV"
    if have.tag in ("VBZ", "VBP") and to.lower == "to" and is_alone:
        yield from fits(Span(have.start, to.end), [(Derive(site.noun.span, "can"),)], trust=Trust.FULL)


def _quality(site: NounSite, of: Word, clause: Clause) -> Iterator[Fit]:
    # "Of length 3" gives a measure.
    if clause.copular and not clause.second_verb and not site.noun.lower.endswith(("th", "ht")):
        yield from fits(Span(of.start, site.noun.end), [(*clause.adverb, clause.verb)], trust=Trust.FULL)


def _consider(site: NounSite, take: Word, clause: Clause) -> Iterator[Fit]:
    if not shares_object(site.sentence, take):
        tag = _TAGS.get(form_of(site.sentence, take), take.tag)
        verb = Derive(site.noun.span, inflect(clause.verb.text, tag))
        taken = copied(site.sentence, take, site.sentence[site.head - 1])
        yield from fits(Span(take.start, site.noun.end), [(verb, *taken)], trust=Trust.FULL)
