"""The parts of a nominalization: "their | careful | chemical | analysis | of the samples"."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from nomcore.document import ATOM_TEXT, Span
from nomcore.sentence import Word
from nomcore.site import Direction, Site


@dataclass(frozen=True)
class Complement:
    """A prepositional phrase after the noun."""

    preposition: int
    span: Span  # of the noun phrase that follows the preposition
    head: int


@dataclass(frozen=True, kw_only=True)
class NounSite(Site):
    direction: ClassVar[Direction] = "unpack"

    determiner: int | None = None
    possessor: Span | None = None  # without its 's
    # Adjectives that can only say how: each with its own adverbs, as in "very rapid".
    manner: tuple[Span, ...] = ()
    # The first paper's M, whose role is open: a noun, or an adjective that can stand for one.
    modifier: Span | None = None
    role_asked: bool = False  # the writer's selection starts on a modifier that could name a participant
    negated: bool = False  # by "no" or "non-"
    # The first is the first paper's O. An "of" phrase stays inside the complement that it follows.
    complements: tuple[Complement, ...] = ()
    content: Span | None = None  # "that markets clear", "to leave"
    # The next nominalization of "the collection and transcription of X"; `span` includes it.
    conjunct: "NounSite | None" = None
    # It has a part that no clause can hold, such as a number or a relative clause.
    obstructed: bool = False

    @property
    def noun(self) -> Word:
        return self.sentence[self.head]

    @cached_property
    def first(self) -> Word:
        return self.sentence.within(self.span)[0]

    @cached_property
    def last(self) -> Word:
        return self.sentence.within(self.span)[-1]

    @property
    def article(self) -> str:
        return "" if self.determiner is None else self.sentence[self.determiner].lower

    @property
    def term(self) -> str:
        """The noun with its modifier, or else with its object: the part that could be a technical term."""
        text, noun = self.sentence.text, self.noun
        if before := self.modifier or next(reversed(self.manner), None):
            words = text[before.start : noun.end]
        else:
            words = text[noun.start : self.sentence[self.complements[0].head].end if self.complements else noun.end]
        return noun.text if ATOM_TEXT in words else words

    @property
    def prepositions(self) -> tuple[str, ...]:
        """Those of the complements, or of the conjunct's where the two nouns share them."""
        if self.conjunct and not self.complements:
            return self.conjunct.prepositions
        return tuple(self.sentence[complement.preposition].lower for complement in self.complements)
