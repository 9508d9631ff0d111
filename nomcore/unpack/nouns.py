"""What a noun is derived from."""

from functools import lru_cache

from nomcore import lexicon
from nomcore.grammar.inflection import singular
from nomcore.sentence import Word


@lru_cache(maxsize=65536)
def lemma_of(text: str) -> str:
    word = text.lower().removeprefix("non-")
    if word.endswith(("s", "a")) and not (lexicon.verbs_of(word) and word.endswith(("ss", "is"))):
        return singular(word)
    return word


def is_derived(text: str) -> bool:
    lemma = lemma_of(text)
    return bool(lexicon.verbs_of(lemma) or lexicon.adjectives_of(lemma))


def is_nominalization(word: Word) -> bool:
    return word.pos in ("NOUN", "PROPN") and is_derived(word.text)


def class_share(noun: str, *classes: str) -> float:
    """How much of the noun's use falls in the given WordNet classes."""
    shares = lexicon.noun_classes(noun)
    return sum(shares.get(name, 0.0) for name in classes)
