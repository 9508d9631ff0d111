"""The default policy: a head on grammar alone prunes the pool, and a second ranks the rest with the language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from nomcore.nominalize import context
from nomcore.nominalize.features import all_features, grammar_features
from nomcore.nominalize.generate import Nominal, pool
from nomcore.nominalize.prepositions import with_prepositions
from nomcore.nominalize.site import ClauseSite
from nomcore.rank.head import Choice, Head
from nomcore.rank.policy import Policy, Ranking
from nomcore.rank.scorer import Scorer

WEIGHTS = Path(__file__).parent / "data"
SHORTLIST = 8
_CONTEXT_WORDS = 5


@dataclass(frozen=True)
class Ranker:
    pruner: Head
    chooser: Head

    def save(self) -> None:
        self.pruner.save(WEIGHTS / "pruner.safetensors")
        self.chooser.save(WEIGHTS / "chooser.safetensors")


@cache
def shipped() -> Ranker:
    return Ranker(Head.load(WEIGHTS / "pruner.safetensors"), Head.load(WEIGHTS / "chooser.safetensors"))


def trained_policy(ranker: Callable[[], Ranker] = shipped) -> Policy[ClauseSite, Nominal]:
    def shortlist(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> list[Nominal]:
        scores = ranker().pruner.scores(Choice([grammar_features(site, nominal) for nominal in nominals]))
        return with_fluency(site, [nominals[i] for i in np.argsort(-scores, kind="stable")[:SHORTLIST]], scorer)

    def choose(site: ClauseSite, nominals: Sequence[Nominal], _scorer: Scorer) -> Ranking[Nominal]:
        confidences = ranker().chooser.confidences(Choice([all_features(site, nominal) for nominal in nominals]))
        return sorted(zip(nominals, confidences.tolist(), strict=True), key=lambda pair: -pair[1])

    return Policy(pool=pool, filters=(with_prepositions,), shortlist=shortlist, chooser=choose)


def with_fluency(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> list[Nominal]:
    before, after = context.around(site, _CONTEXT_WORDS, 1)
    texts = [context.original(site), *(context.rewritten(site, nominal) for nominal in nominals)]
    clause, *scores = scorer.log_probabilities([text + after for text in texts], before)
    return [replace(nominal, fluency=score - clause) for nominal, score in zip(nominals, scores, strict=True)]
