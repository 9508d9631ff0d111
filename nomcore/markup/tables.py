"""Tables whose columns are set by counting characters."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from nomcore.document import Block, Edit, apply_edits
from nomcore.markup.blocks import Scan

MAX_COLUMNS = 64
# Stands for the other cells of a row: white space to a scanner, but nothing that a writer types.
_BLANK = "\x1f"

GRID_BORDER = r"\+[-=:+]{3,}\+[ \t\r]*$"
_GRID_RULE = re.compile(r"\+[-=:]{2,}\+")


def grid_cells(start: int, table: str, scan: Scan) -> Iterator[Block]:
    """The cells of a table drawn with `+`, `-` and `|`."""
    row: list[str] = []
    for line in [*_lines(table), "+--+"]:
        if not _GRID_RULE.search(line):
            row.append(line)
            continue
        if row:
            borders = set.intersection(*({bar.start() for bar in re.finditer(r"\|", text)} for text in row))
            yield from _cells(start, row, [(left + 1, right) for left, right in pairwise(sorted(borders))], scan)
        start += sum(map(len, row)) + len(line)
        row = []


def aligned_cells(start: int, table: str, rule: str, scan: Scan, spaced_rows: bool = False) -> Iterator[Block]:
    """The cells of a table whose columns start where the runs of `rule` do: `=====  =====`.

    With `spaced_rows`, only a blank line or a rule ends a row. Without, so does a line that fills the first column.
    """
    starts = [0, *[run.start() for run in re.finditer(r"\S+", rule)][1:]]
    columns = list(pairwise([*starts, len(table)]))
    row: list[str] = []
    for line in [*_lines(table), ""]:
        is_text = bool(line.strip("=- \t\r\n"))
        if row and (not is_text or (not spaced_rows and line[: columns[0][1]].strip())):
            yield from _cells(start, row, columns, scan)
            start += sum(map(len, row))
            row = []
        if is_text:
            row.append(line)
        else:
            start += len(line)


def fit_to_cell(cell: str, edits: Sequence[Edit]) -> list[Edit] | None:
    """The edits again, one a line and padded, so that no column moves. None where the words do not fit."""
    before, after = cell.split("\n"), apply_edits(cell, edits).split("\n")
    fitted = []
    for start, old, new in zip(accumulate((len(line) + 1 for line in before), initial=0), before, after, strict=False):
        old, new = old.rstrip(_BLANK + "\r"), new.rstrip(_BLANK + "\r")
        if old == new:
            continue
        indent = len(old) - len(old.lstrip(_BLANK + " "))
        room, words = old[indent:], new[indent:].rstrip()
        if new[:indent] != old[:indent] or _BLANK in words or len(words) > max(len(room) - 1, len(room.rstrip())):
            return None
        width = max(len(words), len(room.rstrip()))
        fitted.append(Edit(start + indent, start + indent + width, words.ljust(width)))
    return fitted


def _cells(start: int, row: list[str], columns: list[tuple[int, int]], scan: Scan) -> Iterator[Block]:
    if len(columns) > MAX_COLUMNS:
        return
    for left, right in columns:
        if any(_cuts_a_word(line, left) or _cuts_a_word(line, right) for line in row):
            continue
        text = "".join(_only(line, left, right) for line in row)
        yield Block(start, text, scan, fixed_width=True)


def _cuts_a_word(line: str, column: int) -> bool:
    pair = line[max(0, column - 1) : column + 1]
    return len(pair) == 2 and not any(character.isspace() or character == "|" for character in pair)


def _only(line: str, left: int, right: int) -> str:
    body = line.rstrip("\r\n")
    return (_BLANK * left + body[left:right]).ljust(len(body), _BLANK)[: len(body)] + line[len(body) :]


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)
