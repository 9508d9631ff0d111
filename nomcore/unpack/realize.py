"""A reading as words: a finite clause, or a verb phrase whose subject stands elsewhere."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.grammar.adverbs import FINAL_ADVERBS
from nomcore.grammar.agreement import in_case, person_of
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import Person, Tense, Voice, auxiliaries
from nomcore.pieces import Derive, Insert, Pieces, render
from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import NEEDING_AN_AGENT, SCALAR_VERBS

GERUND, INFINITIVE = Tense("gerund"), Tense("base")
# Readers lose the thread when the verb comes after a longer subject, or an adverb after a longer object.
_LONG_SUBJECT, _LONG_OBJECT = 14, 5
_MIN_INTRANSITIVE = 0.12


def finite(site: NounSite, clause: Clause, tense: Tense, link: Pieces = ()) -> Iterator[Pieces]:
    """Subject and predicate, in the passive where nobody is said to act; the best place for the adverb first.

    `link` goes between the two, and puts the subject in the object case: "them | from | corroding".
    """
    text = site.sentence.text
    subject = clause.subject or (clause.object if clause.has_direct_object else None)
    if not subject or not is_complete(clause) or length(site, subject.pieces) > _LONG_SUBJECT:
        return
    voice: Voice = "copular" if clause.copular else "active" if clause.subject else "passive"
    tails: list[Pieces] = [()]
    if clause.second_clause:
        conjunction, second = clause.second_clause
        plain = replace(tense, adverbs=(), modal=_repeated(site, tense), negation=tense.negation and Insert("not"))
        tails = [conjunction + pieces for pieces in finite(site, second, plain, link)][:1]
    for predicate in _predicates(site, clause, tense, person_of(subject.pieces, subject.plural, text), voice):
        for tail in tails:
            yield in_case(subject.pieces, "object" if link else "subject", text) + link + predicate + tail


def verb_phrase(site: NounSite, clause: Clause, tense: Tense, person: Person = "singular") -> Iterator[Pieces]:
    """The active predicate of a reading that names no subject, for the sentence to supply one."""
    if clause.subject or clause.copular or not is_complete(clause):
        return
    tails: list[Pieces] = [()]
    if clause.second_clause:
        conjunction, second = clause.second_clause
        if tense.negation or tense.modal:
            return
        tails = [conjunction + pieces for pieces in verb_phrase(site, second, tense, person)][:1]
    for predicate in _predicates(site, clause, tense, person, "active"):
        for tail in tails:
            yield predicate + tail


def passive_phrase(site: NounSite, clause: Clause, tense: Tense, person: Person) -> Iterator[Pieces]:
    """The passive predicate of a reading that names nobody, for the sentence to supply what is acted on."""
    if not (clause.subject or clause.object or clause.copular or clause.second_clause):
        yield from _predicates(site, clause, tense, person, "passive")


def bare(site: NounSite, clause: Clause) -> str:
    """The papers' form: active, uninflected, with the adverb last."""
    text = site.sentence.text
    subject = in_case(clause.subject.pieces, "subject", text) if clause.subject else ()
    before = (Insert("not"),) * clause.negated + ((Insert("be"), *clause.adverb) if clause.copular else ())
    second = (*clause.second_verb[0], clause.second_verb[1]) if clause.second_verb else ()
    after = _object(site, clause) + _obliques(clause) + (() if clause.copular else clause.adverb)
    words = render((*subject, *before, clause.verb, *second, *after), text)
    if clause.second_clause:
        conjunction, other = clause.second_clause
        return f"{words} {render(conjunction, text)} {bare(site, other)}"
    return words


def is_complete(clause: Clause) -> bool:
    """False where the verb needs an object that the phrase does not name."""
    if clause.copular or clause.has_direct_object:
        return True
    valency = lexicon.valency(clause.verb.text)
    is_scalar = clause.verb.text in SCALAR_VERBS - NEEDING_AN_AGENT
    return is_scalar or valency.intransitive >= _MIN_INTRANSITIVE or clause.has_content


def length(site: NounSite, pieces: Pieces) -> int:
    return len(render(pieces, site.sentence.text).split())


def _predicates(site: NounSite, clause: Clause, tense: Tense, person: Person, voice: Voice) -> Iterator[Pieces]:
    if clause.negated:
        # "Not" twice would cancel out, and "did not sharply fall" does not say what "no sharp fall" says.
        if tense.negation:
            return
        tense = replace(tense, negation=Insert("not"))
    helpers, tag = auxiliaries(tense, person, voice)
    verbs: Pieces = (_inflected(site, clause.verb, tag),)
    if clause.second_verb:
        verbs += (*clause.second_verb[0], _inflected(site, clause.second_verb[1], tag))
    object_ = () if voice == "passive" else _object(site, clause)
    direct = voice == "active" and clause.has_direct_object
    early = helpers + clause.adverb + verbs + object_ + _obliques(clause)
    after_verb = object_ + clause.adverb if direct else clause.adverb + object_
    late = helpers + verbs + after_verb + _obliques(clause)
    fits_late = not direct or (length(site, object_) <= _LONG_OBJECT and not _may_go_on(site))
    adverb = render(clause.adverb, site.sentence.text)
    # "To more completely install" keeps the reader waiting for the verb.
    is_heavy = " " in adverb and tense.form in ("gerund", "base") and voice == "active"
    if not clause.adverb or voice == "copular":
        yield early
    elif is_heavy or adverb.removeprefix("more ").removeprefix("very ") in FINAL_ADVERBS:
        yield from [late] * fits_late
    elif clause.has_content or not fits_late:
        yield early
    elif voice == "active" and not direct and clause.verb.text in SCALAR_VERBS:
        yield late
    elif voice == "active" and (not direct or (tense.form in ("gerund", "base") and not tense.negation)):
        yield from (late, early)
    else:
        yield from (early, late)


def _may_go_on(site: NounSite) -> bool:
    """Whether the object may run past the phrase, as in "on fiscal, monetary | and other policies"."""
    later = site.sentence.words[site.last.i + 1 : site.last.i + 4]
    is_listed = any(word.dep in ("conj", "appos") and word.pos in ("NOUN", "PROPN", "ADJ") for word in later)
    return site.last.pos == "ADJ" or is_listed


def _inflected(site: NounSite, verb: Derive, tag: str | None) -> Derive:
    spelling = lexicon.spelling_of(site.noun.lower) or site.spelling
    return Derive(verb.span, inflect(verb.text, tag, spelling)) if tag else verb


def _object(site: NounSite, clause: Clause) -> Pieces:
    if not clause.object:
        return ()
    return clause.object.preposition + in_case(clause.object.pieces, "object", site.sentence.text)


def _obliques(clause: Clause) -> Pieces:
    parts: tuple[Argument, ...] = clause.obliques
    return tuple(piece for part in parts for piece in part.whole)


def _repeated(site: NounSite, tense: Tense) -> Insert | None:
    return Insert(render((tense.modal,), site.sentence.text)) if tense.modal else None
