"""The COLING 2022 paper's Table 5, and the default ranker on the same data."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.ranker import shipped
from nomcore.rank.policy import Ranking
from nomcore.research.clauses.dataset import read_items
from nomcore.research.clauses.metrics import Verdict, judge
from nomcore.research.clauses.training import Case, cases_of, held_out_rankings, trained_ranker
from nomcore.research.study import Study
from nomcore.research.tables import share, significance, table

# Word order, POS and nominalization accuracy.
_PAPER = {
    ("Gold", "majority"): (0.467, 0.429, 0.376),
    ("Gold", "lm"): (0.586, 0.536, 0.476),
    ("Gold", "pre-trained-te"): (0.639, 0.524, 0.439),
    ("Gold", "fine-tuned-te"): (0.812, 0.743, 0.630),
    ("Auto", "majority"): (0.429, 0.395, 0.323),
    ("Auto", "lm"): (0.514, 0.476, 0.389),
    ("Auto", "pre-trained-te"): (0.586, 0.470, 0.326),
    ("Auto", "fine-tuned-te"): (0.724, 0.655, 0.511),
}


def sentences(folder: Path) -> list[str]:
    return [item.sentence for item in read_items(folder)]


def evaluate(study: Study) -> str:
    from nomcore.research.clauses.reproduction import baseline_verdicts

    items = read_items(study.folder)
    cases = cases_of(items, study)
    rankings = held_out_rankings(cases, study)
    default = [judge(c.item, c.site, [n for n, _ in ranking]) for c, ranking in zip(cases, rankings, strict=True)]
    missed = [Verdict()] * (len(items) - len(cases))
    systems = baseline_verdicts(study, cases) | {("Auto", "default"): default}
    rows = [_row(system, verdicts + missed, default + missed) for system, verdicts in systems.items()]
    header = ["Setting", "Policy", "Word order", "POS", "Exact", "p against default"]
    reach = [
        ["In the pool", share([any(case.pool.right) for case in cases] + [False] * len(missed))],
        ["In the top 3", share([verdict.top_three for verdict in default + missed])],
    ]
    return "\n".join(
        [
            table(f"Clauses: COLING Table 5, {len(items)} items (ours with 95% interval / paper)", header, rows),
            table("Clauses: where the default has a gold answer", ["", "Share"], reach),
            table(
                "Clauses: precision against coverage",
                ["Coverage", "Exact", "Mean confidence"],
                _coverage(cases, rankings),
            ),
        ]
    )


def train(study: Study) -> None:
    from nomcore.research.clauses.reproduction import training_pairs
    from nomcore.research.clauses.tuning import Tuner

    cases = cases_of(read_items(study.folder), study)
    trained_ranker(cases, study).save()
    Tuner(study).save([pair for case in cases for pair in training_pairs(case, study.scorer)])


def _row(system: tuple[str, str], verdicts: Sequence[Verdict], default: Sequence[Verdict]) -> list[str]:
    columns = zip(list(zip(*verdicts, strict=True))[:3], _PAPER.get(system, (None,) * 3), strict=True)
    p = significance([v.exact for v in verdicts], [v.exact for v in default])
    return [*system, *(share(hits, paper) for hits, paper in columns), "" if system[1] == "default" else p]


def _coverage(cases: Sequence[Case], rankings: Sequence[Ranking[Nominal]]) -> list[list[str]]:
    """How often the first answer is right, where only the most confident are given."""
    firsts = [(r[0][1], case.is_right(r[0][0])) for case, r in zip(cases, rankings, strict=True) if r]
    shares, hits = zip(*sorted(firsts, reverse=True), strict=True)
    confidences = shipped().chooser.calibrated(np.array(shares))
    counts = {part: round(part * len(hits)) for part in (0.25, 0.5, 0.75, 1)}
    return [[f"{part:.0%}", share(hits[:count]), f"{confidences[:count].mean():.2f}"] for part, count in counts.items()]
