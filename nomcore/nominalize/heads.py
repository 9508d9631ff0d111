"""What can head the noun phrase: a noun made from the verb or adjective, or one of the arguments."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.grammar.inflection import inflect
from nomcore.nominalize.forms import (
    Overlay,
    copied,
    event_nouns,
    quality_nouns,
)
from nomcore.nominalize.head import Head
from nomcore.nominalize.site import Clause, ClauseSite, Phrase, Words
from nomcore.nominalize.verbless import thing_itself, without_verb
from nomcore.pieces import Derive, Insert, Pieces
from nomcore.sentence import Word


def heads(site: ClauseSite, overlay: Overlay) -> Iterator[Head]:
    clause = site.clause
    subject = clause.subject if clause.subject and not _is_dummy(clause) else None
    blank = Head(
        kind="", letter="N", noun="", pieces=(),
        subject=subject, object=clause.object, obliques=clause.obliques, adverbs=clause.adverbs,
    )  # fmt: skip
    if site.frame.kind == "circumstance":
        yield from thing_itself(site, blank)
        return
    if clause.attribute:
        yield from _from_adjective(site, blank, clause.attribute, overlay)
    elif clause.lemma not in ("be", "have"):
        yield from _from_verb(site, blank, overlay)
    if not clause.twin:
        yield from without_verb(site, blank)


def _is_dummy(clause: Clause) -> bool:
    word = clause.subject.head.lower if clause.subject else ""
    return word == "there" or (word == "it" and clause.lemma in ("rain", "snow"))


def _from_verb(site: ClauseSite, blank: Head, overlay: Overlay) -> Iterator[Head]:
    clause = site.clause
    gerund = inflect(clause.lemma, "VBG", site.spelling)
    nouns = list(dict.fromkeys([*event_nouns(clause.lemma, clause.particle), *overlay.nouns]))
    twin = _twin(site)
    for rank, noun in enumerate(dict.fromkeys([*nouns, gerund])):
        spelt = _spelt(noun, clause.verb, site)
        particle = copied((clause.particle,)) if clause.particle and noun == gerund else ()
        evidence = {
            "noun rank": min(rank, 3),
            "noun listed": noun in nouns,
            "noun relatedness": lexicon.relatedness(noun, clause.lemma),
            "noun frequency": lexicon.frequency(noun) * (noun != gerund) / 2,
            "noun is the verb": noun == clause.lemma,
        }
        kind = "gerund" if noun == gerund else "verb"
        pieces = (Derive(clause.verb.span, spelt), *particle, *twin)
        yield replace(blank, kind=kind, noun=spelt, pieces=pieces, evidence=evidence)


def _twin(site: ClauseSite) -> Pieces:
    if not site.clause.twin:
        return ()
    conjunction, verb = site.clause.twin
    noun = (*event_nouns(verb.lemma), inflect(verb.lemma, "VBG", site.spelling))[0]
    return (*copied((conjunction,)), Derive(verb.span, _spelt(noun, verb, site)))


def _from_adjective(site: ClauseSite, blank: Head, attribute: Phrase, overlay: Overlay) -> Iterator[Head]:
    degree = (Phrase(attribute.front, attribute.front[-1]),) if attribute.front else ()
    comparative: Pieces = (Insert("greater"),) if attribute.head.tag == "JJR" else ()
    others = _other_qualities(site, attribute.back)
    nouns = dict.fromkeys([*quality_nouns(attribute.head), *overlay.qualities])
    for rank, noun in enumerate(nouns if others is not None and attribute.head.tag != "JJS" else ()):
        spelt = _spelt(noun, attribute.head, site)
        yield replace(
            blank,
            kind="quality",
            letter="An",
            noun=spelt,
            pieces=(*comparative, Derive(attribute.head.span, spelt), *(others or ())),
            adverbs=(*blank.adverbs, *degree),
            evidence={"noun rank": rank, "quality frequency": lexicon.frequency(noun) - 3},
        )
    if blank.subject and not blank.obliques:
        nature = (*copied(attribute.words), Insert("nature"))
        yield replace(blank, kind="nature", letter="An", noun="nature", pieces=nature)


def _other_qualities(site: ClauseSite, words: Words) -> Pieces | None:
    """The rest of "simple and robust"; None where an adjective has no noun."""
    pieces: Pieces = ()
    for word in words:
        if word.pos in ("CCONJ", "PUNCT") and word.lower != "but" and word.text != "-":
            pieces += copied((word,))
        elif word.pos == "ADJ" and (nouns := quality_nouns(word)):
            pieces += (Derive(word.span, _spelt(nouns[0], word, site)),)
        else:
            return None
    return pieces


def _spelt(noun: str, source: Word, site: ClauseSite) -> str:
    return lexicon.respell(noun, lexicon.spelling_of(source.text) or site.spelling)
