"""Heads that keep a clause's "not" or "can" in a noun: failure, lack, absence, ability."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.document import Span
from nomcore.nominalize.forms import copied
from nomcore.nominalize.heads import Head
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import Derive, Insert, Pieces
from nomcore.sentence import Word

_ABLE = ("can", "ca", "could")


def with_polarity(site: ClauseSite, heads: list[Head]) -> list[Head]:
    """The heads of the plain clause, or those that can stand in for them where it is negated."""
    clause = site.clause
    active = not (clause.passive or clause.stative or clause.twin) and clause.subject is not None
    if clause.modal and clause.modal.lower in _ABLE and active:
        noun = "inability" if clause.negation else "ability"
        return [_with_infinitive(site, noun, Span(clause.modal.start, (clause.negation or clause.modal).end))]
    if clause.negation:
        if clause.negation.lower == "never" or clause.modal:
            return []
        failure = [_with_infinitive(site, "failure", clause.negation.span)] if active else []
        return [*failure, *(negated for head in heads for negated in _negated(site, head, clause.negation))]
    if clause.object and (no := clause.object.words[0]).lower == "no" and clause.object.head != no:
        remainder = Phrase(clause.object.words[1:], clause.object.head)
        return [lack for head in heads if head.kind == "object" for lack in _lack_of(site, head, no, remainder)]
    return heads


def _with_infinitive(site: ClauseSite, noun: str, source: Span) -> Head:
    clause = site.clause
    adverbs = [piece for adverb in clause.adverbs if adverb.head.i < clause.verb.i for piece in copied(adverb.words)]
    rest = tuple(word for word in clause.words if word.i > clause.verb.i)
    infinitive = (Insert("to"), *adverbs, Derive(clause.verb.span, clause.lemma), *copied(rest))
    return Head(
        kind="infinitive",
        letter="N",
        noun=noun,
        pieces=(Derive(source, noun),),
        subject=clause.subject,
        tail=infinitive,
    )


def _negated(site: ClauseSite, head: Head, negation: Word) -> Iterator[Head]:
    if head.kind == "object" and site.clause.object:
        yield from _lack_of(site, head, negation, site.clause.object)
    # "Not very stable" is no "great lack of stability".
    if head.kind not in ("verb", "quality") or head.adverbs or len(head.pieces) > 1:
        return
    if lexicon.noun_classes("non" + head.noun) or lexicon.frequency("non" + head.noun):
        word = site.clause.attribute.head if site.clause.attribute else site.clause.verb
        prefixed = Derive(Span(negation.start, word.end), f"non-{head.noun}")
        yield replace(head, kind="non", noun=prefixed.text, pieces=(prefixed,))
    yield replace(head, kind="lack", pieces=(Derive(negation.span, "lack"), Insert("of"), *head.pieces))


def _lack_of(site: ClauseSite, head: Head, negation: Word, lacking: Phrase) -> Iterator[Head]:
    words = lacking.words[lacking.words[0].lower == "any" and len(lacking.words) > 1 :]
    counted = negation.lower == "no" and lacking.head.tag == "NN" and len(words) > 1 and words[0].pos == "ADJ"
    article: Pieces = (Insert("any"),) if counted else ()
    for noun in ("lack",) if head.subject else ("lack", "absence"):
        yield replace(
            head,
            kind="lack",
            noun=noun,
            pieces=(Derive(negation.span, noun), Insert("of"), *article, *copied(words)),
            plural=False,
            determiner=None,
            obliques=site.clause.obliques,
        )
