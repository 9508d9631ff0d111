"""Compound nominalization to clause: Lee, Lim and Webster (NAACL 2022)."""

from pathlib import Path

from nomcore.research.compounds import report, systems
from nomcore.research.compounds.cases import read_cases
from nomcore.research.compounds.dataset import read_items
from nomcore.research.compounds.plot import plot_coverage
from nomcore.research.compounds.training import Trainer
from nomcore.research.study import CACHE, Study


def sentences(folder: Path) -> list[str]:
    return [item.sentence for item in read_items(folder)]


def train(study: Study) -> None:
    Trainer(study, read_cases(study)).heads().save()


def evaluate(study: Study) -> str:
    cases = read_cases(study)
    policies = {**systems.baselines(study), report.DEFAULT: systems.cross_validated(Trainer(study, cases))}
    results = {name: systems.run(study, cases, name, policy_of) for name, policy_of in policies.items()}
    plot = CACHE / "compounds-coverage.png"
    plot_coverage(results[report.DEFAULT], plot)
    tables = [
        report.pool_coverage(cases),
        report.labels(cases, results),
        report.paraphrases(results),
        *(report.confusion(cases, name, results[name]) for name in ("All+AMR", report.DEFAULT) if name in results),
        report.differences(results),
        report.calibration(results[report.DEFAULT]),
    ]
    return "\n".join([*tables, f"Precision against coverage: {plot}\n"])
