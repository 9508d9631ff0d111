"""Offsets to LSP positions and back. No other module knows how editors count."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from lsprotocol.types import Position, Range

from nomcore.document import Span

_LINE_END = re.compile(r"\r\n?|\n")
# The characters that take more than one code unit.
_WIDE = {"utf-8": re.compile(r"[^\x00-\x7f]"), "utf-16": re.compile(r"[\U00010000-\U0010ffff]")}


class Positions:
    """Lines end at CR, LF or CRLF only. A look-up takes logarithmic time, however long its line is."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
        wide = _WIDE.get(encoding)
        self._wide = [found.start() for found in wide.finditer(text)] if wide and not text.isascii() else []
        extras = (len(text[offset].encode()) - 1 if encoding == "utf-8" else 1 for offset in self._wide)
        self._extra_units = [0, *accumulate(extras)]

    def range(self, span: Span) -> Range:
        return Range(self.position(span.start), self.position(span.end))

    def span(self, range: Range) -> Span:
        return Span(*sorted([self.offset(range.start), self.offset(range.end)]))

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset) - 1
        return Position(line, self._units(offset) - self._units(self._line_starts[line]))

    def offset(self, position: Position) -> int:
        """A position past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self._line_starts):
            return len(self._text)
        start = self._line_starts[position.line]
        line_end = _LINE_END.search(self._text, start)
        offsets = range(start, line_end.start() if line_end else len(self._text))
        return start + bisect_left(offsets, self._units(start) + position.character, key=self._units)

    def _units(self, offset: int) -> int:
        return offset + self._extra_units[bisect_left(self._wide, offset)]
