"""Markdown, with the additions of Pandoc, Quarto and R Markdown: cutting a file into blocks that parse apart."""

import re
from collections.abc import Iterator

from nomcore.document import Block, Span
from nomcore.markup.blocks import paragraphs
from nomcore.markup.latex.embedded import ENVIRONMENT
from nomcore.markup.markdown.extensions import COMMENT, FOREIGN, HTML_BLOCK
from nomcore.markup.markdown.scanner import scan, scan_cell
from nomcore.markup.tables import GRID_BORDER, aligned_cells, grid_cells

_TOKEN = re.compile(
    r"\n(?:(?P<boundary>(?:[^\S\n]*+\n)*[^\S\n]*+(?=\n\S))"
    r"|(?P<indent>[ ]{0,3})(?P<fence>```++(?=[^`\n]*$)|~~~++)"
    rf"|(?P<division>:::++)(?=[^\n]*(?:{FOREIGN}|quot|epigraph|hidden)))"
    rf"|{COMMENT}|{HTML_BLOCK}|{ENVIRONMENT}",
    re.MULTILINE,
)
_FENCE = re.compile(r"\n[ ]{0,3}(```++|~~~++|:::++)([^\n]*)")
# After a blank line, front matter goes on with a key or an indented line. If prose follows, it is half-typed.
_METADATA = re.compile(
    r"\s*+(?:(---|\+\+\+)[ \t\r]*\n(?![^\S\n]*\n)"
    r"(?:[^\S\n]*+\S.*\n|[^\S\n]*+\n(?=[\s#\[.+-]|[\w.-]+[ ]?[:=]))*?(?:\1|\.\.\.)[ \t\r]*$|(?:%.*\n)+)",
    re.MULTILINE,
)
_LATER_METADATA = re.compile(r"---[ \t\r]*\n[\w-]+:.*\n(?:[^\S\n]*+\S.*+\n)*?(?:---|\.\.\.)[ \t\r]*$", re.MULTILINE)

_GRID = re.compile(rf"^[ \t]*{GRID_BORDER}(?:\n[ \t]*[+|].*)+", re.MULTILINE)
_COLUMNS = r"[ ]*-{2,}+(?:[ ]++-{2,}+)++[ \r]*$"
_SIMPLE_TABLE = re.compile(rf"(?:.*\n)?(?P<rule>{_COLUMNS})(?:\n[^\S\n]*+\S.*+)+", re.MULTILINE)
_MULTILINE_TABLE = re.compile(
    rf"(?:[ ]*-{{5,}}+[ \r]*\n(?:[^\S\n]*+\S.*+\n){{1,9}}?)?(?P<rule>{_COLUMNS})\n(?:(?![ ]*--).*\n)++[ ]*--[- \r]*$",
    re.MULTILINE,
)


def blocks(source: str) -> Iterator[Block]:
    table_end = 0
    for start, end in _parts(source):
        start = max(start, table_end)
        for table in _tables(source, start, end) if source.find("--", start, end) >= 0 else ():
            yield Block(start, source[start : table.start()], scan)
            if table.re is _GRID:
                yield from grid_cells(table.start(), table[0], scan_cell)
            else:
                spaced_rows = table.re is _MULTILINE_TABLE
                yield from aligned_cells(table.start(), table[0], table["rule"], scan_cell, spaced_rows)
            start = table_end = table.end()
        if start < end and not _LATER_METADATA.fullmatch(source, start, end):
            yield Block(start, source[start:end], scan)


def _tables(source: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Pandoc's fixed-width tables. A multiline table may reach past `end`."""
    table_end = start
    for paragraph in paragraphs(source, start, end):
        if paragraph.start >= table_end and (
            table := _GRID.search(source, *paragraph)
            or _MULTILINE_TABLE.match(source, paragraph.start)
            or _SIMPLE_TABLE.match(source, *paragraph)
        ):
            yield table
            table_end = table.end()


def _parts(source: str) -> Iterator[Span]:
    """Cut before each unindented paragraph, and leave out front matter and unindented code."""
    metadata = _METADATA.match(source)
    start = position = metadata.end() if metadata else 0
    # With a line end in front, every line starts after one; a token's start is then its line's start in the source.
    text = "\n" + source
    while token := _TOKEN.search(text, position):
        position = token.end()
        if token["boundary"] is not None:
            yield Span(start, max(start, token.start() - 1))
            start = position
        elif fence := token["fence"] or token["division"]:
            end = _fence_end(text, position, fence)
            position = end or position
            if end and not token["indent"]:
                yield Span(start, max(start, token.start() - 1))
                start = end
    yield Span(start, len(source))


def _fence_end(text: str, position: int, fence: str) -> int | None:
    """None for a half-typed fence: one that no other closes, or that is followed by the start of another."""
    for other in _FENCE.finditer(text, position):
        if other[1].startswith(fence):
            return None if other[2].strip() else other.end()
    return None
