"""Running each system over the items."""

from collections.abc import Callable, Sequence

from nomcore import unpack
from nomcore.research.compounds.cases import Case, Outcome, outcome
from nomcore.research.compounds.dataset import read_items
from nomcore.research.compounds.training import Trainer
from nomcore.research.folds import FOLDS
from nomcore.research.lexicon import perin
from nomcore.research.study import Study, progress
from nomcore.unpack.compound import POLICIES, CompoundPolicy, ranker, readings
from nomcore.unpack.compound.baselines import limited_to
from nomcore.unpack.frames import frame_of
from nomcore.unpack.readings import as_manner

PolicyOf = Callable[[Case], CompoundPolicy]


def baselines(study: Study) -> dict[str, PolicyOf]:
    """The rows of the paper's Table 4. All+AMR needs the authors' recorded graphs beside the workbook."""
    systems: dict[str, PolicyOf] = {
        "Word Frequency": lambda _: POLICIES["word-frequency"],
        "Majority": lambda _: POLICIES["majority"],
        "All": lambda _: POLICIES["all"],
        "All+LexComp": lambda _: POLICIES["lexcomp"],
    }
    if (study.folder / "perin.jsonl").exists():
        systems["All+AMR"] = _replaying_amr(study)
    return {**systems, "Gold": lambda case: POLICIES[f"gold-{case.item.label}"]}


def cross_validated(trainer: Trainer) -> PolicyOf:
    policies = [ranker.policy(trainer.heads(held_out=fold)) for fold in range(FOLDS)]
    return lambda case: policies[case.fold]


def run(study: Study, cases: Sequence[Case], name: str, policy_of: PolicyOf) -> list[Outcome]:
    """An item in which the product finds no phrase counts as wrong."""
    outcomes = []
    for case in progress(cases, name):
        if case.site is None:
            outcomes.append(outcome(case.item, None, []))
        elif _is_left_to_the_policy(case.site):
            # Fitting the readings into the sentence would change neither their order nor their wording.
            outcomes.append(outcome(case.item, *readings(case.site, study.scorer, policy_of(case))))
        else:
            answer = unpack.answer(case.site, study.scorer, policy_of(case))
            outcomes.append(outcome(case.item, answer.label, answer.suggestions))
    return outcomes


def _is_left_to_the_policy(site: unpack.NounSite) -> bool:
    frame = frame_of(site)
    return bool(site.modifier) and not (frame and frame.fixes_roles and as_manner(site))


def _replaying_amr(study: Study) -> PolicyOf:
    is_noun = dict(zip(read_items(study.folder), perin.replay(study).values(), strict=True))
    return lambda case: limited_to("noun") if is_noun[case.item] else limited_to("adverb", "nil")
