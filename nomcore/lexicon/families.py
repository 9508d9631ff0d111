"""The relatives of a word in other parts of speech, best first.

Each relative comes once: in British spelling if the word asked about is marked as British, else in American.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from nomcore.lexicon import coinage
from nomcore.lexicon.spelling import key_of, respell, spelling_of
from nomcore.lexicon.tables import entries, table
from nomcore.lexicon.usage import frequency

_ADJECTIVE_ENDING = re.compile(r"[a-z]{3}(?:al|ic|ive|ous|ar|ble|[ae]nt|ful|less|[ao]ry)$")


def verbs_of(noun: str) -> tuple[str, ...]:
    """The verbs whose event the noun names: removal gives remove."""
    british = spelling_of(noun) == "british"
    return tuple(respell(verb, "british", verb=True) if british else verb for verb in _verbs(key_of(noun)))


def relatedness(noun: str, verb: str) -> float:
    """The share of the noun's uses that name the verb's event: near 1 for removal, low for information."""
    return _verbs(key_of(noun)).get(key_of(verb), 0.0)


def nouns_of(verb: str) -> tuple[str, ...]:
    """The nouns that name the verb's event; never its agent or instrument."""
    return _spelt_like(verb, _nouns(key_of(verb)))


def qualities_of(adjective: str) -> tuple[str, ...]:
    """Stable gives stability."""
    key = key_of(adjective)
    found = entries("qualities", key) if key in table("adjectives") else coinage.quality_by_suffix(key)
    return _spelt_like(adjective, found)


def adjectives_of(quality: str) -> tuple[str, ...]:
    """Stability gives stable."""
    key = key_of(quality)
    found = entries("quality_adjectives", key) if key in table("classes") else coinage.adjective_by_suffix(key)
    return _spelt_like(quality, found)


def pertainyms_of(adjective: str) -> tuple[str, ...]:
    """Presidential gives president. Names keep their capitals, and a noun may be several words."""
    return _spelt_like(adjective, entries("pertainyms", key_of(adjective)))


def relational_adjectives_of(noun: str) -> tuple[str, ...]:
    """President gives presidential, and France gives French."""
    return _spelt_like(noun, entries("relational_adjectives", key_of(noun)))


def adverbs_of(adjective: str) -> tuple[str, ...]:
    key = key_of(adjective)
    found = list(entries("adverbs", key))
    if not found and key not in table("adjectives") and key not in table("classes") and _ADJECTIVE_ENDING.search(key):
        found = [coinage.regular_adverb(key)]
    return _spelt_like(adjective, found)


def adjectives_of_adverb(adverb: str) -> tuple[str, ...]:
    key = key_of(adverb)
    found = list(entries("adverb_adjectives", key))
    if not found and key.endswith("ly"):
        stems = (key.removesuffix("ally"), key[:-2], key[:-1] + "e")
        found = [stem for stem in stems if _ADJECTIVE_ENDING.search(stem) and coinage.regular_adverb(stem) == key][:1]
    return _spelt_like(adverb, found)


@lru_cache(maxsize=4096)
def _verbs(noun: str) -> dict[str, float]:
    if noun in table("classes") or noun in table("verbs"):
        return entries("verbs", noun)
    if noun.endswith(("ization", "ification")):
        return coinage.verb_by_suffix(noun)
    return coinage.by_prefix(noun, _verbs) or coinage.verb_by_suffix(noun)


def _nouns(verb: str) -> dict[str, float]:
    if listed := entries("nouns", verb):
        return listed
    coined = coinage.by_prefix(verb, _nouns) or coinage.noun_by_suffix(verb)
    if verb not in table("valency"):
        return coined
    # A verb that WordNet knows may only look derived, as "remain" does, so its noun must be attested.
    return {noun: weight for noun, weight in coined.items() if noun != verb and frequency(noun.replace("-", ""))}


def _spelt_like(model: str, words: Iterable[str]) -> tuple[str, ...]:
    if spelling_of(model) == "british":
        return tuple(respell(word, "british") for word in words)
    return tuple(words)
