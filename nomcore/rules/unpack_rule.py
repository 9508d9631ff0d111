"""What the unpack rules share: which nominalizations may get a hint at all."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from nomcore import lexicon
from nomcore.grammar.words import word_set
from nomcore.lexicon.events import event_probability
from nomcore.options import Style
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence
from nomcore.site import Direction
from nomcore.unpack import NounSite, sites
from nomcore.unpack.drafts import Draft, drafts
from nomcore.unpack.frames import Frame, Kind, Trust, frame_of
from nomcore.unpack.frames.light_verb import TRIGGERS
from nomcore.unpack.nouns import is_derived, lemma_of
from nomcore.unpack.readings import as_manner, plain_readings
from nomcore.unpack.verbs import SCALAR_VERBS, prepositions_of, relatedness, verbs

_WORD = re.compile(r"[a-z]+")
_AFTER_NOUN = frozenset(["of", "in", "on", "upon", "between", "among", "to", "that"])
_IDIOM_OPENERS = frozenset(["in", "with", "without", "at", "to", "under", "of"])
# The share of a noun's readings that must agree before a hint goes out unranked.
_CERTAIN = 0.8
# How event-like a noun must be in each place. A light verb or "due to" is itself good evidence.
_MIN_EVENT = {
    Kind.LIGHT_VERB: 0.3,
    Kind.EXISTENTIAL: 0.3,
    Kind.CIRCUMSTANCE: 0.6,
    Kind.PREPOSITION: 0.75,
    Kind.OBJECT: 0.7,
    Kind.SUBJECT: 0.8,
}
# The least share of a noun's uses that name its verb's event.
_RELATED = dict.fromkeys(Kind, 0.36) | {Kind.SUBJECT: 0.42}
_RELATED_IF_EVIDENT = 0.15
_UNWILLED = word_set("fear know lack lose need own possess require suffer")
_STYLE_SHIFT = {"plain": -0.1, "balanced": 0.0, "formal": 0.2}


@dataclass(frozen=True)
class Phrase:
    """A nominalization that is no term, name or idiom, in a place where a verb could stand."""

    site: NounSite
    frame: Frame
    drafts: tuple[Draft, ...]  # empty where the modifier's role is for the models to decide
    event: float

    @property
    def noun(self) -> str:
        return self.site.noun.lower

    @property
    def verb(self) -> str:
        return self.drafts[0].reading.clause.verb.text if self.drafts else verbs(self.site)[0][0]

    @property
    def trigger(self) -> str:
        return self.frame.trigger.of(self.site.sentence.text).lower()


class UnpackRule(Rule):
    direction: ClassVar[Direction] = "unpack"

    def may_match(self, text: str) -> bool:
        return _may_hold_phrase(text)

    def flags(self, sentence: Sentence, style: Style) -> Iterator[Flag]:
        for phrase in _phrases(sentence):
            if phrase.event >= _MIN_EVENT[phrase.frame.kind] + _STYLE_SHIFT[style] and self.matches(phrase, style):
                yield Flag(phrase.site, self.message(phrase), needs_models=not _is_certain(phrase))

    @abstractmethod
    def matches(self, phrase: Phrase, style: Style) -> bool: ...

    @abstractmethod
    def message(self, phrase: Phrase) -> str: ...


@lru_cache(maxsize=64)
def _may_hold_phrase(text: str) -> bool:
    words = _WORD.findall(text.lower())
    return any(is_derived(word) and _could_be_placed(words, n) for n, word in enumerate(words) if len(word) > 2)


def _could_be_placed(words: list[str], n: int) -> bool:
    following = words[n + 1] if n + 1 < len(words) else ""
    if following == "of" or (following in _AFTER_NOUN and _is_plainly_a_noun(words, n)):
        return True
    return _is_plainly_a_noun(words, n) and (
        following in ("was", "is") or any(_lemma(word) in TRIGGERS for word in words[max(0, n - 5) : n])
    )


def _is_plainly_a_noun(words: list[str], n: int) -> bool:
    lemma = lemma_of(words[n])
    return lemma not in lexicon.verbs_of(lemma) or any(
        word in ("a", "an", "the", "no", "its", "their", "our", "s") for word in words[max(0, n - 3) : n]
    )


@lru_cache(maxsize=65536)
def _lemma(word: str) -> str:
    from lemminflect import getAllLemmas

    return str(getAllLemmas(word, "VERB").get("VERB", (word,))[0])


@lru_cache(maxsize=16)
def _phrases(sentence: Sentence) -> list[Phrase]:
    found = []
    for site in sites(sentence):
        if not (frame := frame_of(site)) or _is_fixed(site, frame):
            continue
        site = replace(site, hinted=True)
        plain = (as_manner(site) if frame.fixes_roles else None) or site
        readings = plain_readings(plain, None, frame.supplies_subject)
        fitted = tuple(drafts(plain, frame, readings))
        if fitted or (plain.modifier and not plain.obstructed and verbs(site)):
            is_state = bool(fitted) and fitted[0].reading.clause.copular
            found.append(Phrase(site, frame, fitted, 1.0 if is_state else _eventfulness(site, frame, fitted)))
    return found


def _eventfulness(site: NounSite, frame: Frame, fitted: tuple[Draft, ...]) -> float:
    """The chance that the noun names its verb's event here; 0 where the verb would give the wrong sense."""
    noun = lemma_of(site.noun.text)
    verb = fitted[0].reading.clause.verb.text if fitted else verbs(site)[0][0]
    # "A rise in X" and "the effect of X on Y" show their sense by their prepositions.
    is_evident = bool(set(site.prepositions) & {*prepositions_of(verb), *["in"] * (verb in SCALAR_VERBS)})
    is_evident |= frame.kind in (Kind.LIGHT_VERB, Kind.SUBJECT) and any(draft.trust is Trust.FULL for draft in fitted)
    # So does a second noun of action beside it: "the collection and transcription of X".
    if not site.conjunct and relatedness(noun, verb) < (_RELATED_IF_EVIDENT if is_evident else _RELATED[frame.kind]):
        return 0.0
    # A gerund makes a deed of what only befalls its subject.
    if verb in _UNWILLED and fitted and not fitted[0].reading.clause.subject and frame.kind is not Kind.LIGHT_VERB:
        return 0.0
    event = event_probability(site.sentence, site.noun)
    # A noun that is spelt like its verb has many senses: "by the feel of it".
    return event**3 if noun == verb and not is_evident else event


def _is_fixed(site: NounSite, frame: Frame) -> bool:
    """Names, back-references and the dictionary's own compounds are as their readers expect them."""
    sentence, noun = site.sentence, site.noun
    if (not noun.text.islower() and noun.i > 0) or site.article in ("this", "that", "these", "those"):
        return True
    before, lemma = sentence.lower_at(noun.i - 1), lemma_of(noun.text)
    # "In relation to" and "without loss of generality" are set phrases: nothing may come before the noun.
    is_short = lemma in lexicon.verbs_of(lemma) and lemma != "use" and sentence[noun.i - 1].pos == "ADP"
    if (before in _IDIOM_OPENERS or is_short) and noun.tag == "NN" and frame.kind is not Kind.LIGHT_VERB:
        return True
    # In "the challenge of measuring X", the action is already a verb.
    if site.prepositions[:1] == ("of",) and site.complements and sentence[site.head + 2].dep == "pcomp":
        return True
    after = [sentence.lower_at(noun.i + n) for n in (1, 2)]
    return lexicon.is_compound_term(f"{before} {lemma}") or lexicon.is_compound_term(" ".join([lemma, *after]))


def _is_certain(phrase: Phrase) -> bool:
    if not phrase.drafts or phrase.frame.kind not in (Kind.LIGHT_VERB, Kind.EXISTENTIAL, Kind.CIRCUMSTANCE):
        return False
    best = phrase.drafts[0].reading
    agreeing = {draft.reading for draft in phrase.drafts if draft.reading.order == best.order}
    return sum(reading.confidence for reading in agreeing) >= _CERTAIN
