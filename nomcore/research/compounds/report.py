"""The first paper's Tables 4 and 5, with our figures before the paper's."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from nomcore.research.compounds.cases import Case, Outcome
from nomcore.research.compounds.lessons import right_candidates
from nomcore.research.tables import beside, share, significance, table
from nomcore.site import Label

Results = Mapping[str, Sequence[Outcome]]

DEFAULT = "Default"
_LABELS: tuple[Label, ...] = ("noun", "adverb", "nil")
# P, R, F1, binary accuracy, 3-way accuracy, word order, paraphrase.
_TABLE_4: dict[str, Sequence[float | None]] = {
    "Word Frequency": (0.686, 0.911, 0.783, 0.660, 0.645, 0.384, 0.275),
    "Majority": (0.673, 1.000, 0.804, 0.673, 0.673, 0.376, 0.264),
    "All": (0.743, 0.873, 0.802, 0.711, 0.671, 0.416, 0.318),
    "All+LexComp": (0.752, 0.859, 0.802, 0.715, 0.675, 0.424, 0.333),
    "All+AMR": (0.784, 0.932, 0.852, 0.782, 0.744, 0.462, 0.347),
    "Gold": (1, 1, 1, 1, 1, 0.704, 0.591),
}
_TABLE_5 = ((345, 13, 12), (17, 24, 8), (78, 13, 40))
_COMPARED = (("All", "Majority"), ("All+LexComp", "All"), ("All+AMR", "All"), ("All+AMR", "All+LexComp"))
_CONFIDENCE_BINS = (0.0, 0.2, 0.4, 0.6, 1.0)


def pool_coverage(cases: Sequence[Case]) -> str:
    found = {
        case.item: bool((compound := case.compound) and right_candidates(compound, case.item))
        for case in cases
        if case.item.label != "nil"
    }
    rows = [["A modifier is found", len(cases), share([case.compound is not None for case in cases])]]
    rows += [["The gold paraphrase is in the pool (nil aside)", len(found), share(list(found.values()))]]
    return table("Compounds: the pool", ["", "Items", "Share"], rows)


def labels(cases: Sequence[Case], results: Results) -> str:
    gold = np.array([case.item.label == "noun" for case in cases])
    rows = []
    for name, outcomes in results.items():
        paper = _TABLE_4.get(name, [None] * 7)
        said = np.array([outcome.label == "noun" for outcome in outcomes])
        f1 = beside(f"{2 * np.sum(said & gold) / (said.sum() + gold.sum()):.3f}", paper[2])
        precision, recall = share(gold[said].tolist(), paper[0]), share(said[gold].tolist(), paper[1])
        rows.append([name, precision, recall, f1, share((said == gold).tolist(), paper[3])])
    return table("Compounds: noun against non-noun (NAACL Table 4)", ["System", "P", "R", "F1", "Accuracy"], rows)


def paraphrases(results: Results) -> str:
    rows = [
        [name, *map(share, _hits(outcomes), [*_TABLE_4.get(name, [None] * 7)[4:], None])]
        for name, outcomes in results.items()
    ]
    header = ["System", "3-way label", "Word order", "Paraphrase", "In top 3"]
    return table("Compounds: label and paraphrase (NAACL Table 4)", header, rows)


def confusion(cases: Sequence[Case], name: str, outcomes: Sequence[Outcome]) -> str:
    pairs = [(case.item.label, outcome.label) for case, outcome in zip(cases, outcomes, strict=True)]
    rows = []
    for gold, paper in zip(_LABELS, _TABLE_5, strict=True):
        counts = [pairs.count((gold, said)) for said in _LABELS]
        cells = [f"{ours} / {theirs}" for ours, theirs in zip(counts, paper, strict=True)]
        rows.append([gold, *(cells if name == "All+AMR" else counts), pairs.count((gold, None))])
    header = ["Gold", *(f"Said {label}" for label in _LABELS), "No label"]
    return table(f"Compounds: labels of {name} (NAACL Table 5)", header, rows)


def differences(results: Results) -> str:
    pairs = [*_COMPARED, *((DEFAULT, name) for name in results if name not in (DEFAULT, "Gold"))]
    rows = [
        [f"{one} against {other}", *map(significance, _hits(results[one]), _hits(results[other]))]
        for one, other in pairs
        if one in results and other in results
    ]
    return table("Compounds: McNemar's p", ["Systems", "3-way label", "Word order", "Paraphrase", "In top 3"], rows)


def calibration(outcomes: Sequence[Outcome]) -> str:
    rows = []
    for low, high in pairwise(_CONFIDENCE_BINS):
        if inside := [outcome for outcome in outcomes if low < outcome.confidence <= high]:
            mean = np.mean([outcome.confidence for outcome in inside])
            _, ordered, exact, _ = _hits(inside)
            rows.append([f"{low}–{high}", len(inside), f"{mean:.2f}", share(exact), share(ordered)])
    header = ["Confidence", "Items", "Mean confidence", "Paraphrase", "Word order"]
    return table("Compounds: confidence of the default's first reading", header, rows)


def _hits(outcomes: Sequence[Outcome]) -> list[list[bool]]:
    return [
        [getattr(outcome, figure) for outcome in outcomes]
        for figure in ("right_label", "right_order", "exact", "in_top_three")
    ]
