"""The paper's three metrics (section 6.1), and whether the right answer is among the first three."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nomcore.nominalize import ClauseSite
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.modifiers import possessive_of
from nomcore.pieces import render
from nomcore.research.clauses.dataset import Item
from nomcore.research.matching import matches

_PART = re.compile(r"(S|O\d|A[nN]|N|A)([sa]?)")


class Verdict(NamedTuple):
    order: bool = False
    pos: bool = False
    exact: bool = False
    top_three: bool = False


def judge(item: Item, site: ClauseSite, ranked: Sequence[Nominal]) -> Verdict:
    if not ranked:
        return Verdict()
    right = [matches(render(nominal.pieces, site.sentence.text), item.golds) for nominal in ranked[:3]]
    pos = right[0] or _parts(ranked[0].order, site) in [_parts(order, site) for order in item.orders]
    return Verdict(pos or has_gold_order(item, site, ranked[0]), pos, right[0], any(right))


def has_gold_order(item: Item, site: ClauseSite, nominal: Nominal) -> bool:
    ours, *golds = ([name for name, _ in _parts(order, site)] for order in (nominal.order, *item.orders))
    return ours in golds


def _parts(order: str, site: ClauseSite) -> list[tuple[str, str]]:
    """Each part and its form. A later object counts only once moved, since parses divide objects differently."""
    parts = [(name.capitalize(), form) for name, form in _PART.findall(order)]
    names = [name for name, _ in parts]
    # The workbook marks a possessive pronoun now as an adjective, now as a genitive.
    pronoun = site.clause.subject and possessive_of(site.clause.subject)
    return [
        (name, "s" if pronoun and name == "S" else form)
        for i, (name, form) in enumerate(parts)
        if name < "O2" or name == "S" or {"N", "O1"} & set(names[i:])
    ]
