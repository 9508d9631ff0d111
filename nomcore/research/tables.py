"""Figures with their intervals, significance, and Markdown tables."""

from collections.abc import Iterable, Sequence

import numpy as np
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint


def share(hits: Sequence[bool], paper: float | None = None) -> str:
    """A share with Wilson's 95% interval, and then the paper's figure: "0.512 (0.46–0.56) / 0.462"."""
    if not hits:
        return "–"
    low, high = proportion_confint(sum(hits), len(hits), method="wilson")
    return beside(f"{np.mean(hits):.3f} ({low:.2f}–{high:.2f})", paper)


def beside(ours: str, paper: float | None) -> str:
    return ours if paper is None else f"{ours} / {paper:.3f}"


def significance(one: Sequence[bool], other: Sequence[bool]) -> str:
    """The p of McNemar's test, with the continuity correction that the papers use."""
    counts = np.zeros((2, 2))
    np.add.at(counts, (np.array(one, int), np.array(other, int)), 1)
    if not counts[0, 1] + counts[1, 0]:
        return "1"
    return f"{mcnemar(counts, exact=False, correction=True).pvalue:.2g}"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join([f"### {title}", "", *lines, ""])
