"""What the unpack rules share: which nominalizations may get a hint at all."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from nomcore import lexicon
from nomcore.lexicon.events import event_probability
from nomcore.options import Style
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence
from nomcore.site import Direction
from nomcore.unpack import NounSite, sites
from nomcore.unpack.drafts import Draft, drafts
from nomcore.unpack.frames import Frame, Kind, frame_of
from nomcore.unpack.frames.light_verb import TRIGGERS
from nomcore.unpack.nouns import is_derived, lemma_of
from nomcore.unpack.readings import as_manner, plain_readings
from nomcore.unpack.verbs import verbs

_WORD = re.compile(r"[a-z]+")
_AFTER_NOUN = frozenset(["of", "in", "on", "upon", "between", "among", "to", "that"])
_IDIOM_OPENERS = frozenset(["in", "with", "without", "at", "to", "under", "of"])
# The share of a noun's readings that must agree before a hint goes out unranked.
_CERTAIN = 0.8
# How event-like a noun must be in each place. A light verb or "due to" is itself good evidence.
_MIN_EVENT = {
    Kind.LIGHT_VERB: 0.0,
    Kind.EXISTENTIAL: 0.3,
    Kind.CIRCUMSTANCE: 0.4,
    Kind.PREPOSITION: 0.6,
    Kind.OBJECT: 0.5,
    Kind.SUBJECT: 0.65,
}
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
        if _is_fixed(site) or not (frame := frame_of(site)):
            continue
        site = replace(site, hinted=True)
        plain = (as_manner(site) if frame.supplies_subject else None) or site
        readings = plain_readings(plain, None, frame.supplies_subject)
        fitted = tuple(drafts(plain, frame, readings))
        if fitted or (plain.modifier and not plain.obstructed and verbs(site)):
            is_state = bool(fitted) and fitted[0].reading.clause.copular
            found.append(Phrase(site, frame, fitted, 1.0 if is_state else event_probability(sentence, site.noun)))
    return found


def _is_fixed(site: NounSite) -> bool:
    """Names, back-references and the dictionary's own compounds are as their readers expect them."""
    sentence, noun = site.sentence, site.noun
    if (not noun.text.islower() and noun.i > 0) or site.article in ("this", "that", "these", "those"):
        return True
    before, lemma = sentence.lower_at(noun.i - 1), lemma_of(noun.text)
    # "In relation to" and "without loss of generality" are set phrases: nothing may come before the noun.
    if before in _IDIOM_OPENERS and noun.tag == "NN":
        return True
    after = [sentence.lower_at(noun.i + n) for n in (1, 2)]
    return lexicon.is_compound_term(f"{before} {lemma}") or lexicon.is_compound_term(" ".join([lemma, *after]))


def _is_certain(phrase: Phrase) -> bool:
    if not phrase.drafts or phrase.frame.kind not in (Kind.LIGHT_VERB, Kind.EXISTENTIAL, Kind.CIRCUMSTANCE):
        return False
    best = phrase.drafts[0].reading
    agreeing = {draft.reading for draft in phrase.drafts if draft.reading.order == best.order}
    return sum(reading.confidence for reading in agreeing) >= _CERTAIN
