"""The noun as a question: "we examine the influence of X on Y", "we examine how X influences Y"."""

from collections.abc import Iterator

from nomcore.grammar.tense import Tense, time_of
from nomcore.pieces import Insert
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, fits, is_closed
from nomcore.unpack.realize import finite
from nomcore.unpack.site import NounSite

INQUIRING = frozenset(
    """
    analyse analyze assess characterise characterize clarify consider describe determine discuss estimate evaluate
    examine explain explore illustrate investigate measure model quantify study test understand
    """.split()  # noqa: SIM905
)


def how(site: NounSite, clause: Clause) -> Iterator[Fit]:
    if clause.copular or clause.negated or site.article not in ("the", "") or site.manner:
        return
    # With both parties named, the verb goes between them and the end of the phrase does not matter.
    both = bool(clause.subject and clause.object)
    if both or is_closed(site):
        safe = both and not clause.second_clause
        yield from fits(site.span, finite(site, clause, Tense("present")), (Insert("how"),), safe=safe)
        if time_of(site.sentence, site.noun) == "past" or not both:
            yield from fits(site.span, finite(site, clause, Tense("past")), (Insert("how"),), weight=0.5, safe=safe)
