"""A `Scorer` that keeps every result on disk, so that an interrupted run resumes and a repeated one is free."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from nomcore.document import Span
from nomcore.rank.amr_rule import Graph
from nomcore.rank.scorer import Scorer
from nomcore.sentence import Sentence

Query = TypeVar("Query")


class CachedScorer:
    """`load` is called at the first miss. One file serves one set of models."""

    def __init__(self, path: Path, load: Callable[[], Scorer]) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._load = cache(load)
        self._database = sqlite3.connect(path, timeout=60)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS results (query TEXT PRIMARY KEY, result BLOB)"
        )

    def log_probabilities(self, texts: Sequence[str], prefix: str = "") -> list[float]:
        return self._as_json(["language", prefix], texts, lambda new: self._load().log_probabilities(new, prefix))

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return self._as_json(["entailment"], pairs, lambda new: self._load().entailment(new))

    def fill(self, texts: Sequence[str], options: Sequence[str]) -> list[list[dict[str, float]]]:
        return self._as_json(["fill", sorted(options)], texts, lambda new: self._load().fill(new, options))

    def vectors(self, text: str, spans: Sequence[Span]) -> NDArray[np.float32]:
        rows = self._results(["vectors", text], spans, lambda new: [*map(bytes, self._load().vectors(text, new))])
        return np.array([np.frombuffer(row, np.float32) for row in rows])

    def amr(self, sentence: Sentence) -> Graph | None:
        return None

    def _as_json(
        self, call: list[Any], queries: Sequence[Query], compute: Callable[[list[Query]], Sequence[Any]]
    ) -> list[Any]:
        found = self._results(call, queries, lambda new: [json.dumps(result).encode() for result in compute(new)])
        return [json.loads(result) for result in found]

    def _results(
        self, call: list[Any], queries: Sequence[Query], compute: Callable[[list[Query]], list[bytes]]
    ) -> list[bytes]:
        keys = {query: json.dumps([*call, query]) for query in queries}
        select = "SELECT result FROM results WHERE query = ?"
        found = {query: row[0] for query, key in keys.items() for row in self._database.execute(select, [key])}
        if missing := [query for query in keys if query not in found]:
            found.update(zip(missing, compute(missing), strict=True))
            with self._database:
                rows = [(keys[query], found[query]) for query in missing]
                self._database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
        return [found[query] for query in queries]
