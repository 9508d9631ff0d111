"""The adverb that says of a verb what an adjective says of its noun."""

from nomcore import lexicon
from nomcore.grammar.words import word_set

_IRREGULAR = {
    "good": "well",
    "poor": "poorly",
    "better": "better",
    "best": "best",
    "fast": "fast",
    "faster": "faster",
    "early": "early",
    "earlier": "earlier",
    "late": "late",
    "later": "later",
    "further": "further",
    "daily": "daily",
    "weekly": "weekly",
    "monthly": "monthly",
    "yearly": "yearly",
    "detailed": "in detail",
    "large": "greatly",
    "big": "greatly",
    "small": "slightly",
    "short": "briefly",
    "little": "little",
    "greater": "more",
    "larger": "more",
    "bigger": "more",
}
# These pick out or appraise a thing, and their -ly forms mean something else: "the present study", "presently".
_NOT_MANNER = word_set(
    """
    actual apparent bare basic certain chief common complex different entire essential eventual fair final fine first
    following former hard high important interesting just last latter least less like likely low main major mere
    minor more most much natural near necessary new next nice normal novel obvious only original other overall own
    particular possible potential present primary principal probable real respective right same second several similar
    simple single sole special specific such third total true typical unique useful usual various very whole wrong
    """
)
# These follow the verb and its object: "described it in detail". Before it, "effectively" means "in effect".
FINAL_ADVERBS = {*_IRREGULAR.values(), "effectively"} - {"further", "later", "best", "greatly", "slightly", "briefly"}


def adverb_of(adjective: str) -> str | None:
    if adjective in _IRREGULAR:
        return _IRREGULAR[adjective]
    if adjective in _NOT_MANNER:
        return None
    return next((adverb for adverb in lexicon.adverbs_of(adjective) if adverb.endswith("ly")), None)
