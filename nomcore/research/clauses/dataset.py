"""The workbook of Lee, Lim, Webster and Melser (COLING 2022), as published, and our own training sentences."""

import re
from dataclasses import dataclass
from pathlib import Path

import openpyxl

from nomcore.document import Span
from nomcore.nominalize import ClauseSite
from nomcore.nominalize.forms import Overlay
from nomcore.scan import Scanner

WORKBOOK = "COLING2022_Dataset.xlsx"
# Written and labelled by a language model, for the kinds of clause that the workbook has few of.
# No figure is ever measured on them.
_WRITTEN = Path(__file__).parent / "written.txt"

Row = dict[str, str]


@dataclass(frozen=True)
class Item:
    sentence: str
    span: Span
    golds: tuple[str, ...]
    orders: frozenset[str] = frozenset()
    forms: Overlay = Overlay()

    def site(self, scanner: Scanner) -> ClauseSite | None:
        found = scanner.site_at(self.sentence, self.span, "nominalize")
        return found[1] if found and isinstance(found[1], ClauseSite) else None


def read_items(folder: Path) -> list[Item]:
    # An item has a row for each of its gold answers.
    grouped: dict[tuple[str, Span], list[Row]] = {}
    for sheet in openpyxl.load_workbook(folder / WORKBOOK, read_only=True):
        header, *cells = sheet.values
        for values in cells:
            row = {name: " ".join(str(cell or "").split()) for name, cell in zip(header, values, strict=False)}
            if "((" in row.get("Input", "") and "((" in row["Nominalization"]:
                grouped.setdefault(_marked(row["Input"]), []).append(row)
    return [_item(sentence, span, rows) for (sentence, span), rows in grouped.items()]


def written_items() -> list[Item]:
    lines = (line.split(" | ") for line in _WRITTEN.read_text("utf-8").splitlines())
    return [Item(*_marked(sentence), tuple(golds)) for sentence, *golds in lines]


def _marked(text: str) -> tuple[str, Span]:
    """The sentence without its brackets, and the span of what `(( ))` marked."""
    plain = " ".join(re.sub(r"\[\[|\]\]", " ", text).split())
    before, clause, after = re.split(r"\(\( ?| ?\)\)", plain, maxsplit=2)
    return before + clause + re.sub(r"^ (?=[,.;:])", "", after).replace(" , ", ", "), Span(
        len(before), len(before + clause)
    )


def _item(sentence: str, span: Span, rows: list[Row]) -> Item:
    def forms(*columns: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(row[column] for row in rows for column in columns if row.get(column)))

    golds = (gold[span.start : span.end] for gold, span in (_marked(row["Nominalization"]) for row in rows))
    overlay = Overlay(
        forms("referenceN"), forms("referenceAN"), forms("referenceSa"), (forms("referenceO1a"), forms("referenceO2a"))
    )
    orders = frozenset(label.removesuffix("List") for label in forms("Label") if label != "na")
    return Item(sentence, span, tuple(dict.fromkeys(golds)), orders, overlay)
