"""The noun as a question: "we examine the influence of X on Y", "we examine how X influences Y"."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.agreement import in_case
from nomcore.grammar.tense import Tense, time_of
from nomcore.grammar.words import word_set
from nomcore.pieces import Derive, Insert
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, fits, is_closed
from nomcore.unpack.realize import INFINITIVE, finite, verb_phrase
from nomcore.unpack.site import NounSite

INQUIRING = word_set(
    """
    analyse analyze assess characterise characterize clarify consider demonstrate describe determine discuss estimate
    evaluate examine explain explore illustrate investigate measure model quantify show study test understand
    """
)


def how(site: NounSite, clause: Clause) -> Iterator[Fit]:
    if clause.copular or clause.negated or site.article not in ("the", "") or site.manner:
        return
    # With both parties named, the verb goes between them and the end of the phrase does not matter.
    both = bool(clause.subject and clause.object)
    if not both and not is_closed(site):
        return
    trust = Trust.FULL if both and _has_subject_first(site, clause) and not clause.second_clause else Trust.NONE
    yield from fits(site.span, finite(site, clause, Tense("present")), (Insert("how"),), trust=trust)
    if time_of(site.sentence, site.noun) == "past" or not both:
        yield from fits(site.span, finite(site, clause, Tense("past")), (Insert("how"),), weight=0.5, trust=trust)


def direct_question(site: NounSite) -> Frame | None:
    """ "What is the effect of X on Y?" asks "How does X affect Y?"."""
    if site.first.i < 2 or site.article != "the" or not site.sentence.text.endswith("?"):
        return None
    what, verb = site.sentence.words[site.first.i - 2 : site.first.i]
    if what.text != "What" or verb.lemma != "be":
        return None

    def fit(clause: Clause) -> Iterator[Fit]:
        if clause.subject and clause.object and _has_subject_first(site, clause) and not site.manner:
            helper = "did" if verb.tag == "VBD" else "do" if clause.subject.plural else "does"
            subject = in_case(clause.subject.pieces, "subject", site.sentence.text)
            opening = (Derive(what.span, "How"), Derive(verb.span, helper), *subject)
            predicate = verb_phrase(site, replace(clause, subject=None), INFINITIVE)
            yield from fits(Span(what.start, site.span.end), predicate, opening, trust=Trust.FULL)

    return Frame(Kind.OBJECT, Span(what.start, verb.end), fit)


def _has_subject_first(site: NounSite, clause: Clause) -> bool:
    return site.prepositions[:1] == ("of",) and "by" not in site.prepositions and clause.subject is not None
