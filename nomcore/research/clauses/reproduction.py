"""The paper's four systems, in its Gold and Auto settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from nomcore.nominalize import ClauseSite
from nomcore.nominalize.baselines import BASELINES, entailment_pairs
from nomcore.nominalize.generate import Nominal, pool
from nomcore.rank.policy import Policy
from nomcore.rank.scorer import Scorer
from nomcore.research.clauses.metrics import Verdict, has_gold_order, judge
from nomcore.research.clauses.training import Case
from nomcore.research.clauses.tuning import Labelled, Pair, Tuner
from nomcore.research.folds import FOLDS
from nomcore.research.study import Study, progress

SETTINGS = ("Gold", "Auto")


class _WithTunedScores:
    """A scorer whose fine-tuned model never saw the item that it is asked about."""

    def __init__(self, scorer: Scorer, scores: Mapping[Pair, float]) -> None:
        self._scorer, self._scores = scorer, scores

    def __getattr__(self, name: str) -> Any:
        return getattr(self._scorer, name)

    def tuned_entailment(self, pairs: Sequence[Pair]) -> list[float]:
        return [self._scores[pair] for pair in pairs]


def baseline_verdicts(study: Study, cases: Sequence[Case]) -> dict[tuple[str, str], list[Verdict]]:
    """By setting and policy."""
    scorer = cast(Scorer, _WithTunedScores(study.scorer, _cross_validated_scores(study, cases)))

    def verdict(case: Case, setting: str, name: str) -> Verdict:
        ranking = _policy(case, setting, name).rank(case.site, scorer)
        return judge(case.item, case.site, [nominal for nominal, _ in ranking])

    return {
        (setting, name): [verdict(case, setting, name) for case in progress(cases, f"{setting} {name}")]
        for setting in SETTINGS
        for name in BASELINES
    }


def training_pairs(case: Case, scorer: Scorer) -> Labelled:
    """The gold outputs are entailed, and the most fluent candidate of each other word order is neutral."""
    scored = _policy(case, "Gold", "lm").shortlisted(case.site, scorer)
    right = [nominal for nominal in scored if case.is_right(nominal)]
    wrong = [
        n for n in _finalists(case, "Gold", scorer) if n not in right and not has_gold_order(case.item, case.site, n)
    ]
    return list(
        zip(entailment_pairs(case.site, right + wrong), [True] * len(right) + [False] * len(wrong), strict=True)
    )


def _policy(case: Case, setting: str, name: str) -> Policy[ClauseSite, Nominal]:
    return (
        replace(BASELINES[name], pool=partial(pool, overlay=case.item.forms)) if setting == "Gold" else BASELINES[name]
    )


def _finalists(case: Case, setting: str, scorer: Scorer) -> Sequence[Nominal]:
    return replace(_policy(case, setting, "fine-tuned-te"), shortlist=None).shortlisted(case.site, scorer)


def _cross_validated_scores(study: Study, cases: Sequence[Case]) -> dict[Pair, float]:
    def asked(case: Case) -> Iterator[Pair]:
        for setting in SETTINGS:
            yield from entailment_pairs(case.site, _finalists(case, setting, study.scorer))

    examples = [
        (study.folds[case.item.sentence], training_pairs(case, study.scorer), list(asked(case)))
        for case in progress(cases, "Scoring pools")
    ]
    tuner = Tuner(study)
    scores: dict[Pair, float] = {}
    for fold in progress(range(FOLDS), "Fine-tuning"):
        training = [pair for own, labelled, _ in examples if own != fold for pair in labelled]
        held_out = dict.fromkeys(pair for own, _, pairs in examples if own == fold for pair in pairs)
        scores |= tuner.held_out_scores(training, list(held_out))
    return scores
