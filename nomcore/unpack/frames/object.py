"""The noun as object of a verb that also takes a clause: "prevents the corrosion of X"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import Tense, time_of
from nomcore.grammar.words import word_set
from nomcore.lexicon import class_share, valency
from nomcore.pieces import Copy, Derive, Insert
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import (
    Fit,
    Frame,
    Kind,
    Trust,
    fits,
    is_closed,
    shares_object,
    subject_of,
    trust_in_deed,
)
from nomcore.unpack.frames.question import INQUIRING, how
from nomcore.unpack.realize import GERUND, INFINITIVE, finite, length, verb_phrase
from nomcore.unpack.site import NounSite

_PREVENTING = word_set("prevent stop")
_ALLOWING = word_set("allow permit enable")
_FORCING = word_set("cause force require")
_TAKING_GERUND = word_set("avoid entail involve justify necessitate propose recommend require")
# What these verbs make it, to do something.
_MAKING = dict.fromkeys(_ALLOWING, "possible") | dict.fromkeys(["facilitate", "ease", "simplify"], "easier")
_TEACHING = word_set("demonstrate describe explain illustrate")
_FEASIBLE = word_set("difficult easier easy feasible hard harder impossible necessary possible")
_FINDING = word_set("confirm find note notice observe report")
_SHOWING = word_set("assume demonstrate imply indicate predict prove reveal show suggest")
_VERBS = _PREVENTING | _FORCING | _TAKING_GERUND | _FINDING | _SHOWING | INQUIRING | {*_MAKING, "be"}
# The subjects after which "is" takes an infinitive, and those after which it takes "that".
_AIMS = word_set("aim challenge goal objective purpose solution step strategy task")
_REASONS = word_set("advantage challenge difficulty disadvantage drawback limitation problem reason")
_SELDOM, _MOSTLY = 0.5, 0.6
# The reader must not wait longer for "to" or "from".
_LONGEST_INNER_SUBJECT, _LONGEST_PASSIVE_SUBJECT = 7, 5


def verb_object(site: NounSite) -> Frame | None:
    sentence = site.sentence
    if site.first.i == 0:
        return None
    verb = sentence[site.first.i - 1]
    if verb.i and (verb.lower == "also" or (verb.lower == "for" and sentence[verb.i - 1].lemma == "allow")):
        verb = sentence[verb.i - 1]
    if verb.lemma == "make" and verb.pos == "VERB" and (made := _how_feasible(site)):
        return Frame(Kind.OBJECT, verb.span, lambda clause: _made_feasible(site, made, clause))
    if verb.pos not in ("VERB", "AUX") or verb.lemma not in _VERBS or sentence.children(verb, "auxpass", "expl"):
        return None
    # "Allows the analysis to run" already has its clause.
    has_clause = site.noun.dep.startswith("nsubj") or any(w.i > site.head for w in sentence.children(verb, "xcomp"))
    has_clause |= " to be " in sentence.text[site.noun.end : site.span.end + len(" to be ")]
    if has_clause or shares_object(sentence, verb) or (verb.dep in ("acl", "amod") and verb.tag == "VBN"):
        return None
    fit = _after_be if verb.lemma == "be" else _after_verb
    return Frame(Kind.OBJECT, verb.span, lambda clause: fit(site, verb, clause))


def _how_feasible(site: NounSite) -> Span | None:
    """The adjective of "makes the analysis of X very difficult.", if nothing but a stop follows it."""
    after = site.sentence.words[site.last.i + 1 :]
    size = 2 if after and after[0].lower in ("very", "more", "much") else 1
    is_last = len(after) > size and after[size].text in (".", ";", ":")
    return Span(after[0].start, after[size - 1].end) if is_last and after[size - 1].lower in _FEASIBLE else None


def _made_feasible(site: NounSite, adjective: Span, clause: Clause) -> Iterator[Fit]:
    if clause.has_direct_object and site.noun.tag == "NN":
        opener = (Insert("it"), Copy(adjective), Insert("to"))
        yield from fits(Span(site.span.start, adjective.end), verb_phrase(site, clause, INFINITIVE), opener)


def _after_be(site: NounSite, verb: Word, clause: Clause) -> Iterator[Fit]:
    subject = subject_of(site.sentence, verb)
    if subject and subject.lemma in _AIMS and clause.has_complement:
        yield from fits(site.span, verb_phrase(site, clause, INFINITIVE), (Insert("to"),))
    if subject and subject.lemma in _REASONS and clause.subject and (clause.object or is_closed(site)):
        yield from fits(site.span, finite(site, clause, Tense(time_of(site.sentence, verb))), (Insert("that"),))


def _after_verb(site: NounSite, verb: Word, clause: Clause) -> Iterator[Fit]:
    following, lemma = site.sentence[verb.i + 1], verb.lemma
    span = Span(following.start, site.span.end) if following.lower == "for" else site.span
    if lemma in INQUIRING:
        yield from how(site, clause)
    if lemma in _TEACHING and clause.verb.text in ("use", "apply") and clause.has_direct_object:
        is_deed = site.article == "the" and site.noun.tag == "NN" and not site.manner
        wordings = verb_phrase(site, clause, INFINITIVE) if is_deed else ()
        yield from fits(span, wordings, (Insert("how to"),), weight=5, trust=Trust.FULL)
    # A plural names things: "allows direct appeals".
    trust = Trust.NONE if site.noun.tag == "NNS" else trust_in_deed(clause)
    # "The towns require adjusting" says that they need to be adjusted.
    subject = subject_of(site.sentence, verb)
    is_in_need = lemma == "require" and subject and class_share(subject.lemma, "person", "group", "location") > _MOSTLY
    if lemma in _TAKING_GERUND and clause.has_complement and not is_in_need:
        yield from fits(span, verb_phrase(site, clause, GERUND), trust=trust)
    # "Allows application to larger models" does not say what is applied.
    is_whole = clause.has_direct_object or clause.has_content or valency(clause.verb.text).transitive < _SELDOM
    if lemma in _MAKING and clause.has_complement and is_whole and following.lower != "also":
        opener = (Derive(verb.span, inflect("make", verb.tag)), Insert(f"it {_MAKING[lemma]} to"))
        whole = Span(verb.start, span.end)
        yield from fits(whole, verb_phrase(site, clause, INFINITIVE), opener, weight=0.2, trust=trust)
    inner = clause.subject or clause.object
    longest = _LONGEST_PASSIVE_SUBJECT if site.hinted and not clause.subject else _LONGEST_INNER_SUBJECT
    is_short = inner is not None and length(site, inner.pieces) <= longest
    if is_short and not clause.copular and (is_closed(site) or (clause.subject and clause.object)):
        yield from _with_inner_subject(site, verb, clause, span, Trust.NONE if trust is Trust.NONE else Trust.FAIR)


def _with_inner_subject(site: NounSite, verb: Word, clause: Clause, span: Span, trust: Trust) -> Iterator[Fit]:
    if verb.lemma in _PREVENTING:
        yield from fits(span, finite(site, clause, GERUND, link=(Insert("from"),)), weight=10, trust=trust)
    if verb.lemma in _ALLOWING | _FORCING:
        # "Causes the claim to be rejected" is no plainer than the noun.
        trust = Trust.NONE if verb.lemma == "cause" and not clause.subject else trust
        yield from fits(span, finite(site, clause, INFINITIVE, link=(Insert("to"),)), weight=3, trust=trust)
    if verb.lemma in _FINDING | _SHOWING:
        # "The patients showed an improvement" does not say that they showed that anything improved.
        trust = Trust.FAIR if verb.lemma in _FINDING and clause.subject and not clause.negated else Trust.NONE
        time = time_of(site.sentence, verb)
        yield from fits(span, finite(site, clause, Tense(time)), (Insert("that"),), trust=trust)
        if time == "present":
            yield from fits(span, finite(site, clause, Tense("past")), (Insert("that"),), weight=0.7, trust=trust)
