"""The head of a noun phrase."""

from dataclasses import dataclass, field

from nomcore.nominalize.site import Oblique, Phrase
from nomcore.pieces import Pieces


@dataclass(frozen=True, kw_only=True)
class Head:
    """A head, with what is left of the clause to place around it."""

    kind: str
    letter: str  # in the paper's word orders
    noun: str
    pieces: Pieces
    plural: bool = False
    determiner: Pieces | None = None  # the head's own; None leaves the place open
    article: str = ""  # the one that it had in the clause
    subject: Phrase | None = None
    object: Phrase | None = None
    obliques: tuple[Oblique, ...] = ()
    adverbs: tuple[Phrase, ...] = ()
    tail: Pieces = ()  # comes last, whatever the order
    evidence: dict[str, float] = field(default_factory=dict)
