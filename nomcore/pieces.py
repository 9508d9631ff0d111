"""A rewrite as a list of pieces, which render as plain text for models and as edits for files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from nomcore.document import Span


@dataclass(frozen=True, slots=True)
class Copy:
    """Words of the original, unchanged."""

    span: Span


@dataclass(frozen=True, slots=True)
class Derive:
    """A new form of the word at `span`, which takes over that word's markup."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Insert:
    """A function word or punctuation mark that the original lacks."""

    text: str


@dataclass(frozen=True, slots=True)
class Slot:
    """A word for the masked language model to choose; `text` stands in until it has."""

    kind: Literal["preposition", "determiner", "light-verb"]
    text: str


Piece = Copy | Derive | Insert | Slot
Pieces = tuple[Piece, ...]

_CLINGS_LEFT = re.compile(r"[,.;:!?)\]]|['’]s?(?!\w)")


@dataclass(frozen=True, slots=True)
class Replacement:
    """`pieces` stand where `span` stood. Every piece comes from inside `span`."""

    span: Span
    pieces: Pieces

    def apply(self, text: str) -> str:
        return text[: self.span.start] + render(self.pieces, text) + text[self.span.end :]

    def shifted(self, offset: int) -> "Replacement":
        pieces = tuple(
            replace(piece, span=piece.span.shifted(offset)) if isinstance(piece, Copy | Derive) else piece
            for piece in self.pieces
        )
        return Replacement(self.span.shifted(offset), pieces)

    def dropped(self, text: str) -> list[str]:
        """The words of the original that no piece copies or derives from."""
        kept = [piece.span for piece in self.pieces if isinstance(piece, Copy | Derive)]
        words = re.compile(r"\w+").finditer(text, *self.span)
        return [word[0] for word in words if not any(span.overlaps(Span(*word.span())) for span in kept)]


def text_of(piece: Piece, text: str) -> str:
    return piece.span.of(text) if isinstance(piece, Copy) else piece.text


def spaced(pieces: Sequence[Piece], text: str) -> Iterator[tuple[bool, Piece]]:
    """Each piece that has any text, and whether a space goes before it."""
    previous: Piece | None = None
    for piece in pieces:
        if text_of(piece, text):
            yield previous is not None and not _touch(previous, piece, text), piece
            previous = piece


def render(pieces: Sequence[Piece], text: str) -> str:
    return "".join(" " * space + text_of(piece, text) for space, piece in spaced(pieces, text))


def _touch(left: Piece, right: Piece, text: str) -> bool:
    if isinstance(left, Copy | Derive) and isinstance(right, Copy | Derive):
        if left.span.end == right.span.start:
            return True
        if left.span.end + 1 == right.span.start and text[left.span.end] == " ":
            return False
    return text_of(left, text)[-1] in "([" or bool(_CLINGS_LEFT.match(text_of(right, text)))
