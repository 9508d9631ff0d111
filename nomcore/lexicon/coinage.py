"""Productive word formation, for the words of a thesis that WordNet lacks."""

import re
from collections.abc import Callable

from nomcore.lexicon.tables import table

_PREFIX = re.compile(r"(re|de|pre|co|mis|over|under|sub|inter|up|down|auto|self(?=-)|cross|un|dis)-?(?=[a-z]{3})")
_VERB_AND_NOUN = (("ize", "ization"), ("ify", "ification"), ("ate", "ation"))
_ADJECTIVE_AND_QUALITY = (("able", "ability"), ("ible", "ibility"), ("ive", "ivity"), ("ic", "icity"), ("al", "ality"))
_SHORTEST_STEM = 3
# A regular coinage nearly always keeps its base's meaning, but no dictionary vouches for it.
_COINED_WEIGHT = 0.8

Lookup = Callable[[str], dict[str, float]]


def split_prefix(word: str) -> tuple[str, str]:
    """The prefix, which may be empty, and the base: "re-" and "sample"."""
    match = _PREFIX.match(word)
    return (match[0], word[match.end() :]) if match else ("", word)


def by_prefix(word: str, lookup: Lookup) -> dict[str, float]:
    """The relatives of the word's base, each with the word's prefix: reanalysis, from analysis, gives reanalyze."""
    prefix, base = split_prefix(word)
    return {prefix + relative: weight for relative, weight in lookup(base).items()} if prefix else {}


def verb_by_suffix(noun: str) -> dict[str, float]:
    return _swap(noun, [(ending, base) for base, ending in _VERB_AND_NOUN]) or _verb_of_gerund(noun)


def noun_by_suffix(verb: str) -> dict[str, float]:
    return _swap(verb, list(_VERB_AND_NOUN))


def quality_by_suffix(adjective: str) -> dict[str, float]:
    return _swap(adjective, list(_ADJECTIVE_AND_QUALITY))


def adjective_by_suffix(quality: str) -> dict[str, float]:
    swaps = [(ending, base) for base, ending in _ADJECTIVE_AND_QUALITY]
    return _swap(quality, [*swaps, ("iness", "y"), ("ness", "")])


def regular_adverb(adjective: str) -> str:
    for pattern, ending in ((r"(?<=ic)$", "ally"), (r"(?<=[^aeiou]l)e$", "y"), (r"(?<=[^aeiou])y$", "ily")):
        if re.search(pattern, adjective):
            return re.sub(pattern, ending, adjective)
    return adjective + ("y" if adjective.endswith("ll") else "ly")


def _verb_of_gerund(noun: str) -> dict[str, float]:
    stem = noun.removesuffix("ing")
    if stem == noun or len(stem) < 3:
        return {}
    undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
    # One short syllable would have doubled its consonant: "hoping" is not from "hop".
    short = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", stem)
    bases = (stem + "e",) if short else (stem, undoubled, stem + "e")
    return next(({base: _COINED_WEIGHT} for base in bases if base in table("valency")), {})


def _swap(word: str, endings: list[tuple[str, str]]) -> dict[str, float]:
    for old, new in endings:
        if word.endswith(old) and len(word) - len(old) >= _SHORTEST_STEM:
            return {word.removesuffix(old) + new: _COINED_WEIGHT}
    return {}
