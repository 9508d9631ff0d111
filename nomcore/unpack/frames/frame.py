"""How a nominalization sits in its sentence, and so what shape its clause must take."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from nomcore.document import Span
from nomcore.grammar.words import word_set
from nomcore.lexicon import class_share
from nomcore.pieces import Copy, Pieces, Replacement
from nomcore.sentence import Sentence, Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.site import NounSite

# Each further way to word one reading weighs this much less than the one before.
_NEXT_WORDING = 0.5
_WRITINGS = word_set("appendix article book chapter dissertation paper part report section subsection thesis")


class Kind(Enum):
    LIGHT_VERB = auto()
    EXISTENTIAL = auto()
    CIRCUMSTANCE = auto()  # cause, concession, time, condition, means or purpose
    PREPOSITION = auto()
    OBJECT = auto()
    SUBJECT = auto()
    MODAL = auto()  # subject of "is necessary" or "is possible"


class Trust(Enum):
    """How far the place alone shows that a rewrite is right.

    The value is the least fluency gain, in nats, that the language model must find before it is offered unasked.
    """

    FULL = -6.0
    FAIR = -3.5
    LOW = -2.7
    NONE = math.inf


@dataclass(frozen=True)
class Fit:
    replacement: Replacement
    weight: float
    trust: Trust


@dataclass(frozen=True)
class Frame:
    kind: Kind
    trigger: Span  # the words that hold the phrase in its place: "due to", "performed"
    fit: Callable[[Clause], Iterable[Fit]]
    supplies_subject: bool = False

    @property
    def fixes_roles(self) -> bool:
        """Whether the place leaves an adjective before the noun nothing to say but how."""
        return self.kind in (Kind.LIGHT_VERB, Kind.EXISTENTIAL, Kind.MODAL)


def fits(
    span: Span,
    wordings: Iterable[Pieces],
    before: Pieces = (),
    after: Pieces = (),
    weight: float = 1,
    trust: Trust = Trust.FAIR,
) -> Iterator[Fit]:
    for n, pieces in enumerate(wordings):
        yield Fit(Replacement(span, before + pieces + after), weight * _NEXT_WORDING**n, trust)


def copied(sentence: Sentence, after: Word, before: Word) -> Pieces:
    """The words strictly between two words."""
    words = sentence.words[after.i + 1 : before.i]
    return (Copy(Span(words[0].start, words[-1].end)),) if words else ()


def is_closed(site: NounSite) -> bool:
    """Whether the phrase certainly ends where it seems to, so that a verb can go after its object."""
    sentence, following = site.sentence, site.last.i + 1
    if following == len(sentence) or sentence[following].text in (".", ";", ":", ")", "?", "!"):
        return True
    if sentence[following].text != ",":
        return False
    after_comma = sentence[min(following + 1, len(sentence) - 1)]
    describes = after_comma.tag in ("WDT", "WP", "WP$", "WRB") or after_comma.lower in ("such", "including", "namely")
    phrase = {word.i for word in sentence.within(site.span)}
    continues = any(word.head in phrase and word.pos != "PUNCT" for word in sentence.words[following:])
    return not describes and not continues


def is_agent(sentence: Sentence, word: Word | None) -> bool:
    """Whether the word names someone who can act on purpose."""
    if word is None:
        return False
    if word.pos == "PRON":
        return word.lower in ("i", "we", "you", "he", "she", "they", "one", "who")
    return word.pos == "PROPN" or class_share(word.lemma, "person", "group") > 0.6


def is_writing(sentence: Sentence, word: Word | None) -> bool:
    """Whether the word names the text itself or a part of it, which can be said to describe or discuss."""
    return word is not None and (word.lemma in _WRITINGS or sentence.lower_at(word.i - 1) in _WRITINGS)


def subject_of(sentence: Sentence, verb: Word) -> Word | None:
    """The verb's own subject, or the one that it shares with the verb before."""
    for owner in [verb, *sentence.ancestors(verb)]:
        if subject := sentence.child(owner, "nsubj", "nsubjpass"):
            return subject
        if owner.dep not in ("conj", "xcomp"):
            break
    return None


def shares_object(sentence: Sentence, verb: Word) -> bool:
    """In "we designed and performed an analysis", the first verb would lose its object."""
    return verb.i > 1 and sentence[verb.i - 1].pos in ("CCONJ", "PUNCT") and sentence[verb.i - 2].pos == "VERB"


def trust_in_deed(clause: Clause) -> Trust:
    """ "The use of" is always a deed, and so common that the language model prefers it to "using"."""
    return Trust.FULL if clause.verb.text == "use" else Trust.FAIR
