"""The nominalizations of a sentence that may get a hint at all."""

from dataclasses import dataclass, replace
from functools import lru_cache

from nomcore import lexicon
from nomcore.grammar.words import word_set
from nomcore.lexicon.events import event_probability
from nomcore.sentence import Sentence
from nomcore.unpack import NounSite, sites
from nomcore.unpack.drafts import Draft, drafts
from nomcore.unpack.frames import Frame, Kind, Trust, frame_of
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.readings import as_manner, plain_readings
from nomcore.unpack.verbs import SCALAR_VERBS, prepositions_of, relatedness, verbs

_IDIOM_OPENERS = frozenset(["in", "with", "without", "at", "to", "under", "of"])
# The least share of a noun's uses that name its verb's event.
RELATED = dict.fromkeys(Kind, 0.36) | {Kind.SUBJECT: 0.42}
_RELATED_IF_EVIDENT = 0.15
# How event-like a noun must be in each place. A light verb or "due to" is itself good evidence.
MIN_EVENT = {
    Kind.LIGHT_VERB: 0.3,
    Kind.EXISTENTIAL: 0.3,
    Kind.CIRCUMSTANCE: 0.6,
    Kind.PREPOSITION: 0.75,
    Kind.OBJECT: 0.7,
    Kind.SUBJECT: 0.8,
    Kind.MODAL: 0.7,
}
STYLE_SHIFT = {"plain": -0.1, "balanced": 0.0, "formal": 0.2}
_DEEDS = word_set("collapse control design release retreat review study support survey transfer use")
_UNWILLED = word_set("fear involve know lack lose need own possess require suffer")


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


@lru_cache(maxsize=16)
def phrases(sentence: Sentence) -> list[Phrase]:
    found = []
    for site in sites(sentence):
        if not (frame := frame_of(site)) or _names_a_thing(site, frame) or _is_fixed(site, frame):
            continue
        site = replace(site, hinted=True)
        plain = (as_manner(site) if frame.fixes_roles else None) or site
        readings = plain_readings(plain, None, frame.supplies_subject)
        fitted = tuple(drafts(plain, frame, readings))
        if fitted or (plain.modifier and not plain.obstructed and verbs(site)):
            is_state = bool(fitted) and fitted[0].reading.clause.copular
            found.append(Phrase(site, frame, fitted, 1.0 if is_state else _eventfulness(site, frame, fitted)))
    return found


def _names_a_thing(site: NounSite, frame: Frame) -> bool:
    """A quick test that spares most nouns the work of drafting. A quality is no event, but can become a clause."""
    is_quality = bool(lexicon.adjectives_of(lemma_of(site.noun.text))) or site.noun.lower in ("absence", "lack")
    least = MIN_EVENT[frame.kind] + min(STYLE_SHIFT.values())
    return not is_quality and event_probability(site.sentence, site.noun) < least


def _eventfulness(site: NounSite, frame: Frame, fitted: tuple[Draft, ...]) -> float:
    """The chance that the noun names its verb's event here; 0 where the verb would give the wrong sense."""
    noun = lemma_of(site.noun.text)
    verb = fitted[0].reading.clause.verb.text if fitted else verbs(site)[0][0]
    # "A rise in X" and "the effect of X on Y" show their sense by their prepositions.
    is_placed = bool(set(site.prepositions) & {*prepositions_of(verb), *["in"] * (verb in SCALAR_VERBS)})
    is_light = frame.kind in (Kind.LIGHT_VERB, Kind.MODAL) and any(draft.trust is Trust.FULL for draft in fitted)
    is_evident = is_placed or is_light
    # So does a second noun of action beside it: "the collection and transcription of X".
    if not site.conjunct and relatedness(noun, verb) < (_RELATED_IF_EVIDENT if is_evident else RELATED[frame.kind]):
        return 0.0
    # A gerund makes a deed of what only befalls its subject.
    if verb in _UNWILLED and fitted and not fitted[0].reading.clause.subject and frame.kind is not Kind.LIGHT_VERB:
        return 0.0
    # A noun that is spelt like its verb mostly names a thing: "make a list", "the details of the model".
    if noun == verb and not (is_placed or verb in SCALAR_VERBS or verb in _DEEDS or site.content):
        return 0.0
    # So does a plural, unless a light verb or its prepositions say otherwise.
    has_parties = is_placed and (verb in SCALAR_VERBS or site.prepositions[0] in ("of", "between"))
    if site.noun.tag == "NNS" and not (has_parties or frame.kind in (Kind.LIGHT_VERB, Kind.EXISTENTIAL)):
        return 0.0
    event = event_probability(site.sentence, site.noun)
    return event**3 if noun == verb and not is_evident else event


def _is_fixed(site: NounSite, frame: Frame) -> bool:
    """Names, back-references and the dictionary's own compounds are as their readers expect them."""
    sentence, noun = site.sentence, site.noun
    if (not noun.text.islower() and noun.i > 0) or site.article in ("this", "that", "these", "those"):
        return True
    # "For any choice of X" ranges over things.
    if site.article == "any" and frame.kind is not Kind.LIGHT_VERB:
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
    # WordNet also lists "rapid growth", which only says how much.
    is_graded = bool(site.manner) and not SCALAR_VERBS.isdisjoint(lexicon.verbs_of(lemma)[:1])
    is_compound = not is_graded and lexicon.is_compound_term(f"{before} {lemma}")
    return is_compound or lexicon.is_compound_term(" ".join([lemma, *after]))
