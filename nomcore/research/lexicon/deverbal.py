"""Ranks each noun's verbs and each verb's nouns."""

import math
from collections import defaultdict

from nomcore.research.lexicon.pairing import THING, Pair, Pairing
from nomcore.research.lexicon.suffixes import (
    EVENT_ENDING,
)
from nomcore.research.lexicon.words import Links, Words, ranked


def tables(words: Words) -> tuple[Links, Links]:
    """Each noun's verbs and each verb's nouns, best first, with the noun's share."""
    by_noun, by_verb = defaultdict(list), defaultdict(list)
    for pair in Pairing(words).pairs():
        by_noun[pair.noun].append(pair)
        by_verb[pair.verb].append(pair)
    verbs = {
        noun: _best({p.verb: (2 * math.log10(p.noun_share) + _as_verb(words, p), p) for p in pairs})
        for noun, pairs in by_noun.items()
    }
    nouns = {
        verb: _best({p.noun: (_as_noun(words, p, verbs[p.noun]), p) for p in pairs if _is_current(words, p)})
        for verb, pairs in by_verb.items()
    }
    return verbs, {verb: found for verb, found in nouns.items() if found}


def _is_current(words: Words, pair: Pair) -> bool:
    """Not a thing, and not a curiosity beside its verb, as "obtainment" and "a think" are."""
    noun, verb = words.zipf(pair.noun, "n"), words.zipf(pair.verb, "v")
    is_curiosity = noun < verb - 1.7 if pair.noun == pair.verb else noun < min(verb - 2.3, 2)
    return pair.noun_share > THING and not is_curiosity


def _as_verb(words: Words, pair: Pair) -> float:
    hyphenated_alike = ("-" in pair.noun) == ("-" in pair.verb)
    return 2 * hyphenated_alike + 0.8 * words.zipf(pair.verb, "v") + 0.7 * math.log10(pair.verb_share + 0.1)


def _as_noun(words: Words, pair: Pair, verbs: dict[str, float]) -> float:
    another_verbs_noun = next(iter(verbs)) != pair.verb
    return (
        0.6 * words.zipf(pair.noun, "n")
        + math.log10(pair.noun_share)
        + math.log10(pair.verb_share + 0.1)
        + 0.15 * bool(EVENT_ENDING.search(pair.noun))
        - 0.4 * another_verbs_noun
        - 0.25 * pair.noun.endswith("ing")
    )


def _best(scored: dict[str, tuple[float, Pair]]) -> dict[str, float]:
    order = ranked({word: score for word, (score, _) in scored.items()}, most=5)
    return {word: scored[word][1].noun_share for word in order if scored[word][0] > scored[order[0]][0] - 1.7}
