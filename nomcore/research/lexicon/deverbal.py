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
    ism>ize ison>e th> ship> ership> ership>e t> t>e faction>fy ision>ide ice>ise ice>e nse>nd f>ve"""
# English has a few irregular pairs that WordNet links neither by a pointer nor by a gloss.
_IRREGULAR = """applause>applaud choice>choose conquest>conquer effect>affect flight>flee gift>give knowledge>know laughter>laugh life>live loss>lose
    proof>prove sale>sell success>succeed theft>steal thought>think threat>threaten"""
_EVENT_ENDING = re.compile(r"(?:ion|ment|al|ure|[ae]nc[ey]|ship|[^s]is|[^aeiou]y|th|uit|aint|ior)$")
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
# WordNet's counts make "collection" a group nearly always. Academic prose uses such acts far more.
_LEAST_FOR_AN_ACT = 0.3
# WordNet links few of a noun's senses to its verb. The others count for this much.
_UNLINKED_DERIVED, _UNLINKED_PLAIN = 0.85, 0.45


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
        verb: _best({p.noun: (_as_noun(words, p, verbs[p.noun]), p) for p in pairs if _is_current(words, p)})
        for verb, pairs in by_verb.items()
    }
    return verbs, {verb: found for verb, found in nouns.items() if found}


def _is_current(words: Words, pair: Pair) -> bool:
    """Not a thing, and not a curiosity beside its verb, as "obtainment" and "a think" are."""
    noun, verb = words.zipf(pair.noun, "n"), words.zipf(pair.verb, "v")
    is_curiosity = noun < verb - 1.7 if pair.noun == pair.verb else noun < min(verb - 2.3, 2)
    return pair.noun_share > _THING and not is_curiosity


def _as_verb(words: Words, pair: Pair) -> float:
    hyphenated_alike = ("-" in pair.noun) == ("-" in pair.verb)
    return 2 * hyphenated_alike + 0.8 * words.zipf(pair.verb, "v") + 0.7 * math.log10(pair.verb_share + 0.1)


def _as_noun(words: Words, pair: Pair, verbs: dict[str, float]) -> float:
    another_verbs_noun = next(iter(verbs)) != pair.verb
    return (
        0.6 * words.zipf(pair.noun, "n")
        + math.log10(pair.noun_share)
        + math.log10(pair.verb_share + 0.1)
        + 0.15 * bool(_EVENT_ENDING.search(pair.noun))
        - 0.4 * another_verbs_noun
        - 0.25 * pair.noun.endswith("ing")
    )


def _best(scored: dict[str, tuple[float, Pair]]) -> dict[str, float]:
    order = ranked({word: score for word, (score, _) in scored.items()}, most=5)
    return {word: scored[word][1].noun_share for word in order if scored[word][0] > scored[order[0]][0] - 1.7}


class _Pairing:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.verbs = words.common("v")
        self.irregular = {(noun, verb) for noun, verb in (pair.split(">") for pair in _IRREGULAR.split())}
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
            regular = set(by_suffix(noun, _REGULAR)) | {verb for listed, verb in self.irregular if listed == noun}
            linked = {key_of(word) for sense in senses for word, _ in sense.derived}
            glossed = {verb for sense in senses for verb in self._glossed(sense) if _is_base(verb, noun)}
            candidates = {*regular, *by_suffix(noun, _CHANCY), *glossed, *linked} & self.verbs.keys()
            for verb in sorted(candidates):
                if pair := self._pair(noun, senses, verb, verb in regular):
                    yield pair

    def _pair(self, noun: str, senses: dict[Sense, float], verb: str, regular: bool) -> Pair | None:
        irregular = (noun, verb) in self.irregular
        if self._is_quality(noun, verb) or not (regular or _could_derive(noun, verb)):
            return None
        agreement = {sense: 0.8 if irregular else self._agreement(sense, verb) for sense in senses}
        vouched = any(agreement.values())
        if not (vouched or (regular and not _fits_by_chance(noun, verb)) or self._only_converted(noun, verb)):
            return None
        share = self._noun_share(noun, senses, verb, agreement)
        if share < 0.02 or (noun != verb and _AGENT.search(noun) and share < 0.55):
            return None
        named = {synset for s in senses if self._eventness(s) > _THING for _, synset in s.derived}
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
        return next((weight for top, weight in _EVENTNESS if top in ancestors), _THING)


def _is_base(verb: str, noun: str) -> bool:
    """Close enough in form that a mention in the noun's definition shows kinship, as "pursue" does for "pursuit"."""
    stem = max(4, len(verb) - 2)
    return noun[:stem] == verb[:stem] and len(noun) - len(verb) <= 4 and bool(_EVENT_ENDING.search(noun))


def _fits_by_chance(noun: str, verb: str) -> bool:
    """A short verb is inside many nouns: "pass" in "passion", "base" in "basement"."""
    return len(verb) <= (2 if noun.endswith("ing") else 4 if noun.endswith(("ation", "nce")) else 6)


def _could_derive(noun: str, verb: str) -> bool:
    return likeness(noun, verb) >= 0.45 and not _is_other_derivative(noun, verb)


def _is_other_derivative(noun: str, verb: str) -> bool:
    """WordNet links these too: "revolutionize" is made from its noun, and "creativity" names a quality."""
    if noun == verb:
        return False
    made_from_noun = len(verb) > len(noun) and not noun.endswith(("is", "ism", "y", "ice"))
    if made_from_noun and verb.endswith(("ize", "ify", "ate", "eer")):
        return True
    return noun.endswith(("ity", "ness", "ive", "ers", "ings", "able", "-in")) or (
        noun.endswith("ism") and verb[-3:] != "ize"
    )
