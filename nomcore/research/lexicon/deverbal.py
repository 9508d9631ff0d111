"""Nouns paired with the verbs whose events they name."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lemminflect import getAllInflections

from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Links, Words, by_suffix, likeness, ranked, words_in

# These form a noun from a verb so regularly that the pair needs no link in WordNet.
_REGULAR = """ation>ate ation>e ation> ication>y ition>e tion>te tion>t ssion>ss sion>se sion>de mission>mit
    cession>cede ension>end ment> iment>y ance> ance>e iance>y ence> ence>e ing> ing>e ysis>yze"""
# These also fit by chance ("passion", "signal"), so the meanings must agree too.
_CHANCY = """> al> al>e ial>y ure> ure>e age> age>e ery>er y> y>e ency> ency>e ancy> ance>ate acy>ate ition> ition>ish
    ption>be ption>me ception>ceive uction>uce ersion>ert ulsion>el ention>ene ention>ain olution>olve sis>size is>e
    ism>ize ison>e th> t> t>e faction>fy ision>ide ice>ise ice>e nse>nd f>ve"""
# English has a few strong pairs that WordNet links neither by a pointer nor by a gloss.
_STRONG = "effect>affect loss>lose gift>give life>live flight>flee theft>steal success>succeed proof>prove"
_AGENT = re.compile(r"(?:[eo]r|ist|[ae]nt(?<!ment)|ee|ian|ess(?<!cess)|man)$")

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
_THING = 0.04
_UNLINKED_SENSE = 0.4


class Pair(NamedTuple):
    noun: str
    verb: str
    noun_share: float  # of the noun's uses, those that name the verb's event
    verb_share: float  # of the verb's uses, those that the noun can name


def tables(words: Words) -> tuple[Links, Links]:
    """Each noun's verbs and each verb's nouns, best first, with the noun's share."""
    by_noun, by_verb = defaultdict(list), defaultdict(list)
    for pair in _Pairing(words).pairs():
        by_noun[pair.noun].append(pair)
        by_verb[pair.verb].append(pair)
    verbs = {
        noun: _best({p.verb: (2 * math.log10(p.noun_share) + _as_verb(words, p), p) for p in pairs})
        for noun, pairs in by_noun.items()
    }
    nouns = {
        verb: _best({p.noun: (_as_noun(words, p, verbs[p.noun]), p) for p in pairs if p.noun_share > _THING})
        for verb, pairs in by_verb.items()
    }
    return verbs, {verb: found for verb, found in nouns.items() if found}


def _as_verb(words: Words, pair: Pair) -> float:
    return 0.6 * words.zipf(pair.verb, "v") + 0.7 * math.log10(pair.verb_share + 0.1)


def _as_noun(words: Words, pair: Pair, verbs: dict[str, float]) -> float:
    another_verbs_noun = next(iter(verbs)) != pair.verb
    return (
        0.6 * words.zipf(pair.noun, "n")
        + math.log10(pair.noun_share)
        + math.log10(pair.verb_share + 0.1)
        - 0.4 * another_verbs_noun
        - 0.25 * pair.noun.endswith("ing")
    )


def _best(scored: dict[str, tuple[float, Pair]]) -> dict[str, float]:
    order = ranked({word: score for word, (score, _) in scored.items()}, most=5)
    return {word: scored[word][1].noun_share for word in order if scored[word][0] > scored[order[0]][0] - 2.2}


class _Pairing:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.verbs = words.common("v")
        self.strong = {(noun, verb) for noun, verb in (pair.split(">") for pair in _STRONG.split())}
        self.lemmas: dict[str, set[str]] = defaultdict(set)
        for verb in self.verbs:
            for form in {verb}.union(*getAllInflections(verb, "VERB").values()):
                self.lemmas[form].add(verb)

    def pairs(self) -> Iterator[Pair]:
        for noun, senses in self.words.common("n").items():
            regular = set(by_suffix(noun, _REGULAR)) | {verb for strong, verb in self.strong if strong == noun}
            linked = {key_of(word) for sense in senses for word, _ in sense.derived}
            glossed = {verb for sense in senses for verb in self._glossed(sense) if _is_base(verb, noun)}
            candidates = {*regular, *by_suffix(noun, _CHANCY), *glossed, *linked} & self.verbs.keys()
            for verb in sorted(candidates):
                if pair := self._pair(noun, senses, verb, verb in regular):
                    yield pair

    def _pair(self, noun: str, senses: dict[Sense, float], verb: str, regular: bool) -> Pair | None:
        if not regular and (likeness(noun, verb) < 0.45 or _is_denominal(verb, noun)):
            return None
        agreement = {sense: self._agreement(sense, verb) for sense in senses}
        if (noun, verb) in self.strong:
            agreement = dict.fromkeys(senses, 0.8)
        if not any(agreement.values()) and not (regular and len(verb) > 3):
            return None
        floor = _UNLINKED_SENSE if regular else _UNLINKED_SENSE / 2
        floor /= 1 if any(agreement.values()) or noun.endswith(("ing", "ization")) else 2
        share = sum(weight * self._eventness(s) * max(agreement[s], floor) for s, weight in senses.items())
        if share < 0.02 or (noun != verb and _AGENT.search(noun) and share < 0.4):
            return None
        named = {synset for s in senses if self._eventness(s) > _THING for _, synset in s.derived}
        verb_share = sum(weight for sense, weight in self.verbs[verb].items() if sense.synset in named)
        return Pair(noun, verb, share, max(verb_share, 0.4 * (regular and not verb_share), 0.15))

    def _agreement(self, sense: Sense, verb: str) -> float:
        """How surely this sense of the noun goes with the verb."""
        if any(key_of(word) == verb and self.words.synsets[synset].pos == "v" for word, synset in sense.derived):
            return 1.0
        if verb in self._glossed(sense):
            return 0.9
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
        return next((weight for top, weight in _EVENTNESS if top in ancestors), _THING)


def _is_base(verb: str, noun: str) -> bool:
    """Close enough in form that a mention in the noun's definition shows kinship, as "pursue" does for "pursuit"."""
    stem = max(4, len(verb) - 2)
    return len(verb) >= 4 and noun[:stem] == verb[:stem] and len(noun) - len(verb) <= 4


def _is_denominal(verb: str, noun: str) -> bool:
    """A verb made from the noun, as "activate" is from "action", means "to cause it" and not "to do it"."""
    return verb.endswith(("ize", "ify")) and not noun.endswith(("tion", "is", "ism", "y", "ment", "ing", "nce", "ize"))
