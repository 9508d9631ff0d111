"""Compound nominalizations, whose modifier may be a subject, an object, an oblique, an adverb or none of them."""

from nomcore.rank.policy import Policy
from nomcore.rank.scorer import Scorer
from nomcore.site import Label
from nomcore.unpack.clause import Reading
from nomcore.unpack.compound import baselines, ranker
from nomcore.unpack.compound.candidates import Candidate
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.wording import clause, core
from nomcore.unpack.site import NounSite

CompoundPolicy = Policy[Compound, Candidate]

POLICIES: dict[str, CompoundPolicy] = {"default": ranker.policy(), **baselines.POLICIES}


def readings(site: NounSite, scorer: Scorer, policy: str | CompoundPolicy = "default") -> tuple[Label, list[Reading]]:
    """For a site with a modifier. Readings come best first and differ in more than articles; nil has none."""
    compound = Compound(site)
    ranking = (POLICIES[policy] if isinstance(policy, str) else policy).rank(compound, scorer)
    if not ranking or ranking[0][0].label == "nil":
        return "nil", []
    found: dict[object, Reading] = {}
    for candidate, confidence in ranking:
        if candidate.label != "nil":
            order = candidate.order if compound.complements else candidate.order.replace("O", "")
            reading = Reading(clause(compound, candidate), core(compound, candidate), order, confidence)
            found.setdefault(candidate.gist, reading)
    return ranking[0][0].label, list(found.values())
