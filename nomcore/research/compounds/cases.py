"""The items as the product meets them, from the raw sentence, and its answers as the paper scores them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nomcore.research.compounds.dataset import Item, read_items
from nomcore.research.matching import matches
from nomcore.research.study import Study
from nomcore.scan import Scanner
from nomcore.site import Label, Suggestion
from nomcore.unpack import NounSite
from nomcore.unpack.clause import Reading
from nomcore.unpack.compound.candidates import SAME_ORDER
from nomcore.unpack.compound.parts import Compound


@dataclass(frozen=True)
class Case:
    item: Item
    fold: int
    site: NounSite | None

    @property
    def compound(self) -> Compound | None:
        return Compound(self.site) if self.site and self.site.modifier else None


class Outcome(NamedTuple):
    label: Label | None
    confidence: float  # of the first reading
    right_label: bool
    right_order: bool
    exact: bool
    in_top_three: bool


def read_cases(study: Study) -> list[Case]:
    scanner, cases = Scanner(study.parser), []
    for item in read_items(study.folder):
        _, site = scanner.site_at(item.sentence, item.span, "unpack") or (0, None)
        cases.append(Case(item, study.folds[item.sentence], site if isinstance(site, NounSite) else None))
    return cases


def outcome(item: Item, label: Label | None, readings: Sequence[Reading | Suggestion]) -> Outcome:
    """The paraphrase of a nil item is no paraphrase, so there the label decides every figure."""
    same = label == item.label
    confidence = readings[0].confidence if readings else 0.0
    if "nil" in (label, item.label):
        return Outcome(label, confidence, same, same, same, same)
    hits = [matches(reading.core, item.golds) for reading in readings]
    ordered = any(SAME_ORDER.get(reading.order, reading.order) in item.orders for reading in readings[:1])
    return Outcome(label, confidence, same, ordered, any(hits[:1]), any(hits[:3]))
