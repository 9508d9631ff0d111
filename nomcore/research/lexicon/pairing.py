"""Finds the nouns and verbs that belong together, and how much of each word the pair covers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lemminflect import getAllInflections

from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.suffixes import AGENT, CHANCY, IRREGULAR, REGULAR, could_derive, fits_by_chance, is_base
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Words, by_suffix, words_in

# How surely a sense below each of these names something that happens. The first that fits counts.
_EVENTNESS = (
    ("event.n.01", 1.0),
    ("process.n.06", 1.0),
    ("process.n.02", 1.0),
    ("state.n.02", 0.7),
    ("statement.n.01", 0.6),
    ("attitude.n.01", 0.6),
    ("phenomenon.n.01", 0.6),
    ("possession.n.02", 0.35),
    ("group.n.01", 0.05),
    ("abstraction.n.06", 0.35),
)
_ACT_GLOSS = re.compile(
    r"(?:\([^)]*\) )?(?:\w+ ){0,3}?(?:act|action|activity|process|event|instance)\b.{0,16}? of \w+ing"
)
THING = 0.04
# WordNet's counts make "collection" a group nearly always. Academic prose uses such acts far more.
_LEAST_FOR_AN_ACT = 0.3
# WordNet links few of a noun's senses to its verb. The others count for this much.
_UNLINKED_DERIVED, _UNLINKED_PLAIN = 0.85, 0.45


class Pair(NamedTuple):
    noun: str
    verb: str
    noun_share: float  # of the noun's uses, those that name the verb's event
    verb_share: float  # of the verb's uses, those that the noun can name


class Pairing:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.verbs = words.common("v")
        self.irregular = {(noun, verb) for noun, verb in (pair.split(">") for pair in IRREGULAR.split())}
        self.relatives = {
            (sense.word, sense.synset): {key_of(word) for word, _ in sense.derived}
            for sense in words.wordnet.all_senses
        }
        self.lemmas: dict[str, set[str]] = defaultdict(set)
        for verb in self.verbs:
            for form in {verb}.union(*getAllInflections(verb, "VERB").values()):
                self.lemmas[form].add(verb)

    def pairs(self) -> Iterator[Pair]:
        for noun, senses in self.words.common("n").items():
            regular = set(by_suffix(noun, REGULAR)) | {verb for listed, verb in self.irregular if listed == noun}
            linked = {key_of(word) for sense in senses for word, _ in sense.derived}
            glossed = {verb for sense in senses for verb in self._glossed(sense) if is_base(verb, noun)}
            candidates = {*regular, *by_suffix(noun, CHANCY), *glossed, *linked} & self.verbs.keys()
            for verb in sorted(candidates):
                if pair := self._pair(noun, senses, verb, verb in regular):
                    yield pair

    def _pair(self, noun: str, senses: dict[Sense, float], verb: str, regular: bool) -> Pair | None:
        irregular = (noun, verb) in self.irregular
        if self._is_quality(noun, verb) or not (regular or could_derive(noun, verb)):
            return None
        agreement = {sense: 0.8 if irregular else self._agreement(sense, verb) for sense in senses}
        vouched = any(agreement.values())
        if not (vouched or (regular and not fits_by_chance(noun, verb)) or self._only_converted(noun, verb)):
            return None
        share = self._noun_share(noun, senses, verb, agreement)
        if share < 0.02 or (noun != verb and AGENT.search(noun) and share < 0.55):
            return None
        named = {synset for s in senses if self._eventness(s) > THING for _, synset in s.derived}
        verb_share = sum(weight for sense, weight in self.verbs[verb].items() if sense.synset in named)
        return Pair(noun, verb, share, max(verb_share, 0.8 * irregular, 0.4 * regular, 0.15))

    def _noun_share(self, noun: str, senses: dict[Sense, float], verb: str, agreement: dict[Sense, float]) -> float:
        unlinked = _UNLINKED_PLAIN if noun == verb else _UNLINKED_DERIVED
        if max(agreement.values()) < 0.8 and not noun.endswith(("ing", "ization")):
            unlinked /= 2
        share = sum(
            weight * self._eventness(sense) * max(agreement[sense], unlinked / (1 + 2 * self._has_verb(sense)))
            for sense, weight in senses.items()
        )
        can_be_act = any(agreement[s] >= 0.9 and (self._eventness(s) == 1 or noun.endswith("ing")) for s in senses)
        return max(share, _LEAST_FOR_AN_ACT) if can_be_act and noun != verb else share

    def _is_quality(self, noun: str, verb: str) -> bool:
        """The noun "absence" is from the adjective "absent", though a verb is spelt the same."""
        is_adjective = verb in self.words.senses["a"] and verb.endswith(("ant", "ent"))
        return is_adjective and noun.endswith(("nce", "ncy"))

    def _only_converted(self, noun: str, verb: str) -> bool:
        """A noun that is mostly a verb, such as "gain", is that verb's noun whatever WordNet links."""
        return noun == verb and self.words.zipf(verb, "v") > self.words.zipf(noun, "n")

    def _has_verb(self, sense: Sense) -> bool:
        return any(self.words.synsets[synset].pos == "v" for _, synset in sense.derived)

    def _agreement(self, sense: Sense, verb: str) -> float:
        """How surely this sense of the noun goes with the verb."""
        if any(key_of(word) == verb and self.words.synsets[synset].pos == "v" for word, synset in sense.derived):
            return 1.0
        if verb in self._glossed(sense):
            return 0.9
        # WordNet often goes by way of a third word: dependence, dependent, depend.
        if verb != key_of(sense.word) and any(verb in self.relatives[link] for link in sense.derived):
            return 0.85
        meanings = [self.words.synsets[s.synset] for s in self.verbs[verb]]
        noun = key_of(sense.word)
        if noun != verb and any(noun in words_in(meaning.gloss) for meaning in meanings):
            return 0.5
        synonyms = {key_of(word) for meaning in meanings for word in meaning.words}
        return 0.6 if synonyms & self._glossed(sense) else 0.0

    def _glossed(self, sense: Sense) -> set[str]:
        """The verbs that the sense's definition, or a synonym in -ing, uses."""
        synset = self.words.synsets[sense.synset]
        forms = [*words_in(synset.gloss), *(word for word in synset.words if word.endswith("ing"))]
        return {verb for form in forms if form != sense.word for verb in self.lemmas.get(form, ())}

    def _eventness(self, sense: Sense) -> float:
        synset = self.words.synsets[sense.synset]
        if synset.kind != "person" and _ACT_GLOSS.match(synset.gloss):
            return 1.0
        ancestors = self.words.wordnet.ancestors(sense.synset)
        return next((weight for top, weight in _EVENTNESS if top in ancestors), THING)
