"""The compiled tables: one line a word, a tab, then its entries, best first, as `entry:weight|entry:weight`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def table(name: str) -> dict[str, str]:
    """Rows stay unparsed until they are asked for, which keeps loading to a few milliseconds."""
    lines = (DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return {word: row for word, _, row in (line.partition("\t") for line in lines)}


def entries(name: str, word: str) -> dict[str, float]:
    row = table(name).get(word)
    pairs = (entry.rpartition(":") for entry in row.split("|")) if row else ()
    return {entry: float(weight) for entry, _, weight in pairs}


def row_of(weights: Mapping[str, float]) -> str:
    return "|".join(f"{entry}:{round(weight, 2):g}" for entry, weight in weights.items())


def write(name: str, rows: Mapping[str, str]) -> None:
    lines = (f"{word}\t{row}".rstrip("\t") + "\n" for word, row in sorted(rows.items()))
    (DATA / f"{name}.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")
    table.cache_clear()
