"""The workbook of Lee, Lim and Webster (NAACL 2022), as published."""

import re
from dataclasses import dataclass
from pathlib import Path

import openpyxl

from nomcore.document import Span
from nomcore.site import Label

WORKBOOK = "AutoNAACL2022.xlsx"
_CLAUSE_COLUMNS = ("arg0", "baseV", "arg1", "PP", "adverb")

Row = dict[str, str]


@dataclass(frozen=True)
class Item:
    sentence: str
    span: Span
    label: Label
    orders: frozenset[str]  # empty for nil, as is `golds`
    golds: tuple[str, ...]


def read_items(folder: Path) -> list[Item]:
    header, *cells = openpyxl.load_workbook(folder / WORKBOOK, read_only=True).worksheets[0].values
    rows = [{name: _cleaned(cell) for name, cell in zip(header, row, strict=False)} for row in cells]
    # An item has a row for each of its gold answers.
    grouped: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        if row.get("sentence"):
            grouped.setdefault((row["sentence"], row["originalPattern"]), []).append(row)
    return [_item(group) for group in grouped.values()]


def _cleaned(cell: object) -> str:
    return "" if cell in (None, "X") else " ".join(str(cell).split())


def _item(rows: list[Row]) -> Item:
    first = rows[0]
    label: Label = (
        "noun" if first["adj/noun-label"] in ("arg0", "arg1", "PP") else "adverb" if first["adverb"] else "nil"
    )
    answers = [] if label == "nil" else rows
    golds = (" ".join(filter(None, (row[column] for column in _CLAUSE_COLUMNS))) for row in answers)
    orders = frozenset(map(_order, answers))
    return Item(first["sentence"], _located(first), label, orders, tuple(dict.fromkeys(golds)))


def _order(row: Row) -> str:
    """One row has an adverb but the order of a nil item."""
    order = row["goldAnswerType"]
    return order if "N" not in order else "OVB" if row["arg0"] else "VOB"


def _located(row: Row) -> Span:
    """The workbook's copy of a phrase can differ from the sentence in case, hyphens, a plural or an article."""
    words = map(re.escape, re.findall(r"\w+|\S", row["originalPattern"]))
    found = re.search(r"s?[\s-]*(?:the )?".join(words), row["sentence"], re.IGNORECASE)
    if not found:
        raise ValueError(f"{WORKBOOK}: the phrase {row['originalPattern']!r} is not in its sentence")
    return Span(*found.span())
