"""What follows each verb: an object, nothing, a clause, a preposition."""

from collections import Counter, defaultdict

from lemminflect import getAllInflections

from nomcore.research.lexicon.words import Links, Words, ranked, words_in

# WordNet's sentence frames, by number.
_FRAMES = {
    "transitive": {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31},
    "intransitive": {1, 2, 3, 4, 12, 13, 22, 23, 27},
    "ergative": {1, 4, 23},
    "clausal": {26, 29, 34},
}
_PREPOSITIONS = {"about", "against", "as", "at", "for", "from", "in", "into", "of", "on", "to", "with"}


def shares(words: Words) -> Links:
    return {
        verb: {
            name: sum(share for sense, share in senses.items() if frames.intersection(sense.frames))
            for name, frames in _FRAMES.items()
        }
        for verb, senses in words.common("v").items()
    }


def prepositions(words: Words) -> Links:
    lemmas = {f: v for v in words.common("v") for f in {v}.union(*getAllInflections(v, "VERB").values())}
    seen: Counter[str] = Counter()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for synset in words.synsets.values():
        for text in (synset.gloss, *synset.examples):
            tokens = words_in(text)
            for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
                if verb := lemmas.get(token):
                    seen[verb] += 1
                    if following in _PREPOSITIONS and following != "of":
                        counts[verb][following] += 1
    found = {v: {p: n / (seen[v] + 3) for p, n in c.items() if n / (seen[v] + 3) > 0.12} for v, c in counts.items()}
    return {verb: {p: weights[p] for p in ranked(weights, 3)} for verb, weights in found.items() if weights}
