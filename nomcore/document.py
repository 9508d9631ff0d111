"""A document's prose, and where each part of it stands in the source.

Offsets count code points. A "prose" offset is into `Prose.text`, a "source" offset into the file.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from nomcore.markup.builder import Builder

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
    TEXT = "text"  # character for character where both spans are equally long, and else indivisible
    SPACE = "space"  # one prose space for any run of source white space and line comments
    ATOM = "atom"  # math, code or a citation that stands as a noun; reads as ATOM_TEXT
    DISPLAY = "display"  # an atom set on lines of its own, which no word may cross
    RIDER = "rider"  # a footnote, comment or index tag: invisible, tied to the word before


class Segment(NamedTuple):
    prose_span: Span
    source_span: Span
    kind: Kind
    wrappers: tuple[int, ...] = ()  # those around it, outermost first, as indexes into `Prose.wrappers`


class Wrapper(NamedTuple):
    """Markup around words, such as emphasis or a link.

    `open` and `close` are source spans; one is empty where that end lies outside this prose.
    """

    prose_span: Span
    open: Span
    close: Span
    emphasis: bool = False


class Block(NamedTuple):
    """A stretch of the source that can be read on its own, so that what it holds can be cached by its text."""

    start: int
    text: str
    scan: "Callable[[Builder], None]"
    fixed_width: bool = False  # a table cell, with the other cells of its row blanked out of `text`


class Prose(NamedTuple):
    """One paragraph, caption, footnote, list item or table cell, as a single line of plain text.

    The source spans of its segments and wrappers count from `block.start`.
    """

    text: str
    segments: tuple[Segment, ...]
    wrappers: tuple[Wrapper, ...]
    # Someone else's words, with their quotation marks: they get no hint, and no rewrite alters them.
    quotations: tuple[Span, ...]
    # An offset inside each sentence that a `nomls: ignore` comment exempts.
    ignored: tuple[int, ...]
    block: Block


class Heading(NamedTuple):
    title: str
    level: int  # smaller is higher up
    start: int


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for a span of the source."""

    start: int
    end: int
    text: str


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        parts += source[position : edit.start], edit.text
        position = edit.end
    return "".join(parts) + source[position:]
