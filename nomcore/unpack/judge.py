"""Ranking drafts with the language model, and dropping those that read badly or change the meaning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from nomcore.rank.scorer import Scorer
from nomcore.sentence_check import entailments, fluency_gains
from nomcore.unpack.drafts import Draft
from nomcore.unpack.site import NounSite


@dataclass(frozen=True)
class _Bar:
    entailment: float
    shortlist: int
    offered: int


_FOR_HINTS = _Bar(entailment=0.7, shortlist=3, offered=2)
_ON_REQUEST = _Bar(entailment=0.15, shortlist=5, offered=3)
_LEAST_GAIN_ON_REQUEST = -14.0
_GAIN_FOR_DOUBT = 10.0
_FLUENCY_WEIGHT = 0.4
# A draft this many nats behind the best is no real alternative.
_MARGIN = 5.0


def judged(site: NounSite, drafts: Sequence[Draft], scorer: Scorer, doubt: float = 0) -> list[Draft]:
    """The drafts that pass, best first. The more `doubt` there is of the roles, the more fluency a hint must gain."""
    bar = _FOR_HINTS if site.hinted else _ON_REQUEST
    drafts = drafts[: bar.shortlist]
    if not drafts:
        return []
    gains = fluency_gains(site.sentence.text, [draft.text for draft in drafts], scorer)
    scored = [
        (math.log(draft.weight + 1e-9) + _FLUENCY_WEIGHT * gain, draft)
        for draft, gain in zip(drafts, gains, strict=True)
        if gain >= (draft.trust.value if site.hinted else _LEAST_GAIN_ON_REQUEST)
        and (not doubt or gain >= _GAIN_FOR_DOUBT * doubt)
    ]
    scored.sort(key=lambda pair: -pair[0])
    fluent = [draft for score, draft in scored[: bar.offered] if score >= scored[0][0] - _MARGIN]
    if not fluent:
        return []
    entailed = entailments(site.sentence.text, [draft.text for draft in fluent], scorer)
    return [draft for draft, probability in zip(fluent, entailed, strict=True) if probability >= bar.entailment]
