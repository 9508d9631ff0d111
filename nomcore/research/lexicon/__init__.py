"""Compiles the tables of `nomcore.lexicon` (run this package), and trains and scores the classifiers beside it."""

from nomcore.research.lexicon import coverage, event_nouns, lexcomp, perin
from nomcore.research.study import Study


def train(study: Study) -> None:
    event_nouns.train(study)
    lexcomp.train(study)


def evaluate(study: Study) -> str:
    return "\n".join(part.evaluate(study) for part in (coverage, event_nouns, lexcomp, perin))
