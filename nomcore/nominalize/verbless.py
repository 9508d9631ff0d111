"""Heads with the verb deleted: its object ("made a decision") or its subject ("a fire occurred")."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.grammar.agreement import is_countable, is_plural
from nomcore.grammar.inflection import inflect
from nomcore.grammar.words import word_set
from nomcore.nominalize.circumstance import only_names_a_thing
from nomcore.nominalize.forms import (
    ARTICLES,
    copied,
    manner_adjective,
)
from nomcore.nominalize.head import Head
from nomcore.nominalize.parts import oblique_of, segments
from nomcore.nominalize.site import INDEFINITE_FRAMES, Clause, ClauseSite, Oblique, Phrase, Words
from nomcore.pieces import Derive

# Verbs that add little to their object: "have a weakness", "make a decision", "suffer a loss".
_HAVING_VERBS = ("have", "possess", "own", "contain", "hold")
_DOING_VERBS = ("make", "do", "give", "take", "conduct", "perform", "carry", "offer", "provide", "exert")
_UNDERGOING_VERBS = word_set(
    """
    achieve attract bear display draw enjoy exhibit experience face feel gain harbor harbour lead live maintain pose
    receive show suffer undergo
    """
)
_ABSTRACT = ("act", "attribute", "event", "state", "process", "feeling", "phenomenon")
_OCCURRING_VERBS = ("occur", "happen", "arise", "exist", "elapse", "last")

# Adjectives that cannot stand before a noun, or mean something else there.
_PREDICATIVE = word_set("present certain right sure due likely able aware alive alike ill true")
_MEASURES = ("high", "low", "large", "small", "great", "long", "short", "strong", "weak", "fast", "slow")
_SETTINGS = ("in", "for", "among", "at", "under", "during", "after", "with", "than")
_CONCRETE = ("artifact", "person", "animal", "object", "food")


def without_verb(site: ClauseSite, blank: Head) -> Iterator[Head]:
    clause, subject, object_ = site.clause, blank.subject, blank.object
    if object_ and object_.head.pos == "NOUN" and object_.head.lower != "place" and _supports(clause, object_, subject):
        head = _argument_as_head(site, replace(blank, object=None), object_, "object", "O1")
        evidence = {
            "support verb is have": float(clause.lemma in ("have", "be")),
            "support verb acts": float(clause.lemma in _DOING_VERBS),
        }
        yield replace(head, evidence=evidence)
    if not subject or subject.head.pos != "NOUN" or clause.particle:
        return
    head = _argument_as_head(site, replace(blank, subject=None, object=None), subject, "subject", "S")
    if clause.attribute and (not clause.obliques or measures(clause)) and _can_precede(site, clause.attribute, head):
        yield replace(head, kind="adjective", letter="AS", pieces=(*copied(clause.attribute.words), *head.pieces))
    if _occurs(clause, subject):
        yield head
    if not object_ and not clause.stative and not clause.obliques and not subject.front:
        yield from _with_participle(site, head)


def thing_itself(site: ClauseSite, blank: Head) -> Iterator[Head]:
    """What "with" or "without" goes before; the preposition has taken over any "no"."""
    thing, attribute = blank.object or blank.subject, site.clause.attribute
    assert thing
    rest = Phrase(thing.words[thing.words[0].lower == "no" and len(thing.words) > 1 :], thing.head)
    letter = "O1" if blank.object else "S"
    head = _argument_as_head(site, replace(blank, subject=None, object=None), rest, "subject", letter)
    if rest != thing and thing.head.tag == "NN" and is_countable(head.noun):
        head = replace(head, article="a")
    if not attribute or only_names_a_thing(site.clause):
        yield head
    elif _can_precede(site, attribute, head):
        yield replace(head, kind="adjective", letter="AS", pieces=(*copied(attribute.words), *head.pieces))


def _argument_as_head(site: ClauseSite, blank: Head, phrase: Phrase, kind: str, letter: str) -> Head:
    """The phrase's prepositional phrases stay behind it, so that a subject can come between."""
    split = bool(phrase.back) and phrase.back[0].pos == "ADP" and phrase.back[0].lower != "of"
    core = (*phrase.front, phrase.head) if split else phrase.words
    own = tuple(oblique_of(run) for run in segments(site.sentence, phrase.back)) if split else ()
    determiner = _determiner(core)
    return replace(
        blank,
        kind=kind,
        letter=letter,
        noun=phrase.head.lower,
        pieces=copied(core[len(determiner) :]),
        plural=is_plural(site.sentence, phrase.head),
        determiner=None if all(word.lower in ARTICLES for word in determiner) else copied(determiner),
        article=core[0].lower if core[0].lower in ARTICLES else "",
        obliques=(*own, *blank.obliques),
    )


def _determiner(words: Words) -> Words:
    """What must stay before a new adjective: "the two", "Smith's"."""
    closing = ("DT", "PRP$", "POS", "PDT", "CD")
    ends = [i + 1 for i, word in enumerate(words[:-1]) if word.tag in closing or word.lower in ("many", "several")]
    first_noun_phrase = next((i for i, word in enumerate(words) if word.pos in ("ADP", "CCONJ")), len(words))
    return words[: max((end for end in ends if end <= first_noun_phrase), default=0)]


def measures(clause: Clause) -> bool:
    """As in "costs are higher in cities than in towns", where the phrases can as well follow "higher costs"."""
    settings = all(_preposition(clause, o) in _SETTINGS for o in clause.obliques)
    return bool(clause.attribute and clause.attribute.head.lemma in _MEASURES) and clause.lemma == "be" and settings


def _preposition(clause: Clause, oblique: Oblique) -> str:
    first = oblique.phrase.words[0]
    return clause.words[clause.words.index(first) - 1].lower if oblique.preposition else first.lower


def _can_precede(site: ClauseSite, attribute: Phrase, head: Head) -> bool:
    """To say "showed that its effect is small" is not to say "showed its small effect"."""
    return attribute.head.lower not in _PREDICATIVE and not (site.frame.kind in INDEFINITE_FRAMES and head.determiner)


def _with_participle(site: ClauseSite, head: Head) -> Iterator[Head]:
    """The clause "yields declined" gives "declining yields"; an adverb stays one."""
    clause = site.clause
    adverbs = tuple(piece for adverb in head.adverbs for piece in copied(adverb.words))
    if all(manner_adjective(adverb) for adverb in head.adverbs):
        participle = Derive(clause.verb.span, inflect(clause.lemma, "VBG", site.spelling))
        pieces = (*adverbs, participle, *head.pieces)
        yield replace(head, kind="participle", letter="AS", pieces=pieces, adverbs=(), determiner=())


def _occurs(clause: Clause, subject: Phrase) -> bool:
    if clause.object:
        return clause.lemma == "take" and clause.object.head.lower == "place"
    # Rain falls and time passes, but the fall of prices and the passing of light are news.
    wanted = {"fall": "phenomenon", "pass": "time"}.get(clause.lemma)
    return not clause.attribute and (
        wanted in lexicon.noun_classes(subject.head.lemma) or clause.lemma in _OCCURRING_VERBS
    )


def _supports(clause: Clause, object_: Phrase, subject: Phrase | None) -> bool:
    noun = object_.head.lemma
    eventive = any(lexicon.relatedness(noun, verb) > 0.4 for verb in lexicon.verbs_of(noun))
    if clause.lemma == "be":  # "there was a delay", "the trial was a success"
        return not subject or (object_.words[0].lower in ("a", "an") and eventive and not object_.back)
    if clause.particle and (clause.lemma, clause.particle.lower) != ("carry", "out"):
        return False
    if clause.lemma in _HAVING_VERBS:
        # "Because she has a car" says more than "because of her car".
        denied = bool(clause.negation) or object_.words[0].lower == "no"
        return denied or len(object_.words) > 2 or lexicon.class_share(noun, *_CONCRETE) < 0.7
    supporting = clause.lemma in _DOING_VERBS or clause.lemma in _UNDERGOING_VERBS
    return supporting and (eventive or lexicon.class_share(noun, *_ABSTRACT) > 0.3)
