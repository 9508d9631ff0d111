"""Plain text, whose only markup is its layout."""

import re
from collections import Counter
from collections.abc import Iterator

from nomcore.document import Block, Span
from nomcore.markup.blocks import paragraphs
from nomcore.markup.builder import Builder
from nomcore.markup.tables import GRID_BORDER, grid_cells

_MAX_HEADING_LENGTH = 70
# No writer wraps lines this long, so each is a paragraph.
_UNWRAPPED_LINE = re.compile(r"^[^\n]{200,}+(?:(?<=[.!?])|(?<=[.!?]\r))\n", re.MULTILINE)

_GRID = re.compile(rf"[ \t]*{GRID_BORDER}", re.MULTILINE)
_COLUMN_GAP = re.compile(r"(?<=[^\s.!?])  ++(?=\S)|(?<=[.!?])   ++(?=\S)|(?<=\s)\|(?=\s)")
_CELL = re.compile(r"[^\s|](?:[^\s|]| (?=[^\s|]))*+(?: +(?= |\|))?")

_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(
    r"\s*+(?:(?P<quote>>)|(?P<rule>([-=*_~#+])(?: ?\3){2,}\s*$)|(?P<hashes>#{1,6})[ \t](?!\s*nomls:)"
    r"|(?P<bullet>[-*+•◦▪‣·][ \t])|(?P<number>(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)]|\[\d{1,3}\]|–)[ \t]))"
)
_SECTION_NUMBER = re.compile(r"\s*(?:Chapter\s|\d+((?:\.\d+)*))")
_STARTS_SENTENCE = re.compile(
    r"\s*(?:We|I|They|It|He|She|There|This|These)(?:\s[a-z]|$)|\s*(?:The|An?|Our)\s[a-z].*ed$"
)
_RUNS_ON = re.compile(
    r"(?:[,;(–—-]|\b(?:an?|the|of|in|on|at|to|by|for|from|with|as|and|or|but|that|than|is|are|was|were))$"
)
_STOP = re.compile(r"""[.!?:]["'”’)\]]*$""")
_INLINE = re.compile(
    r"(?P<comment>(?:\[|<!--[ \t]*|(?:[#%]|//)[ \t]*)?nomls:[ \t]*(?:ignore|off|on)\b(?:\]|[ \t]*-->)?)"
    r"|(?P<cell>(?<=\S)\t++(?=[A-Z\d]))"
)


def blocks(source: str) -> Iterator[Block]:
    for paragraph in paragraphs(source):
        text = paragraph.of(source)
        if _GRID.match(text):
            yield from grid_cells(paragraph.start, text, _scan_cell)
        elif ("  " in text or "|" in text) and _has_columns(text):
            yield from _table(paragraph.start, text)
        else:
            start = 0
            for line in _UNWRAPPED_LINE.finditer(text) if len(text) > 2000 else ():
                yield Block(paragraph.start + start, text[start : line.end()], scan)
                start = line.end()
            yield Block(paragraph.start + start, text[start:], scan)


def scan(out: Builder) -> None:
    source = out.source
    lines = [Span(*line.span()) for line in _LINE.finditer(source)]
    reported, previous, in_list = 0, "", False
    for line, following in zip(lines, [*lines[1:], Span(0, 0)], strict=False):
        text = line.of(source).rstrip()
        is_new = not previous or bool(_STOP.search(previous[-5:]))
        marker = _MARKER.match(text)
        if marker and marker["number"] and not (is_new or in_list):
            marker = None
        if (marker and marker["hashes"]) or (is_new and _is_heading(text, following.of(source), marker)):
            _running_text(out, reported, line.start)
            out.enter_heading(line.start, _level(text, marker))
            _running_text(out, line.start + (marker.end() if marker and marker["hashes"] else 0), line.end)
            out.leave()
            reported, text = line.end, ""
        elif marker:
            _running_text(out, reported, line.start)
            out.end()
            in_list = not (marker["quote"] or marker["rule"])
            reported, text = (line.start + marker.end(), text) if in_list else (line.end, "")
        previous = text
    _running_text(out, reported, len(source))


def _is_heading(line: str, following: str, marker: re.Match[str] | None) -> bool:
    """A short line without a full stop that is underlined, or is followed by a new sentence."""
    if len(line) > _MAX_HEADING_LENGTH or "nomls:" in line or (marker and not marker["number"]):
        return False
    if line.endswith((".", ":", '."', ".”")) or not line.strip():
        return False
    if (below := _MARKER.match(following)) and below["rule"]:
        return True
    if _STARTS_SENTENCE.match(line, marker.end() if marker else 0) or _RUNS_ON.search(line) or _STOP.search(line):
        return False
    if not following.strip():
        return not marker and bool(_SECTION_NUMBER.match(line) or line.istitle() or line.isupper())
    is_short = len(line) < 40 or len(line) + len(following.split()[0]) < 0.8 * len(following)
    return following.lstrip()[0].isupper() and is_short


def _level(line: str, marker: re.Match[str] | None) -> int:
    if marker and marker["hashes"]:
        return len(marker["hashes"])
    number = _SECTION_NUMBER.match(line)
    return 1 + (number[1] or "").count(".") if number else 1


def _running_text(out: Builder, start: int, end: int) -> None:
    has_any = out.source.find("nomls:", start, end) >= 0 or out.source.find("\t", start, end) >= 0
    for found in _INLINE.finditer(out.source, start, end) if has_any else ():
        out.text(start, found.start())
        if found["comment"]:
            out.comment(*found.span())
        else:
            out.end()
        start = found.end()
    out.text(start, end)


def _scan_cell(out: Builder) -> None:
    for paragraph in paragraphs(out.source):
        _running_text(out, *paragraph)
        out.end()


def _has_columns(text: str) -> bool:
    """Whether most lines have a gap that ends in the same column."""
    lines = text.strip("\r\n").split("\n")
    columns: Counter[int] = Counter()
    for line in lines:
        marker = _MARKER.match(line)
        columns.update(gap.end() for gap in _COLUMN_GAP.finditer(line, marker.end() if marker else 0))
    return max(columns.values(), default=0) >= max(2, len(lines) / 2) or text.startswith("|")


def _table(start: int, text: str) -> Iterator[Block]:
    for line in _LINE.finditer(text):
        row_end = line.start() + len(line[0].rstrip())
        for cell in _CELL.finditer(text, line.start(), row_end):
            yield Block(start + cell.start(), cell[0], _scan_cell, fixed_width=cell.end() < row_end)
