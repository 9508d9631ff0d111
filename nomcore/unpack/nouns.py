"""What a noun is derived from."""

from functools import lru_cache

from nomcore import lexicon
from nomcore.grammar.inflection import singular
from nomcore.sentence import Word

# Below this, noun and verb are alike by chance: "cat", "table".
_MIN_RELATEDNESS = 0.1


@lru_cache(maxsize=65536)
def lemma_of(text: str) -> str:
    word = text.lower().removeprefix("non-")
    if word.endswith(("s", "a")) and not (lexicon.verbs_of(word) and word.endswith(("ss", "is"))):
        return singular(word)
    return word


@lru_cache(maxsize=65536)
def is_derived(text: str) -> bool:
    lemma = lemma_of(text)
    related = any(lexicon.relatedness(lemma, verb) >= _MIN_RELATEDNESS for verb in lexicon.verbs_of(lemma))
    return related or bool(lexicon.adjectives_of(lemma))


def is_nominalization(word: Word) -> bool:
    return word.pos in ("NOUN", "PROPN") and is_derived(word.text)
