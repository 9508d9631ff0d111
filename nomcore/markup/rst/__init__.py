"""reStructuredText: following the indentation to find the paragraphs that are prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from nomcore.document import Block
from nomcore.markup.blocks import scan_comment, scan_heading
from nomcore.markup.rst.scanner import scan
from nomcore.markup.tables import GRID_BORDER, aligned_cells, grid_cells

_BULLET = re.compile(r"(?:[-*+•‣⁃]|\(?(?:\d+|[a-z#]|[ivx]+)[.)])(?:[ \t]+|$)")
_LABEL = re.compile(r"\.\.[ \t]+\[(?:\d+|#[\w-]*|\*)\](?:[ \t]+|$)|:[^:`\s][^:`]*:(?:[ \t]+|$)")
_DIRECTIVE = re.compile(r"\.\.[ \t]+([\w:.+-]+?)[ ]?::(?:[ \t]+|$)")
_ADORNMENT = re.compile(r"([^\w\s]|_)\1{2,}$")
_GRID = re.compile(GRID_BORDER)
_COLUMNS = re.compile(r"=+(?: +=+)+$")

# Directives whose text may start on their own line, and those that have an argument there. Others hold no prose.
_WITH_TEXT = re.compile(
    "note|warning|tip|hint|important|caution|attention|danger|error|seealso|abstract|table|list-table|highlights"
)
_WITH_ARGUMENT = re.compile(
    r"figure|subfigure|admonition|topic|sidebar|margin|container|compound|only|glossary|hlist|dropdown|tabs?|card"
    r"|version(?:added|changed)|deprecated|(?:prf:|proof:)?(?:theorem|lemma|proof|definition|remark|example|corollary)"
)


@dataclass
class _Body:
    """A list item, footnote, definition or directive, whose lines are indented further than `parent`."""

    parent: int
    indent: int | None = None  # unknown until its second line


def blocks(source: str) -> Iterator[Block]:
    return _Reader(source).blocks()


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        raw = source.split("\n")
        self._starts = list(accumulate((len(line) + 1 for line in raw), initial=0))
        # Two blank lines at the end spare every look ahead a test.
        self._lines = [*(line.strip() for line in raw), "", ""]
        self._margins = [len(line) - len(line.lstrip()) for line in raw]
        self._indents = [
            len(line[:margin].lstrip("\f").expandtabs()) for line, margin in zip(raw, self._margins, strict=True)
        ]
        self._row = 0
        self._in_front_matter = True
        self._bodies = [_Body(-1, 0)]
        self._styles: dict[tuple[str, bool], int] = {}

    def blocks(self) -> Iterator[Block]:
        while self._row < len(self._indents):
            if self._lines[self._row]:
                yield from self._element()
            else:
                self._row += 1

    def _element(self) -> Iterator[Block]:
        row = self._row
        line, below, indent = self._lines[row], self._lines[row + 1], self._indents[row]
        while indent <= self._bodies[-1].parent:
            self._bodies.pop()
        body = self._bodies[-1]
        body.indent = indent if body.indent is None else body.indent
        if indent > body.indent and not _BULLET.match(line) and not line.startswith(".."):
            self._skip_indented(body.indent)  # a block quote
        elif _GRID.match(line):
            yield from grid_cells(self._starts[row], self._take_until_blank(), scan)
        elif _COLUMNS.match(line):
            rule = self._source[self._starts[row] : self._starts[row + 1]]
            yield from aligned_cells(self._starts[row], self._take_simple_table(), rule, scan)
        elif _ADORNMENT.match(line):
            if below and self._lines[row + 2] == line:
                yield self._heading(row + 1, (line[0], True))
            self._row += 3 if below and self._lines[row + 2] == line else 1
        elif (_ADORNMENT.match(below) or (len(line) == 2 and _ADORNMENT.match(below * 2))) and line[:2] != "..":
            yield self._heading(row, (below[0], False))
            self._row += 2
        elif line[0] == ":" and self._in_front_matter and _LABEL.match(line):
            self._skip_indented(indent)
        else:
            self._in_front_matter &= line.startswith("..")
            yield from self._marked_paragraph(line, indent)

    def _marked_paragraph(self, line: str, indent: int) -> Iterator[Block]:
        column = 0
        while marker := _BULLET.match(line, column):
            self._bodies.append(_Body(indent + column, indent + marker.end() if marker.end() < len(line) else None))
            column = marker.end()
        directive = _DIRECTIVE.match(line, column)
        if directive and _WITH_ARGUMENT.fullmatch(directive[1]):
            self._bodies.append(_Body(indent + column))
            self._take_until_blank()
        elif marker := (directive if directive and _WITH_TEXT.fullmatch(directive[1]) else _LABEL.match(line, column)):
            self._bodies.append(_Body(indent + column))
            yield from self._paragraph(marker.end())
            if directive and _LABEL.match(self._lines[self._row]) and self._lines[self._row - 1]:
                self._take_until_blank()  # its options
        elif line.startswith((".. ", "..\t", "__ "), column) or line == "..":
            start = self._starts[self._row]
            is_empty = line == ".." and not self._lines[self._row + 1]
            self._skip_indented(indent + column if not is_empty else len(self._source))
            if not directive:
                yield Block(start, self._source[start : self._starts[self._row]], scan_comment)
        elif line.startswith((">", "| "), column):
            self._take_until_blank()
        else:
            yield from self._paragraph(column)

    def _paragraph(self, column: int) -> Iterator[Block]:
        first, body = self._row, self._bodies[-1]
        self._row += 1
        while (line := self._lines[self._row]) and (indent := self._indents[self._row]) > body.parent:
            if body.indent is None and _LABEL.match(line):
                break  # a directive's options
            body.indent = indent if body.indent is None else body.indent
            if indent > body.indent and self._row == first + 1 and not column:
                self._bodies.append(_Body(body.indent))  # a term and its definition
                break
            self._row += 1
        start = self._starts[first] + self._margins[first] + column
        yield Block(start, self._source[start : self._starts[self._row] - 1], scan)
        if self._lines[self._row - 1].endswith("::") and column < len(self._lines[first]):
            self._row -= 1
            self._skip_indented(self._indents[first] + 3 if body.indent is None else body.indent)

    def _heading(self, row: int, style: tuple[str, bool]) -> Block:
        level = self._styles.setdefault(style, len(self._styles) + 1)
        return Block(self._starts[row] + self._margins[row], self._lines[row], scan_heading(scan, min(level, 9)))

    def _skip_indented(self, indent: int) -> None:
        """Pass this line, and those after it that are blank or indented further than `indent`."""
        self._row += 1
        while self._row < len(self._indents) and (not self._lines[self._row] or self._indents[self._row] > indent):
            self._row += 1

    def _take_until_blank(self) -> str:
        start = self._starts[self._row]
        while self._lines[self._row]:
            self._row += 1
        return self._source[start : self._starts[self._row]]

    def _take_simple_table(self) -> str:
        """It ends at a rule with a blank line after it. Without one, it is half-typed and ends with its paragraph."""
        first = self._row
        for row in range(first + 1, len(self._indents)):
            if _COLUMNS.match(self._lines[row]) and not (self._lines[row - 1] and self._lines[row + 1]):
                if self._lines[row + 1]:
                    break
                self._row = row + 1
                return self._source[self._starts[first] : self._starts[self._row]]
            if _COLUMNS.match(self._lines[row]) and self._lines[row] != self._lines[first]:
                break
        return self._take_until_blank()
