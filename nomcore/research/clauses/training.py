"""Training the default ranker's two heads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nomcore.nominalize import ClauseSite
from nomcore.nominalize.features import all_features, grammar_features
from nomcore.nominalize.generate import Nominal, pool
from nomcore.nominalize.prepositions import with_prepositions
from nomcore.nominalize.ranker import Ranker, trained_policy
from nomcore.nominalize.suggest import distinct
from nomcore.pieces import render
from nomcore.rank.head import Choice, Head
from nomcore.rank.policy import Ranking
from nomcore.rank.scorer import Scorer
from nomcore.research.clauses.dataset import Item, written_items
from nomcore.research.folds import FOLDS
from nomcore.research.matching import matches
from nomcore.research.softmax import Example, calibrate, fit
from nomcore.research.study import Study, progress
from nomcore.scan import Scanner

_PRUNER_L2 = 2.0
_CHOOSER_L2 = 4.0


@dataclass(frozen=True)
class Case:
    item: Item
    site: ClauseSite
    pool: Example

    def is_right(self, nominal: Nominal) -> bool:
        return matches(render(nominal.pieces, self.site.sentence.text), self.item.golds)


def cases_of(items: Sequence[Item], study: Study) -> list[Case]:
    """Leaves out an item in whose marked words the parser finds no clause."""
    scanner = Scanner(study.parser)
    located = ((item, item.site(scanner)) for item in progress(items, "Filling prepositions"))
    return [_case_of(item, site, study.scorer) for item, site in located if site]


def held_out_rankings(cases: Sequence[Case], study: Study) -> list[Ranking[Nominal]]:
    """Each case's ranking by heads that saw no sentence of its fold. Confidences are not yet calibrated."""
    written = cases_of(written_items(), study)
    rankings: dict[int, Ranking[Nominal]] = {}
    for fold in progress(range(FOLDS), "Cross-validating"):
        held_out = [i for i, case in enumerate(cases) if study.folds[case.item.sentence] == fold]
        ranker = _fit_ranker([*(case for i, case in enumerate(cases) if i not in held_out), *written], study.scorer)
        policy = trained_policy(lambda ranker=ranker: ranker)  # type: ignore[misc]
        rankings |= {i: distinct(cases[i].site, policy.rank(cases[i].site, study.scorer)) for i in held_out}
    return [rankings[i] for i in range(len(cases))]


def trained_ranker(cases: Sequence[Case], study: Study) -> Ranker:
    ranker = _fit_ranker([*cases, *cases_of(written_items(), study)], study.scorer)
    rankings = zip(cases, held_out_rankings(cases, study), strict=True)
    outcomes = [(share, case.is_right(nominal)) for case, ranking in rankings for nominal, share in ranking]
    return replace(ranker, chooser=calibrate(ranker.chooser, *zip(*outcomes, strict=True)))


def _case_of(item: Item, site: ClauseSite, scorer: Scorer) -> Case:
    nominals = with_prepositions(site, pool(site), scorer)
    case = Case(item, site, Example(Choice([grammar_features(site, nominal) for nominal in nominals]), ()))
    return replace(case, pool=replace(case.pool, right=[case.is_right(nominal) for nominal in nominals]))


def _fit_ranker(cases: Sequence[Case], scorer: Scorer) -> Ranker:
    pruner = fit([case.pool for case in cases], _PRUNER_L2)
    policy = trained_policy(lambda: Ranker(pruner, Head({}, {})))
    examples = []
    for case in progress(cases, "Scoring shortlists"):
        shortlist = policy.shortlisted(case.site, scorer)
        choice = Choice([all_features(case.site, nominal) for nominal in shortlist])
        examples.append(Example(choice, [case.is_right(nominal) for nominal in shortlist]))
    return Ranker(pruner, fit(examples, _CHOOSER_L2))
