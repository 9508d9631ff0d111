"""Heads that keep a clause's "not" or "can" in a noun: failure, lack, absence, ability."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.document import Span
from nomcore.grammar.agreement import is_countable
from nomcore.grammar.inflection import indefinite_article
from nomcore.nominalize.forms import copied, is_person
from nomcore.nominalize.head import Head
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import Derive, Insert, Pieces
from nomcore.sentence import Word

# "Invaluable" is not the opposite of "valuable".
_NO_OPPOSITE = ("valuable", "different", "famous", "flammable", "easy", "tense", "sane", "pertinent", "real")
_ABLE = ("can", "ca", "could")


def with_polarity(site: ClauseSite, heads: list[Head]) -> list[Head]:
    """The heads of the plain clause, or those that can stand in for them where it is negated."""
    clause = site.clause
    if site.frame.kind == "circumstance":
        return heads
    active = not (clause.passive or clause.stative or clause.twin) and clause.subject is not None
    # Of a thing, "can" says what is possible, not what it is able to do.
    capable = clause.negation or (clause.subject and is_person(clause.subject.head))
    if clause.modal and clause.modal.lower in _ABLE and active and capable:
        noun = "inability" if clause.negation else "ability"
        return [_with_infinitive(site, noun, Span(clause.modal.start, (clause.negation or clause.modal).end))]
    if clause.negation:
        if clause.negation.lower == "never" or clause.modal:
            return []
        failure = [_with_infinitive(site, "failure", clause.negation.span)] if active else []
        return [*failure, *(negated for head in heads for negated in _negated(site, head, clause.negation))]
    if clause.object and (no := clause.object.words[0]).lower == "no" and clause.object.head != no:
        remainder = Phrase(clause.object.words[1:], clause.object.head)
        objects = [head for head in heads if head.kind == "object"]
        if site.frame.kind == "complement" and not any(head.subject for head in objects):
            return objects  # "found no difference"
        return [lack for head in objects for lack in _lack_of(site, head, no, remainder)]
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
    if head.kind == "object" and site.clause.object and not (site.clause.lemma == "be" and head.subject):
        yield from _lack_of(site, head, negation, site.clause.object)
    attribute = site.clause.attribute
    if head.kind == "adjective" and attribute and len(attribute.words) == 1 and (opposite := _opposite(attribute.head)):
        yield replace(head, pieces=(Derive(Span(negation.start, attribute.head.end), opposite), *head.pieces[1:]))
    # "Not very stable" is no "great lack of stability".
    if head.kind not in ("verb", "quality") or head.adverbs or len(head.pieces) > 1:
        return
    if lexicon.noun_classes("non" + head.noun) or lexicon.frequency("non" + head.noun):
        word = site.clause.attribute.head if site.clause.attribute else site.clause.verb
        prefixed = Derive(Span(negation.start, word.end), f"non-{head.noun}")
        yield replace(head, kind="non", noun=prefixed.text, pieces=(prefixed,))
    if not head.object:
        yield replace(head, kind="lack", pieces=(Derive(negation.span, "lack"), Insert("of"), *head.pieces))


def _opposite(adjective: Word) -> str | None:
    if adjective.lower == "significant":  # in statistics, this is not "insignificant"
        return "non-significant"
    prefixed = (prefix + adjective.lower for prefix in ("un", "in", "im", "ir") if adjective.lower not in _NO_OPPOSITE)
    known = [word for word in prefixed if lexicon.qualities_of(word) or lexicon.adverbs_of(word)]
    return max((word for word in known if lexicon.frequency(word) > 2.5), key=lexicon.frequency, default=None)


def _lack_of(site: ClauseSite, head: Head, negation: Word, lacking: Phrase) -> Iterator[Head]:
    words = lacking.words[lacking.words[0].lower == "any" and len(lacking.words) > 1 :]
    counted = negation.lower == "no" and lacking.head.tag == "NN" and is_countable(lacking.head.lower)
    article: Pieces = (Insert(indefinite_article(words[0].text)),) if counted else ()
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
