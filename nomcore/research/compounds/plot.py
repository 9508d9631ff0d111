"""Precision against coverage, as the product abstains below a rising confidence."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nomcore.research.compounds.cases import Outcome

# A share of fewer answers than this is noise.
_FEWEST = 15


def plot_coverage(outcomes: Sequence[Outcome], path: Path) -> None:
    from matplotlib.figure import Figure

    offered = sorted((outcome for outcome in outcomes if outcome.confidence), key=lambda outcome: -outcome.confidence)
    counts = np.arange(1, len(offered) + 1)
    coverage = counts[_FEWEST:] / len(outcomes)
    figure = Figure(figsize=(7, 4), dpi=110, layout="constrained")
    axes = figure.subplots()
    for name, hits in {
        "Label": [outcome.right_label for outcome in offered],
        "Word order": [outcome.right_order for outcome in offered],
        "Exact paraphrase": [outcome.exact for outcome in offered],
    }.items():
        precision = (np.cumsum(hits) / counts)[_FEWEST:]
        [line] = axes.plot(coverage, precision)
        axes.text(coverage[-1] + 0.015, precision[-1], name, color=line.get_color(), va="center")
    for threshold in (0.6, 0.4, 0.2):
        place = sum(outcome.confidence >= threshold for outcome in offered) / len(outcomes)
        axes.axvline(place, color="0.6", linewidth=0.8, linestyle=":")
        axes.text(place - 0.008, 0.03, f"confidence ≥ {threshold}", color="0.35", rotation=90, ha="right")
    axes.set(xlim=(0, 1.05), ylim=(0, 1.02), title="Compounds: the default's first reading, cross-validated")
    axes.set(xlabel="Coverage: share of all items that get a reading", ylabel="Precision")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)
