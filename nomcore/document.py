"""A document's prose, and where each part of it stands in the source.

Offsets count code points. A "prose" offset is into `Prose.text`, a "source" offset into the file.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

# What an atom reads as: a name that parsers and language models take for a singular noun.
ATOM_TEXT = "Xylo"


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def shifted(self, offset: int) -> "Span":
        return Span(self.start + offset, self.end + offset)

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Kind(Enum):
    TEXT = "text"
    SPACE = "space"  # one prose space for any run of source white space and line prefixes
    ATOM = "atom"  # math, code or a citation that stands as a noun; reads as ATOM_TEXT
    RIDER = "rider"  # a footnote, comment or index tag: invisible, tied to the word before


@dataclass(frozen=True, slots=True)
class Segment:
    prose_span: Span
    source_span: Span
    kind: Kind


@dataclass(frozen=True, slots=True)
class Wrapper:
    """Markup around words, such as emphasis or a link. `open` and `close` are source spans."""

    prose_span: Span
    open: Span
    close: Span
    emphasis: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    """One paragraph, caption, footnote, list item or table cell, as a single line of plain text."""

    text: str
    segments: tuple[Segment, ...]
    wrappers: tuple[Wrapper, ...] = ()
    # Someone else's words, with their quotation marks: they get no hint, and no rewrite alters them.
    quotations: tuple[Span, ...] = ()
    # An offset inside each sentence that a `nomls: ignore` comment exempts.
    ignored: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for a span of the source."""

    start: int
    end: int
    text: str


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end), reverse=True):
        source = source[: edit.start] + edit.text + source[edit.end :]
    return source
