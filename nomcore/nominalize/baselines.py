"""The four systems of the COLING paper (section 4), over the same generators as the default."""

from collections.abc import Callable, Sequence

from nomcore.models.store import ModelError
from nomcore.nominalize import context
from nomcore.nominalize.generate import Nominal, pool
from nomcore.nominalize.prepositions import with_best_preposition
from nomcore.nominalize.ranker import with_fluency
from nomcore.nominalize.site import ClauseSite
from nomcore.rank.head import softmax
from nomcore.rank.policy import Policy, Ranking, Step
from nomcore.rank.scorer import Scorer

Pairs = Sequence[tuple[str, str]]
_PAPERS_HEADS = ("verb", "quality", "object", "subject", "adjective", "lack", "non", "infinitive")
_FINALISTS = 2


def entailment_pairs(site: ClauseSite, nominals: Sequence[Nominal]) -> list[tuple[str, str]]:
    before, after = context.around(site, 2, 3)
    return [(before + context.original(site) + after, before + context.rewritten(site, n) + after) for n in nominals]


def _papers_edits(_site: ClauseSite, nominals: Sequence[Nominal], _scorer: Scorer) -> Sequence[Nominal]:
    """The paper takes its nouns from WordNet alone."""
    return [n for n in nominals if n.head.kind in _PAPERS_HEADS or n.head.evidence.get("noun listed")] or nominals


def _majority(_site: ClauseSite, nominals: Sequence[Nominal], _scorer: Scorer) -> list[Nominal]:
    """The clause's own order, with the subject as a genitive."""
    return [
        nominal
        for nominal in nominals
        if all(a.placement.form == ("genitive" if a.role == "S" else "after") for a in nominal.arguments)
    ]


def _best_of_each_order(_site: ClauseSite, nominals: Sequence[Nominal], _scorer: Scorer) -> list[Nominal]:
    return list({nominal.order: nominal for nominal in sorted(nominals, key=lambda n: n.fluency)}.values())


def _most_entailed(model: Callable[[Scorer, Pairs], list[float]]) -> Step[ClauseSite, Nominal]:
    def shortlist(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> list[Nominal]:
        scores = model(scorer, entailment_pairs(site, nominals))
        return [nominals[i] for i in sorted(range(len(nominals)), key=lambda i: -scores[i])[:_FINALISTS]]

    return shortlist


def _tuned(scorer: Scorer, pairs: Pairs) -> list[float]:
    if not hasattr(scorer, "tuned_entailment"):
        raise ModelError("This scorer has no fine-tuned entailment model. Choose another policy.")
    return list(scorer.tuned_entailment(pairs))


def _most_fluent(_site: ClauseSite, nominals: Sequence[Nominal], _scorer: Scorer) -> Ranking[Nominal]:
    shares = softmax([nominal.fluency for nominal in nominals]).tolist()
    return sorted(zip(nominals, shares, strict=True), key=lambda pair: -pair[1])


_SCORED = (_papers_edits, with_best_preposition, with_fluency)
BASELINES: dict[str, Policy[ClauseSite, Nominal]] = {
    "majority": Policy(pool=pool, filters=(_majority, *_SCORED), chooser=_most_fluent),
    "lm": Policy(pool=pool, filters=_SCORED, chooser=_most_fluent),
    "pre-trained-te": Policy(
        pool=pool,
        filters=(*_SCORED, _best_of_each_order),
        shortlist=_most_entailed(lambda scorer, pairs: scorer.entailment(pairs)),
        chooser=_most_fluent,
    ),
    "fine-tuned-te": Policy(
        pool=pool, filters=(*_SCORED, _best_of_each_order), shortlist=_most_entailed(_tuned), chooser=_most_fluent
    ),
}
