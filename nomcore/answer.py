"""The rewrites of one site, in either direction."""

from nomcore import nominalize, unpack
from nomcore.nominalize import ClauseSite
from nomcore.rank.scorer import Scorer
from nomcore.site import Answer, Direction, Site
from nomcore.unpack import NounSite

DEFAULT_POLICY = "default"
POLICIES: dict[Direction, tuple[str, ...]] = {
    "unpack": tuple(unpack.POLICIES),
    "nominalize": tuple(nominalize.POLICIES),
}


def answer(site: Site, scorer: Scorer | None = None, policy: str = DEFAULT_POLICY) -> Answer:
    """Without a scorer, give only what grammar and the lexicon decide, which may be nothing.

    Needs no parser, and both its arguments and its result can be pickled.
    """
    # One setting serves both directions, and most baselines belong to only one paper.
    if policy not in POLICIES[site.direction]:
        policy = DEFAULT_POLICY
    if isinstance(site, NounSite):
        return unpack.answer(site, scorer, policy)
    assert isinstance(site, ClauseSite)
    return nominalize.answer(site, scorer, policy)
