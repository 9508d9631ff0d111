"""Org: cutting a file into paragraphs, headlines and captions."""

import re
from collections.abc import Iterator

from nomcore.document import Block
from nomcore.markup.blocks import scan_heading
from nomcore.markup.latex.embedded import ENVIRONMENT
from nomcore.markup.org.scanner import scan, scan_inline
from nomcore.markup.tables import GRID_BORDER, grid_cells

_STRUCTURE = re.compile(
    rf"""^(?:(?P<stars>\*++)[ \t]+(?P<title>.*)
    |[ \t]*+(?:
        (?P<blank>[^\S\n]*+$)
      | (?i:\#\+begin_(?P<opaque>src|example|export|comment|quote|verse|latex|html|equation|align|verbatim))\b.*
      | (?i:\#\+caption(?:\[[^]\n]*\])?:)(?P<caption>.*)
      | :(?P<drawer>[\w-]++):[ \t\r]*$
      | (?P<grid>{GRID_BORDER}(?:\n[ \t]*[+|].*)+)
      | (?P<environment>{ENVIRONMENT})
      | (?:\#\+(?!(?i:index:))|:(?=\s)|:[\w-]++:|-{{5}}|(?:CLOCK|SCHEDULED|DEADLINE|CLOSED):).*
    ))""",
    re.VERBOSE | re.MULTILINE,
)
_HEADLINE = re.compile(r"^(\*++)[ \t]", re.MULTILINE)
_NOT_EXPORTED = re.compile(r"^(?:[A-Z]+\s+)?(?:\[#\w\]\s+)?COMMENT\b|:(?:noexport|ARCHIVE):")
_TAGS = re.compile(r"(?<=\s):[\w@#%:]++\s*$")
_DRAWER_EDGE = re.compile(r"^(?:\*++[ \t]|[ \t]*:(?:(?P<end>END)|[\w-]++):[ \t\r]*$)", re.MULTILINE | re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"^(?:\*++[ \t]|[^\S\n]*$)|\Z", re.MULTILINE)


def blocks(source: str) -> Iterator[Block]:
    start = position = 0
    while position <= len(source) and (line := _STRUCTURE.search(source, position)):
        position = line.end() + (line.end() == line.start())
        if line["environment"] and not line["environment_name"].startswith(("fig", "tab", "quot")):
            continue  # a formula, around which a sentence may run
        if start < line.start():
            yield Block(start, source[start : line.start()], scan)
        if line["stars"] and _NOT_EXPORTED.search(line["title"]):
            position = _subtree_end(source, position, len(line["stars"]))
        elif line["stars"]:
            title = _TAGS.sub("", line["title"])
            yield Block(line.start("title"), title, scan_heading(scan_inline, min(len(line["stars"]), 9)))
        elif line["caption"]:
            yield Block(line.start("caption"), line["caption"], scan_inline)
        elif line["grid"]:
            yield from grid_cells(line.start(), line[0], scan_inline)
        elif line["opaque"]:
            edge = re.compile(rf"^(?:\*++[ \t]|[ \t]*#\+(?:begin|(?P<end>end))_{line['opaque']}\b.*)", re.I | re.M)
            position = _region_end(source, position, edge)
        elif line["drawer"] and line["drawer"].upper() != "END":
            position = _region_end(source, position, _DRAWER_EDGE)
        start = position
    if start < len(source):
        yield Block(start, source[start:], scan)


def _region_end(source: str, position: int, edge: re.Pattern[str]) -> int:
    """A block or drawer that is not closed before the next headline, or the next of its kind, hides one paragraph."""
    found = edge.search(source, position)
    if found and found["end"]:
        return found.end()
    paragraph_end = _PARAGRAPH_END.search(source, position + 1)
    return paragraph_end.start() if paragraph_end else len(source)


def _subtree_end(source: str, position: int, level: int) -> int:
    following = (headline.start() for headline in _HEADLINE.finditer(source, position) if len(headline[1]) <= level)
    return next(following, len(source))
