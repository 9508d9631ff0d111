"""The parts of a clause, and how it sits in its sentence: "because | the river | often | floods | the fields"."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from nomcore.document import Span
from nomcore.pieces import Pieces
from nomcore.sentence import Word
from nomcore.site import Direction, Site

Words = tuple[Word, ...]
FrameKind = Literal[
    "cause", "concession", "time", "condition", "circumstance",  # a change of conjunction
    "fact", "complement", "manner", "gerund", "infinitive",  # a place that takes a noun phrase as well
    "deixis", "consequence",  # a clause that the next one refers to
    "bare",
]  # fmt: skip
# Here an adjective is news about any such thing: "found a strong effect", "with a small sample".
INDEFINITE_FRAMES = ("complement", "circumstance")


def span_of(words: Words) -> Span:
    return Span(words[0].start, words[-1].end)


@dataclass(frozen=True)
class Phrase:
    words: Words
    head: Word

    @property
    def span(self) -> Span:
        return span_of(self.words)

    @property
    def front(self) -> Words:
        """The words before the head."""
        return self.words[: self.words.index(self.head)]

    @property
    def back(self) -> Words:
        return self.words[self.words.index(self.head) + 1 :]


@dataclass(frozen=True)
class Oblique:
    """What can follow a noun as it follows a verb: "in 1914", "the next day", "to sign the treaty"."""

    phrase: Phrase
    preposition: Pieces = ()


@dataclass(frozen=True, kw_only=True)
class Clause:
    """A passive is read as its active form: its subject is the `object`, and its agent the `subject`."""

    words: Words
    verb: Word
    lemma: str
    twin: Words = ()  # "and analysed", in "collected and analysed the data"
    particle: Word | None = None
    auxiliaries: Words = ()
    negation: Word | None = None
    passive: bool = False
    subject: Phrase | None = None
    object: Phrase | None = None
    attribute: Phrase | None = None  # the adjective after a copula
    adverbs: tuple[Phrase, ...] = ()
    obliques: tuple[Oblique, ...] = ()

    @property
    def topic(self) -> Phrase | None:
        """The grammatical subject."""
        return self.object if self.passive else self.subject

    @property
    def modal(self) -> Word | None:
        return next((word for word in self.auxiliaries if word.tag == "MD"), None)

    @property
    def first_verb(self) -> Word:
        return (*self.auxiliaries, self.verb)[0]

    @property
    def past(self) -> bool:
        return self.first_verb.tag in ("VBD", "VBN")

    @property
    def stative(self) -> bool:
        return bool(self.attribute) or self.lemma in ("be", "have", "lack")


@dataclass(frozen=True)
class Frame:
    """A noun phrase fits as `lead`, itself and `close`, in place of `span`. With no span, none fits."""

    kind: FrameKind
    span: Span | None = None
    lead: Pieces = ()
    close: Pieces = ()
    agreeing: Word | None = None  # the verb that the noun phrase becomes the subject of


@dataclass(frozen=True)
class Conjunct:
    joiner: Word
    clause: Clause


@dataclass(frozen=True, kw_only=True)
class ClauseSite(Site):
    direction: ClassVar[Direction] = "nominalize"

    clause: Clause
    frame: Frame
    conjuncts: tuple[Conjunct, ...] = ()  # "because exports fell | and the currency weakened"
    spare_words: int = 0  # how much longer than the clause a hinted rewrite may be
