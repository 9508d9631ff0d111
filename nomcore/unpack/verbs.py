"""The verb inside a nominalization, and the prepositions that mark its participants."""

from functools import lru_cache

from nomcore import lexicon
from nomcore.grammar.words import word_set
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.site import NounSite

# Verbs of change on a scale, whose nouns name what changes with "in": "a rise in prices".
SCALAR_VERBS = word_set(
    """
    alter change cut decline decrease deteriorate diminish differ drop enhance expand fall fluctuate grow improve
    increase jump reduce rise shift surge vary
    """
)
NEEDING_AN_AGENT = word_set("alter cut enhance reduce")
# The nouns of these verbs mark the direct object with another preposition than "of": "influence on".
_OBJECT_MARKERS = {
    "on": "affect attack ban constrain emphasise emphasize influence limit restrict stress",
    "for": "demand desire explain justify need prefer request require respect support",
    "to": """adjust aid alter amend answer assist challenge change consider correct damage encourage improve injure
             introduce modify oppose resist revise solve support threaten visit""",
    "into": "enter investigate research",
    "with": "consult contact interview",
    "over": "control dominate influence",
    "between": "compare connect distinguish link",
}
_PLAINER_VERBS = {"impact": "affect", "effect": "affect"}
# A second verb for the same noun competes at this weight, if the noun is as closely related to it.
_SECOND_VERB = 0.3
_COMMON = 4.0
_RELATED_BESIDE_ADJECTIVE = 0.25


@lru_cache(maxsize=65536)
def verbs_of(noun: str) -> tuple[str, ...]:
    if noun in _PLAINER_VERBS:
        return (_PLAINER_VERBS[noun],)
    # "Importance" comes from its adjective, whatever it shares with "import".
    least = _RELATED_BESIDE_ADJECTIVE if lexicon.adjectives_of(noun) else 0
    return tuple(verb for verb in lexicon.verbs_of(noun) if lexicon.relatedness(noun, verb) >= least)


def relatedness(noun: str, verb: str) -> float:
    # WordNet's counts say little of these rarer nouns, which nearly always name the event.
    is_transparent = noun.endswith(("ization", "isation", "ification")) and lexicon.frequency(noun) < _COMMON
    return 1.0 if is_transparent or _PLAINER_VERBS.get(noun) == verb else lexicon.relatedness(noun, verb)


def verbs(site: NounSite) -> list[tuple[str, float]]:
    """The likely verbs with their weights, spelt as the noun is, or else as the document is."""
    noun = lemma_of(site.noun.text)
    spelling = lexicon.spelling_of(noun) or site.spelling
    found = verbs_of(noun)[:2]
    # "Replication" is related to "reply" too, but is built on "replicate".
    if len(found) == 2 and noun.startswith(found[1][:-1]) and len(found[1]) > len(found[0]) + 2:
        found = found[1:]
    if len(found) == 2 and lexicon.relatedness(noun, found[1]) < lexicon.relatedness(noun, found[0]) / 2:
        found = found[:1]
    return [(lexicon.respell(verb, spelling, verb=True), _SECOND_VERB**n) for n, verb in enumerate(found)]


def object_markers(verb: str) -> list[str]:
    return [preposition for preposition, marked in _OBJECT_MARKERS.items() if verb in marked.split()]


@lru_cache(maxsize=8192)
def prepositions_of(verb: str) -> tuple[str, ...]:
    """Those that can mark a participant after the verb's noun."""
    scale = ("between", "among", "across", "from", "over") if verb in SCALAR_VERBS else ()
    return (*lexicon.valency(verb).prepositions, *object_markers(verb), *scale)
