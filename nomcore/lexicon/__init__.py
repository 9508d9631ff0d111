"""Word families and word usage, compiled from WordNet. docs/lexicon.md describes the tables."""

from nomcore.lexicon.families import (
    adjectives_of,
    adjectives_of_adverb,
    adverbs_of,
    nouns_of,
    pertainyms_of,
    qualities_of,
    relatedness,
    relational_adjectives_of,
    verbs_of,
)
from nomcore.lexicon.spelling import respell, spelling_of
from nomcore.lexicon.usage import (
    Valency,
    class_share,
    frequency,
    is_compound_term,
    noun_classes,
    relational_share,
    valency,
)

__all__ = [
    "Valency",
    "adjectives_of",
    "adjectives_of_adverb",
    "adverbs_of",
    "class_share",
    "frequency",
    "is_compound_term",
    "noun_classes",
    "nouns_of",
    "pertainyms_of",
    "qualities_of",
    "relatedness",
    "relational_adjectives_of",
    "relational_share",
    "respell",
    "spelling_of",
    "valency",
    "verbs_of",
]
