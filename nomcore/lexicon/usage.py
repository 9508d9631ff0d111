"""How a word is used: how often, with which complements, for what kind of thing."""

from dataclasses import dataclass
from functools import lru_cache

from nomcore.lexicon import coinage
from nomcore.lexicon.spelling import key_of
from nomcore.lexicon.tables import entries, table


@dataclass(frozen=True)
class Valency:
    """How readily the verb takes each pattern: 1 for its commonest one. All are 0 for an unknown verb."""

    transitive: float = 0.0
    intransitive: float = 0.0
    ergative: float = 0.0  # a thing undergoes it with no agent: "the metal expands"
    clausal: float = 0.0
    prepositions: tuple[str, ...] = ()  # those that it governs, commonest first
    of_subject: float = 0.0  # the chance that an "of" phrase after its noun is its subject


_COINED_VERB = Valency(transitive=1.0, intransitive=0.1, ergative=0.1, of_subject=0.05)


@lru_cache(maxsize=4096)
def valency(verb: str) -> Valency:
    key = key_of(verb)
    if shares := entries("valency", key):
        return Valency(**shares, prepositions=tuple(entries("prepositions", key)))
    _, base = coinage.split_prefix(key)
    if base in table("valency"):
        return valency(base)
    return _COINED_VERB if coinage.noun_by_suffix(key) else Valency()


def noun_classes(noun: str) -> dict[str, float]:
    """The share of the noun's uses in each of WordNet's classes ("act", "person", "artifact"...), largest first."""
    return entries("classes", key_of(noun))


def relational_share(adjective: str) -> float | None:
    """The share of the adjective's uses that mean "of some noun", as "tidal" does; None if it is no known adjective."""
    share = table("adjectives").get(key_of(adjective))
    return None if share is None else float(share or 0)


def is_compound_term(phrase: str) -> bool:
    """Whether WordNet lists the phrase, in the singular, as one noun: "natural selection"."""
    return key_of(phrase.replace("-", " ")) in table("compounds")


def frequency(word: str) -> float:
    """The Zipf frequency of this very form: 3 is once in a million words, 6 once in a thousand; 0 if rare."""
    return float(table("frequency").get(word.lower(), 0))


def class_share(noun: str, *classes: str) -> float:
    """How much of the noun's use falls in the given WordNet classes."""
    shares = noun_classes(noun)
    return sum(shares.get(name, 0.0) for name in classes)
