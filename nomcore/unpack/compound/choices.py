"""The default policy's four decisions, each as a `Choice` for its own trained head."""

from collections.abc import Sequence

from nomcore import lexicon
from nomcore.lexicon import class_share
from nomcore.rank.head import Choice, Features
from nomcore.unpack.compound.candidates import NIL, OBLIQUE_OVM, Candidate
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.profile import Profile

# Frames that give M or O the same role learn from each other's examples.
_ROLES = {
    "MVO": ("noun", "M subject", "O object"),
    "OVM": ("noun", "M object", "O subject"),
    OBLIQUE_OVM: ("noun", "M oblique", "O subject"),
    "VMO": ("noun", "M object"),
    "VOM": ("noun", "M oblique", "O object"),
    "MOV": ("noun", "M subject"),
    "VOB": ("adverb", "not noun", "O object"),
    "OVB": ("adverb", "not noun", "O subject"),
    NIL: ("not noun",),
}


def frame_choice(profile: Profile, frames: Sequence[str]) -> Choice:
    """Which roles M and O have."""
    return Choice([{frame: 1.0} for frame in frames], [(frame, *_ROLES[frame]) for frame in frames], profile)


def wording_choice(compound: Compound, candidates: Sequence[Candidate]) -> Choice:
    """Among the candidates of one frame: which verb, which noun for M, and which preposition for the verb."""
    return Choice([{**_verb(compound, c), **_noun(compound, c), **_links(compound, c)} for c in candidates])


def preposition_choice(compound: Compound, profile: Profile, candidate: Candidate, masked: Features) -> Choice:
    """Which preposition goes before an oblique M. `masked` has the masked model's log-probabilities."""
    governed = lexicon.valency(candidate.verb).prepositions
    best = max(masked.values())
    features = [
        {
            word: 1.0,
            f"{word} in {candidate.order}": 1.0,
            "masked": max(score - best, -10),
            f"governed in {candidate.order}": 1 / (1 + governed.index(word)) if word in governed else 0.0,
            "repeated": word == candidate.link,
        }
        for word, score in masked.items()
    ]
    return Choice(features, [(word,) for word in masked], profile)


def _verb(compound: Compound, candidate: Candidate) -> Features:
    return {
        "first verb": candidate.verb == compound.verbs[0],
        "relatedness": lexicon.relatedness(compound.noun, candidate.verb),
        "verb frequency": lexicon.frequency(candidate.verb) / 2,
    }


def _noun(compound: Compound, candidate: Candidate) -> Features:
    if not candidate.noun:
        return {}
    noun, role = candidate.noun.lemma, _ROLES[candidate.frame][1]
    last = noun.split()[-1]
    kind = "adjective" if compound.is_adjective else "noun"
    return {
        f"noun {compound.nouns.index(noun)}": 1.0,
        f"{kind} itself": noun == compound.modifier,
        "noun frequency": lexicon.frequency(last) / 2,
        "same stem": noun[:3].lower() == compound.modifier[:3].lower(),
        "several words": last != noun,
        f"person as {role}": class_share(last, "person"),
        f"group as {role}": class_share(last, "group", "location"),
    }


def _links(compound: Compound, candidate: Candidate) -> Features:
    valency = lexicon.valency(candidate.verb)
    own, link = compound.preposition, candidate.link
    rank = 1 / (1 + valency.prepositions.index(link)) if link in valency.prepositions else 0.0
    if candidate.order == "VMO":
        kept = "kept" if candidate.preposition == own else candidate.preposition
        return {
            f"VMO {kept}": 1.0,
            f"VMO {own} {kept}": 1.0,
            "VMO governed": candidate.preposition in valency.prepositions,
            "VMO linked": bool(link),
            "VMO linked intransitive": rank * (1 - valency.transitive),
        }
    if not link:
        return {"direct": 1.0, f"direct after {own}": 1.0, "direct transitive": 2 * valency.transitive}
    return {"kept": link == own, "governed": rank, "kept and governed": (link == own) * bool(rank)}
