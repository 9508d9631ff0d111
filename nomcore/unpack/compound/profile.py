"""A compound as numbers: what the encoder and the lexicon know of its three words."""

import numpy as np
from numpy.typing import NDArray

from nomcore import lexicon
from nomcore.document import Span
from nomcore.grammar.inflection import singular
from nomcore.rank.scorer import Scorer
from nomcore.unpack.compound.parts import Compound

_PREPOSITIONS = ("", "of", "by", "on", "to", "in", "for", "from", "between", "with")
_CLASSES = (
    *("act", "animal", "artifact", "attribute", "body", "cognition", "communication", "event", "group"),
    *("location", "object", "person", "phenomenon", "possession", "process", "state", "substance", "time"),
)

# The lexicon's few numbers would otherwise be lost among the encoder's thousands.
_LEXICON_WEIGHT = 4.5
_WORD_WEIGHTS = np.array([[1.4], [1.0], [0.7]], np.float32)

Profile = NDArray[np.float32]


def profile_of(compound: Compound, scorer: Scorer) -> Profile:
    known = _LEXICON_WEIGHT * np.array(looked_up(compound), np.float32)
    return np.concatenate([(_WORD_WEIGHTS * encoded(compound, scorer)).ravel(), known])


def encoded(compound: Compound, scorer: Scorer) -> NDArray[np.float32]:
    """The encoder's vectors of M, the noun and O's head, a row each. Without an O, the noun stands in."""
    phrase = compound.phrase()
    modifier = Span(len("The "), len("The ") + len(compound.modifier))
    noun = Span(modifier.end + 1, modifier.end + 1 + len(compound.site.noun.text))
    o = Span(len(phrase) - len(compound.object_word.text), len(phrase)) if compound.complements else noun
    return scorer.vectors(phrase, [modifier, noun, o])


def looked_up(compound: Compound) -> list[float]:
    word = compound.modifier_word.lower
    as_noun = compound.nouns[0] if compound.nouns else ""
    m_classes = lexicon.noun_classes(singular(as_noun.lower().rpartition(" ")[2]))
    o_classes = lexicon.noun_classes(compound.object_word.lemma) if compound.complements else {}
    o_is_name = bool(compound.complements) and compound.object_word.pos == "PROPN"
    m_acts = max(_animacy(m_classes), as_noun[:1].isupper())
    o_acts = max(_animacy(o_classes), o_is_name)
    verb = compound.verbs[0] if compound.verbs else ""
    valency = lexicon.valency(verb)
    relational = lexicon.relational_share(word) if compound.is_adjective else None
    after_of = compound.preposition == "of"
    return [
        *(compound.preposition == preposition for preposition in _PREPOSITIONS),
        *(m_classes.get(name, 0.0) for name in _CLASSES),
        *(o_classes.get(name, 0.0) for name in _CLASSES),
        *(m_acts, o_acts, o_is_name, as_noun[:1].isupper(), o_acts * after_of, m_acts * (1 - o_acts)),
        *(compound.is_adjective, relational or 0.0, 0.0 if relational is None else 1 - relational),
        *(bool(lexicon.pertainyms_of(word)), lexicon.frequency(word) / 3, lexicon.frequency(as_noun) / 3),
        lexicon.frequency(compound.adverb or "") / 3,
        (lexicon.frequency(compound.adverb) - lexicon.frequency(word)) / 2 if compound.adverb else -1,
        2 * lexicon.is_compound_term(f"{word} {compound.noun}"),
        *(valency.transitive, valency.intransitive, valency.ergative, valency.of_subject * after_of),
        *(compound.preposition in valency.prepositions, lexicon.relatedness(compound.noun, verb)),
        lexicon.noun_classes(compound.noun).get("act", 0.0),
    ]


def _animacy(classes: dict[str, float]) -> float:
    return sum(classes.get(name, 0.0) for name in ("person", "group", "animal"))
