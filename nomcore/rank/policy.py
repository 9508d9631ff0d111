"""One way to get from a site to ranked candidates. Each system of the papers is a `Policy`, as is the default."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from nomcore.rank.scorer import Scorer

S = TypeVar("S")
C = TypeVar("C")

Step = Callable[[S, Sequence[C], Scorer], Sequence[C]]
# Candidates, best first, each with a confidence from 0 to 1.
Ranking = list[tuple[C, float]]


class PolicyError(Exception):
    """The policy cannot run with the models at hand. The message is for the user."""


@dataclass(frozen=True, kw_only=True)
class Policy(Generic[S, C]):
    """No step is called with an empty list of candidates."""

    pool: Callable[[S], Sequence[C]]
    filters: tuple[Step[S, C], ...] = ()
    shortlist: Step[S, C] | None = None
    chooser: Callable[[S, Sequence[C], Scorer], Ranking[C]]

    def shortlisted(self, site: S, scorer: Scorer) -> Sequence[C]:
        """What the chooser gets to see."""
        candidates = self.pool(site)
        for step in (*self.filters, self.shortlist):
            if step and candidates:
                candidates = step(site, candidates, scorer)
        return candidates

    def rank(self, site: S, scorer: Scorer) -> Ranking[C]:
        candidates = self.shortlisted(site, scorer)
        return self.chooser(site, candidates, scorer) if candidates else []
