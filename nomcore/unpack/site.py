"""The parts of a nominalization: "their | careful | chemical | analysis | of the samples"."""

from dataclasses import dataclass
from typing import ClassVar

from nomcore.document import Span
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
    # The first is the first paper's O.
    complements: tuple[Complement, ...] = ()
