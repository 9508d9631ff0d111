"""The rows of the result, as Markdown."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = None


def markdown(rows: Iterable[Row]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = (f"| {row.work} | {row.measured} | {row.target} | {verdicts[row.met]} |" for row in rows)
    return "\n".join(["| Work | Measured | Target | Met |", "|---|---|---|---|", *lines])
