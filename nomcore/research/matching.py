"""The papers' exact match: the same words in the same order, determiners and inflection aside."""

import re
from collections.abc import Iterable
from functools import cache

_DETERMINERS = frozenset(["a", "an", "the", "this", "that", "these", "those", "some", "all", "each", "every"])
_IRREGULAR = {
    "be": ("am", "is", "are", "was", "were", "been"),
    "have": ("has", "had"),
    "man": ("men",),
    "woman": ("women",),
    "child": ("children",),
}
# An inflectional ending, and what the base form may have in its place.
_ENDINGS = {"s": ("",), "es": ("", "is"), "ies": ("y",), "ed": ("", "e"), "ied": ("y",)}
_GENITIVE = re.compile(r"['’]s\b")


def matches(output: str, golds: Iterable[str]) -> bool:
    return any(same_wording(output, gold) for gold in golds)


def same_wording(one: str, other: str) -> bool:
    left, right = _words(one), _words(other)
    return len(left) == len(right) and not any(map(frozenset.isdisjoint, left, right))


@cache
def _words(text: str) -> tuple[frozenset[str], ...]:
    words = re.findall(r"\w+", _GENITIVE.sub("", text).lower())
    return tuple(_possible_lemmas(word) for word in words if word not in _DETERMINERS)


def _possible_lemmas(word: str) -> frozenset[str]:
    lemmas = {word} | {lemma for lemma, forms in _IRREGULAR.items() if word in forms}
    for ending, replacements in _ENDINGS.items():
        if word.endswith(ending):
            lemmas.update(word.removesuffix(ending) + replacement for replacement in replacements)
    return frozenset(lemmas)
