"""Adjectives paired with their adverbs."""

from collections import defaultdict

from wordfreq import zipf_frequency

from nomcore.lexicon.coinage import regular_adverb
from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.words import Links, Words, by_suffix, by_use, reversed_links

_ADVERB = ">ly >ally e>y e>ly y>ily >y al>ally"
_IRREGULAR_ADVERBS = {"good": "well", "bad": "badly"}
# Their -ly forms have another meaning: hard work is not hardly working.
_SHIFTED_IN_LY = ("bare", "hard", "large", "late", "near", "present", "scarce", "short")


def tables(words: Words) -> tuple[Links, Links]:
    """Each adjective's adverbs, and the reverse."""
    known, adjectives = words.common("r"), words.common("a")
    links: Links = defaultdict(dict)
    for adverb, senses in known.items():
        for sense, share in senses.items():
            for adjective in sorted({key_of(word) for word, _ in sense.pertains} & adjectives.keys()):
                if adverb in by_suffix(adjective, _ADVERB):
                    links[adjective][adverb] = links[adjective].get(adverb, 0) + share / 2
    for adjective in adjectives:
        # WordNet lacks many adverbs. One far rarer than its adjective is a slip or a joke.
        least = max(1, zipf_frequency(adjective, "en") - 2.6)
        for adverb in (regular_adverb(adjective), adjective + "ly"):
            if adverb in known or (adverb not in adjectives and zipf_frequency(adverb, "en") >= least):
                links[adjective][adverb] = 0.5 + links[adjective].get(adverb, 0)
                break
        if adjective in known:
            links[adjective][adjective] = 0.1 if links[adjective] else 0.5
    for adjective, adverb in _IRREGULAR_ADVERBS.items():
        links[adjective] = {adverb: 1.0}
    for adjective in _SHIFTED_IN_LY:
        links[adjective].pop(adjective + "ly", None)
    return by_use(words, links, "r"), by_use(words, reversed_links(links), "a")
