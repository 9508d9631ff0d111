"""Adjectives paired with the nouns that name their qualities."""

import re
from collections import defaultdict
from collections.abc import Iterator

from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Links, Words, by_suffix, by_use, likeness, reversed_links

_QUALITY = """>ness y>iness >ity e>ity ble>bility ous>osity ous>ity ant>ance ent>ence ant>ancy ent>ency ate>acy e>ety
    t>tice >ty ise>ision ious>iety"""
QUALITY_ENDING = re.compile(r"(?:ness|ty|[ae]nc[ey]|acy|th|tude|dom|hood)$")
_QUALITY_KINDS = {"attribute": 1.0, "state": 1.0, "feeling": 1.0, "relation": 0.7, "cognition": 0.6, "tops": 0.6}


def tables(words: Words) -> tuple[Links, Links]:
    """Each adjective's quality nouns, and the reverse."""
    nouns = words.common("n")
    links: Links = defaultdict(dict)
    for adjective, senses in words.common("a").items():
        # The Latin noun takes the Latin prefix: unstable, instability.
        bases = {adjective, *(re.sub("^un", prefix, adjective) for prefix in ("in", "im"))}
        regular = {noun for base in bases for noun in by_suffix(base, _QUALITY)}
        for noun in sorted({*regular, *(key_of(w) for s in senses for w, _ in related_nouns(words, s))} & nouns.keys()):
            abstract = sum(w * _QUALITY_KINDS.get(words.synsets[s.synset].kind, 0.1) for s, w in nouns[noun].items())
            share = sum(w for s, w in senses.items() if noun in (key_of(word) for word, _ in related_nouns(words, s)))
            derived = noun in regular or QUALITY_ENDING.search(noun)
            alike = noun in regular or (likeness(adjective, noun) >= 0.5 and noun != adjective and "-" not in noun)
            if alike and not noun.endswith("ism") and (derived or abstract > 0.5) and (share or len(adjective) > 3):
                links[adjective][noun] = max(share, 0.2 * (noun in regular)) * abstract * (1 if derived else 0.5)
    bases_of = {
        noun: {adjective: weight for adjective, weight in found.items() if _is_source(words, adjective, noun)}
        for noun, found in reversed_links(links).items()
    }
    return by_use(words, links, "n", pull=0.8), by_use(words, bases_of, "a", pull=0.6)


def related_nouns(words: Words, sense: Sense) -> Iterator[tuple[str, str]]:
    yield from ((word, synset) for word, synset in sense.derived if words.synsets[synset].pos == "n")
    for synset in words.synsets[sense.synset].attributes:
        yield from ((word, synset) for word in words.synsets[synset].words)


def _is_source(words: Words, adjective: str, noun: str) -> bool:
    """The noun is made from the adjective, and not the other way round as with "influence" and "influential"."""
    in_use = words.zipf(adjective, "a") > words.zipf(noun, "n") - 1.7
    ending = QUALITY_ENDING.search(noun) or noun.endswith(("ision", "ice"))
    is_shorter = len(adjective) <= len(noun) and not adjective.endswith(("ed", "ing", "ful", "al"))
    return in_use and (noun in by_suffix(adjective, _QUALITY) or (bool(ending) and is_shorter))
