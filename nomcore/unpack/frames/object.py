"""The noun as object of a verb that also takes a clause: "prevents the corrosion of X"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import Tense, time_of
from nomcore.grammar.words import word_set
from nomcore.pieces import Derive, Insert
from nomcore.sentence import Word
from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, fits, is_closed, shares_object, subject_of
from nomcore.unpack.frames.question import INQUIRING, how
from nomcore.unpack.realize import GERUND, INFINITIVE, finite, length, verb_phrase
from nomcore.unpack.site import NounSite

_PREVENTING = frozenset(["prevent", "stop"])
_ALLOWING = frozenset(["allow", "permit", "enable"])
_FORCING = frozenset(["cause", "force", "require"])
_TAKING_GERUND = frozenset(["involve", "entail", "avoid", "recommend", "require", "necessitate", "propose", "justify"])
_FINDING = frozenset(["observe", "find", "note", "notice", "report", "confirm"])
_SHOWING = frozenset(["show", "reveal", "indicate", "demonstrate", "suggest", "prove", "predict", "assume", "imply"])
_AIMS = frozenset(["aim", "goal", "purpose", "objective", "task", "step", "challenge", "solution", "strategy"])
_REASONS = word_set("advantage challenge difficulty disadvantage drawback limitation problem reason")
_NOTHING = Argument(())
_LONGEST_INNER_SUBJECT = 7
_ALL = _PREVENTING | _ALLOWING | _FORCING | _TAKING_GERUND | _FINDING | _SHOWING | INQUIRING | {"be"}


def verb_object(site: NounSite) -> Frame | None:
    sentence = site.sentence
    if site.first.i == 0:
        return None
    verb = sentence[site.first.i - 1]
    if verb.lower == "also" or (verb.lower == "for" and sentence[verb.i - 1].lemma == "allow"):
        verb = sentence[verb.i - 1]
    if verb.pos not in ("VERB", "AUX") or verb.lemma not in _ALL or sentence.children(verb, "auxpass", "expl"):
        return None
    # "Allows the analysis to run" already has its clause; "designed and tested X" shares its object.
    has_clause = site.noun.dep in ("nsubj", "nsubjpass") or any(
        w.i > site.head for w in sentence.children(verb, "xcomp")
    )
    if has_clause or shares_object(sentence, verb) or (verb.dep == "acl" and verb.tag == "VBN"):
        return None
    return Frame(Kind.OBJECT, verb.span, lambda clause: _fit(site, verb, clause))


def _fit(site: NounSite, verb: Word, clause: Clause) -> Iterator[Fit]:
    sentence, lemma = site.sentence, verb.lemma
    subject = subject_of(sentence, verb)
    span = Span(sentence[verb.i + 1].start, site.span.end) if sentence.lower_at(verb.i + 1) == "for" else site.span
    if lemma == "be":
        if subject and subject.lemma in _AIMS and clause.has_complement:
            yield from fits(span, verb_phrase(site, clause, INFINITIVE), (Insert("to"),))
        if subject and subject.lemma in _REASONS and clause.subject and (clause.object or is_closed(site)):
            yield from fits(span, finite(site, clause, Tense(time_of(sentence, verb))), (Insert("that"),))
        return
    if lemma in INQUIRING:
        yield from how(site, clause)
    if lemma in _TAKING_GERUND and clause.has_complement:
        yield from fits(span, verb_phrase(site, clause, GERUND))
    if lemma in _ALLOWING and clause.has_complement and sentence.lower_at(verb.i + 1) != "also":
        possible = (Derive(verb.span, f"{inflect('make', verb.tag)} it possible to"),)
        yield from fits(Span(verb.start, span.end), verb_phrase(site, clause, INFINITIVE), possible, weight=0.2)
    if clause.copular or length(site, (clause.subject or clause.object or _NOTHING).pieces) > _LONGEST_INNER_SUBJECT:
        return
    if not (is_closed(site) or (clause.subject and clause.object)):
        return
    if lemma in _PREVENTING:
        yield from fits(span, finite(site, clause, GERUND, link=(Insert("from"),)), weight=10)
    if lemma in _ALLOWING | _FORCING:
        yield from fits(span, finite(site, clause, INFINITIVE, link=(Insert("to"),)), weight=3)
    if lemma in _FINDING | _SHOWING:
        # "The patients showed an improvement" does not say that they showed that anything improved.
        trust = Trust.FAIR if lemma in _FINDING and clause.subject and not clause.negated else Trust.NONE
        time = time_of(sentence, verb)
        yield from fits(span, finite(site, clause, Tense(time)), (Insert("that"),), trust=trust)
        if time == "present":
            yield from fits(span, finite(site, clause, Tense("past")), (Insert("that"),), weight=0.7, trust=trust)
