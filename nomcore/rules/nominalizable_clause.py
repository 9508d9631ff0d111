"""A clause that would be shorter as a noun phrase."""

import re
from collections.abc import Iterator

from nomcore import nominalize
from nomcore.nominalize import ClauseSite
from nomcore.options import Style
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence

_TRIGGER = re.compile(r"\b(?:although|the fact that)\b", re.IGNORECASE)


class NominalizableClause(Rule):
    """A short clause that a noun phrase would say in fewer words.

    ## What

    A clause after "although" or "the fact that".

    ## Why

    A noun phrase can hand known information to the main clause in fewer words.

    ## Examples

    - The fact that the reviewers disagreed delayed the decision.
    + The reviewers' disagreement delayed the decision.
    = Although the effect may be small, it matters.

    ## Limits

    Any other clause can be nominalized on request.
    """

    name = "nominalizable-clause"
    direction = "nominalize"

    def may_match(self, text: str) -> bool:
        return bool(_TRIGGER.search(text))

    def flags(self, sentence: Sentence, style: Style) -> Iterator[Flag]:
        for site in nominalize.sites(sentence):
            if style != "plain" and _is_simple(site):
                yield Flag(site, "A noun phrase would say this in fewer words.", needs_models=True)


def _is_simple(site: ClauseSite) -> bool:
    clause = site.clause
    return site.frame.kind in ("fact", "concession") and not (clause.modal or clause.negation or site.conjuncts)
