"""The noun after a preposition that also takes a verb: "through the allocation of X", "by allocating X"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import Tense, time_of
from nomcore.grammar.words import word_set
from nomcore.pieces import Copy, Derive, Insert
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import (
    Fit,
    Frame,
    Kind,
    Trust,
    fits,
    is_agent,
    is_closed,
    is_writing,
    subject_of,
    trust_in_deed,
)
from nomcore.unpack.frames.position import host_verb, is_fronted, is_half_of_pair, words_before
from nomcore.unpack.frames.question import how
from nomcore.unpack.realize import GERUND, INFINITIVE, finite, length, verb_phrase
from nomcore.unpack.site import NounSite

_MEANS = frozenset(["by means of", "by way of", "through", "via", "by"])
_PURPOSE = frozenset(["for the purpose of", "for purposes of", "with the aim of", "with a view to", "for"])
# After these verbs "by" names a cause or a companion, and "through" a path.
_NOT_BY_MEANS = word_set(
    """
    accompany affect aid cause characterise characterize complicate describe dominate drive explain follow give go
    govern hamper hinder influence limit mark mean motivate pass precede replace represent run walk
    """
)
# The words after which "for the X of" is a purpose, which an infinitive says better.
_FOR_A_PURPOSE = word_set("use employ utilize utilise apply design need require necessary sufficient choose develop")
# For each preposition, the words before it that invite a gerund: "a method for estimating", "aimed at reducing".
_BEFORE_GERUND = {
    "for": word_set(
        """
        algorithm approach basis criterion crucial essential formula foundation framework guideline helpful ideal
        important instrument key mechanism means method methodology model procedure process protocol responsibility
        responsible scheme software strategy suit suitable suited system technique tool useful valuable vital
        """
    ),
    "in": word_set(
        """
        aid assist challenge consist crucial difficulty effective engage essential help helpful important instrumental
        interested involve problem role step succeed success successful use useful valuable
        """
    ),
    "of": word_set(
        "advantage aim benefit capable consist cost difficulty goal instead means method objective purpose task way"
    ),
    "on": word_set("concentrate focus rely work"),
    "at": word_set("aim direct"),
    "to": word_set("addition amount approach commit contribute dedicate devote key reduce"),
    "with": word_set("assist concern concerned help"),
    "from": word_set("apart aside benefit"),
    "as": word_set("such"),
    "towards": word_set("direct progress step work"),
    "toward": word_set("direct progress step work"),
}
# After these a gerund is grammatical, but turns an outcome or a reason into a deed.
_NOT_BEFORE_GERUND = word_set(
    """
    account application call change decrease depend dependent difference due evidence explanation increase lead reason
    result support
    """
)
# These read well as they are, so their conjunctions are offered only on request.
_CONJUNCTIONS = {"given": "since", "with": "as", "without": "unless"}
_RESULTS = word_set("approximation definition description estimate measure record report result solution")
_BRIEF = 4
_STAGES = word_set("begin close conclude continue end finish open proceed start")
_ASKING = word_set("analysis information insight investigation knowledge question research study understanding")


def preposition(site: NounSite) -> Frame | None:
    sentence = site.sentence
    last = sentence[site.first.i - 1]
    if site.first.i == 0 or (last.pos != "ADP" and last.lower not in ("via", "given")) or last.dep == "prt":
        return None
    first, trigger = words_before(site, _MEANS | _PURPOSE) or (last, last.lower)
    if is_half_of_pair(site, first):
        return None
    span = Span(first.start, last.end)
    if trigger in _MEANS or (trigger == "with" and _is_a_stage(site, first)):
        return Frame(Kind.CIRCUMSTANCE, span, lambda clause: _means(site, first, clause))
    kind = Kind.CIRCUMSTANCE if trigger in _PURPOSE else Kind.PREPOSITION
    return Frame(kind, span, lambda clause: _other(site, first, trigger, clause))


def _is_a_stage(site: NounSite, preposition: Word) -> bool:
    """ "We begin with a description of X" says "by describing X"."""
    sentence, verb = site.sentence, site.sentence.head(preposition)
    subject = subject_of(sentence, verb)
    is_author = is_writing(sentence, subject) or (subject is not None and subject.lower in ("we", "i"))
    return verb.lemma in _STAGES and verb.pos == "VERB" and is_author


def _means(site: NounSite, first: Word, clause: Clause) -> Iterator[Fit]:
    governor = site.sentence.head(first)
    # The parser often hangs the phrase on the verb's object.
    if governor.dep == "dobj" and (first.lower != "by" or first.i + 1 < site.first.i):
        governor = site.sentence.head(governor)
    if not clause.has_complement:
        return
    if governor.pos not in ("VERB", "AUX") or governor.lemma in _NOT_BY_MEANS or site.noun.tag == "NNS" or site.content:
        trust = Trust.NONE
    else:
        trust = trust_in_deed(clause)
    by = Copy(first.span) if first.lower == "by" else Derive(first.span, "by")
    yield from fits(Span(first.start, site.span.end), verb_phrase(site, clause, GERUND), (by,), trust=trust)


def _other(site: NounSite, first: Word, trigger: str, clause: Clause) -> Iterator[Fit]:
    sentence, whole = site.sentence, Span(first.start, site.span.end)
    head = sentence.head(first)
    governors = {head.lemma, sentence[first.i - 1].lemma} if first.i else set()
    if clause.subject:
        if trigger == "about" or (trigger in ("into", "on", "of") and governors & _ASKING):
            yield from how(site, clause)
        yield from _outcome(site, first, clause)
        if trigger in _CONJUNCTIONS and is_fronted(site, first) and is_closed(site):
            opener, tense = (Derive(first.span, _CONJUNCTIONS[trigger]),), Tense(time_of(sentence, site.noun))
            yield from fits(whole, finite(site, clause, tense), opener, trust=Trust.NONE)
        return
    if not clause.has_complement:
        return
    if trigger in _PURPOSE:
        only_purpose = trigger != "for" or is_fronted(site, first)
        if only_purpose or (head.pos != "NOUN" and head.lemma in _FOR_A_PURPOSE):
            to = (Derive(first.span, "to"),)
            yield from fits(
                whole, verb_phrase(site, clause, INFINITIVE), to, weight=10, trust=_trust_in_purpose(site, first)
            )
        if only_purpose:
            return
    if trigger in ("under", "with") and clause.verb.text == "assume" and clause.has_content and not clause.adverb:
        # "Together with" and "agrees with" need their preposition.
        if trigger == "under" or not first.i or sentence[first.i - 1].text == ",":
            yield from fits(whole, verb_phrase(site, clause, GERUND), trust=Trust.FULL)
        return
    if trigger == "with" and clause.verb.text == "use" and not clause.adverb and head.pos == "VERB":
        is_means = head.lemma not in ("associate", "correlate", "compare", "deal", "concern", "increase", "decrease")
        yield from fits(
            whole, verb_phrase(site, clause, GERUND), weight=10, trust=Trust.FAIR if is_means else Trust.NONE
        )
    trust = Trust.NONE if _dangles(site, first) else _trust_in_gerund(site, trigger, governors, clause)
    yield from fits(site.span, verb_phrase(site, clause, GERUND), trust=trust)


def _outcome(site: NounSite, first: Word, clause: Clause) -> Iterator[Fit]:
    """ "Led to the collapse of the bridge" says "caused the bridge to collapse"."""
    verb = site.sentence[first.i - 1]
    if first.i and (verb.lemma, first.lower) in (("lead", "to"), ("result", "in")) and verb.pos == "VERB":
        cause = (Derive(verb.span, inflect("cause", verb.tag)),)
        wordings = finite(site, clause, INFINITIVE, link=(Insert("to"),)) if is_closed(site) else ()
        is_brief = bool(clause.subject and length(site, clause.subject.pieces) <= _BRIEF) and not clause.obliques
        is_change = is_brief and not (clause.copular or clause.object or clause.negated) and site.noun.tag == "NN"
        trust = Trust.LOW if is_change else Trust.NONE
        yield from fits(Span(verb.start, site.span.end), wordings, cause, trust=trust)


def _trust_in_purpose(site: NounSite, first: Word) -> Trust:
    if not is_fronted(site, first):
        return Trust.FULL if site.sentence.head(first).lemma == "use" else Trust.FAIR
    # "For a proof of X, see Y" asks for a thing.
    return Trust.NONE if _dangles(site, first) or site.article in ("a", "an") else Trust.FULL


def _dangles(site: NounSite, first: Word) -> bool:
    """An opening infinitive or gerund dangles unless someone, named or implied, acts in the main clause."""
    sentence, host = site.sentence, host_verb(site, first)
    subject = subject_of(sentence, host) if host and is_fronted(site, first) else None
    return bool(subject and subject.dep != "nsubjpass" and subject.lower != "it" and not is_agent(sentence, subject))


def _trust_in_gerund(site: NounSite, trigger: str, governors: set[str], clause: Clause) -> Trust:
    # "The introduction to the scene" and "the solution to the puzzle" are things.
    if not clause.has_direct_object or governors & _NOT_BEFORE_GERUND or site.prepositions[:1] == ("to",):
        return Trust.NONE
    if trigger == "without":
        return trust_in_deed(clause)
    if governors & _BEFORE_GERUND.get(trigger, frozenset()):
        return trust_in_deed(clause) if site.noun.tag == "NN" or trigger == "for" else Trust.NONE
    # Elsewhere "a study of", "studies of" and "the estimate of" more likely name the thing.
    is_deed = site.noun.tag == "NN" and site.article in ("the", "") and site.noun.lower not in _RESULTS
    is_deed = is_deed and site.prepositions[:1] == ("of",)
    return Trust.LOW if is_deed and (trigger in ("for", "in") or "base" in governors) else Trust.NONE
