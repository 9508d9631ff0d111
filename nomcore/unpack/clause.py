"""One reading of a nominalization: who does what to whom, before tense and voice are chosen."""

from dataclasses import dataclass

from nomcore.pieces import Derive, Pieces


@dataclass(frozen=True)
class Argument:
    pieces: Pieces
    plural: bool = False
    preposition: Pieces = ()

    @property
    def whole(self) -> Pieces:
        return self.preposition + self.pieces


@dataclass(frozen=True, kw_only=True)
class Clause:
    verb: Derive  # the noun's span, and the verb's base form
    subject: Argument | None = None
    object: Argument | None = None  # with a preposition where the verb governs one: "rely on"
    obliques: tuple[Argument, ...] = ()
    adverb: Pieces = ()
    copular: bool = False  # `verb` is an adjective, to follow "be"
    negated: bool = False
    # The conjunction and verb of "collect and transcribe X", and the second half of "collect X and store Y".
    second_verb: tuple[Pieces, Derive] | None = None
    second_clause: "tuple[Pieces, Clause] | None" = None

    @property
    def has_content(self) -> bool:
        """Whether a clause follows the verb: "assume that X", "assess how X"."""
        return any(not part.preposition for part in self.obliques)

    @property
    def has_complement(self) -> bool:
        return self.object is not None or self.has_content

    @property
    def has_direct_object(self) -> bool:
        return self.object is not None and not self.object.preposition


@dataclass(frozen=True)
class Reading:
    clause: Clause
    core: str
    order: str
    confidence: float
