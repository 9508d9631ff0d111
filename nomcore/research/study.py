"""What every evaluation and every trainer is given."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from nomcore.models.store import ModelSources, cache_folder, fetch
from nomcore.parse import Parser
from nomcore.rank.scorer import Scorer
from nomcore.research.cached_scorer import CachedScorer

T = TypeVar("T")
CACHE = cache_folder() / "research"


@dataclass(frozen=True)
class Study:
    folder: Path  # holds the authors' workbooks and the other public data
    folds: Mapping[str, int]  # by sentence, as each task's `sentences` gives them
    seed: int = 0
    sources: ModelSources = ModelSources()

    @cached_property
    def parser(self) -> Parser:
        return Parser(fetch(self.sources.parser))

    @cached_property
    def scorer(self) -> Scorer:
        return cached_scorer(self.sources)


def cached_scorer(sources: ModelSources = ModelSources()) -> Scorer:  # noqa: B008 - frozen
    def load() -> Scorer:
        from nomcore.models.scorer import load_scorer

        return load_scorer(sources, exact=True)

    name = hashlib.sha256(repr((sources.language, sources.entailment, sources.masked)).encode()).hexdigest()[:16]
    return CachedScorer(CACHE / f"scores-{name}.sqlite", load)


def progress(items: Sequence[T], doing: str) -> Iterable[T]:
    """Shown on stderr, where that is a terminal."""
    tracked: Iterable[T] = tqdm(items, doing, leave=False, disable=None)
    return tracked
