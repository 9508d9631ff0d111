"""One reading of a nominalization: who does what to whom, before tense and voice are chosen."""

from dataclasses import dataclass

from nomcore.pieces import Derive, Pieces


@dataclass(frozen=True)
class Argument:
    pieces: Pieces
    plural: bool = False
    preposition: Pieces = ()


@dataclass(frozen=True, kw_only=True)
class Clause:
    verb: Derive  # the noun's span, and the verb's base form
    subject: Argument | None = None
    object: Argument | None = None  # with a preposition where the verb governs one: "rely on"
    obliques: tuple[Argument, ...] = ()
    adverb: Pieces = ()


@dataclass(frozen=True)
class Reading:
    clause: Clause
    core: str
    order: str
    confidence: float
