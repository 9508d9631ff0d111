"""WordNet's words by part of speech, in American spelling, with estimates of how common each is."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from wordfreq import word_frequency

from nomcore.lexicon.spelling import key_of, respell
from nomcore.research.lexicon.wordnet import Sense, WordNet

Links = dict[str, dict[str, float]]
_RAREST = 1e-8


class Words:
    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.synsets = wordnet.synsets
        self.senses = {pos: wordnet.index(pos, key_of) for pos in "nvar"}
        self.inhabitants: dict[str, list[str]] = defaultdict(list)
        for synset in self.synsets.values():
            if match := re.fullmatch(r"a native or (?:inhabitant|resident) of (?:the )?([A-Z][\w ]+)", synset.gloss):
                self.inhabitants[match[1]].append(synset.words[0])

    def common(self, pos: str) -> dict[str, dict[Sense, float]]:
        """The single words, with the senses that are not names."""
        found = {}
        for word, senses in self.senses[pos].items():
            kept = {sense: share for sense, share in senses.items() if sense.word.islower()}
            if kept and re.fullmatch(r"[a-z]+(?:-[a-z]+)?", word):
                found[word] = {sense: share / sum(kept.values()) for sense, share in kept.items()}
        return found

    def zipf(self, word: str, pos: str) -> float:
        """The Zipf frequency of the word in that part of speech, both spellings together."""
        counts = {p: sum(s.tagged for s in senses[word]) + 1 for p, senses in self.senses.items() if word in senses}
        if word.endswith("ing") and pos == "n":
            stem = word.removesuffix("ing")
            verbs = [self.senses["v"].get(verb, {}) for verb in (stem, stem + "e", stem[:-1])]
            counts["v"] = 3 + sum(sense.tagged for senses in verbs for sense in senses) // 6
        share = counts.get(pos, 1) / (sum(counts.values()) or 1)
        total = sum(word_frequency(form, "en") for form in sorted({word, respell(word, "british")}))
        # wordfreq guesses a phrase's frequency from its parts, far too high.
        return 9 + math.log10(total * share * (0.003 if re.search("[ -]", word) else 1) + _RAREST)


def by_suffix(word: str, rules: str) -> Iterator[str]:
    """Apply each rule, written `ending>replacement`, that fits the word."""
    for rule in rules.split():
        ending, _, replacement = rule.partition(">")
        if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= 3:
            base = word.removesuffix(ending)
            yield base + replacement
            if not replacement and len(base) > 3 and base[-1] == base[-2]:
                yield base[:-1]


def likeness(first: str, second: str) -> float:
    """From 0 to 1: how much of the shorter word recurs, in order, in the other."""
    blocks = SequenceMatcher(None, first, second).get_matching_blocks()
    return sum(block.size for block in blocks) / min(len(first), len(second)) * (1 if first[0] == second[0] else 0.6)


def words_in(gloss: str) -> list[str]:
    return [key_of(word) for word in re.findall(r"[A-Za-z]+", gloss)]


def ranked(scores: Mapping[str, float], most: int = 8) -> list[str]:
    return sorted(scores, key=lambda word: (-round(scores[word], 6), word))[:most]


def reversed_links(links: Links) -> Links:
    found: Links = defaultdict(dict)
    for word, relatives in links.items():
        for relative, weight in relatives.items():
            found[relative][word] = weight
    return found


def by_use(words: Words, links: Links, pos: str, pull: float = 0.3) -> Links:
    """Rank by the link's weight and, as strongly as `pull` says, by the word's frequency."""
    ordered = {}
    for word, found in links.items():
        scores = {w: math.log10(weight) + pull * words.zipf(key_of(w), pos) for w, weight in found.items() if weight}
        best = ranked(scores, most=5)
        if best:
            ordered[word] = {w: found[w] for w in best if scores[w] > scores[best[0]] - 1.3}
    return ordered
