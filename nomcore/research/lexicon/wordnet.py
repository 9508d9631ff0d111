"""WordNet as plain records, read once through NLTK."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Sense(NamedTuple):
    """One word in one meaning."""

    word: str  # as WordNet writes it, with spaces for underscores
    synset: str
    pos: str  # n, v, a or r
    tagged: int  # how often the sense was met in a tagged corpus
    rank: int
    derived: tuple[tuple[str, str], ...]  # word and synset
    pertains: tuple[tuple[str, str], ...]
    frames: tuple[int, ...]


class Synset(NamedTuple):
    pos: str
    kind: str  # the lexicographer's class: act, person, motion...
    gloss: str
    examples: tuple[str, ...]
    words: tuple[str, ...]
    hypernyms: tuple[str, ...]
    attributes: tuple[str, ...]


@dataclass(frozen=True)
class WordNet:
    synsets: dict[str, Synset]
    all_senses: list[Sense]

    def ancestors(self, synset: str) -> set[str]:
        return {synset}.union(*map(self.ancestors, self.synsets[synset].hypernyms))

    def index(self, pos: str, key: Callable[[str], str]) -> dict[str, dict[Sense, float]]:
        """Each word's senses with their shares of its uses. Words with one key are pooled."""
        found: dict[str, dict[str, list[Sense]]] = defaultdict(lambda: defaultdict(list))
        for sense in self.all_senses:
            if sense.pos == pos:
                found[key(sense.word)][sense.synset].append(sense)
        return {word: _shares(map(_pooled, by_synset.values())) for word, by_synset in found.items()}


def read() -> WordNet:
    from nltk.corpus import wordnet

    synsets, senses = {}, []
    for synset in wordnet.all_synsets():
        pos = synset.pos().replace("s", "a")
        synsets[synset.name()] = Synset(
            pos,
            synset.lexname().partition(".")[2].lower(),
            synset.definition(),
            tuple(synset.examples()),
            tuple(name.replace("_", " ") for name in synset.lemma_names()),
            _names(synset.hypernyms()),
            _names(synset.attributes()),
        )
        for lemma in synset.lemmas():
            rank = wordnet._lemma_pos_offset_map[lemma.name().lower()][pos].index(synset.offset())
            links = _links(lemma.derivationally_related_forms()), _links(lemma.pertainyms())
            word = lemma.name().replace("_", " ")
            senses.append(Sense(word, synset.name(), pos, lemma.count(), rank, *links, tuple(lemma.frame_ids())))
    return WordNet(synsets, senses)


def _names(synsets: Iterable[Any]) -> tuple[str, ...]:
    return tuple(sorted(synset.name() for synset in synsets))


def _links(lemmas: Iterable[Any]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((lemma.name().replace("_", " "), lemma.synset().name()) for lemma in lemmas))


def _pooled(spellings: list[Sense]) -> Sense:
    return spellings[0]._replace(
        tagged=sum(sense.tagged for sense in spellings),
        derived=tuple(link for sense in spellings for link in sense.derived),
        pertains=tuple(link for sense in spellings for link in sense.pertains),
    )


def _shares(senses: Iterable[Sense]) -> dict[Sense, float]:
    # The tagged corpus is small and bursty, so counts are damped and every sense gets a start by its place.
    weights = {sense: sense.tagged**0.7 + 1.5 / (1 + sense.rank) for sense in sorted(senses, key=lambda s: s.rank)}
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items()}
