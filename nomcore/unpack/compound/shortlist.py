"""The default policy's pruning: from the whole pool to a few candidates, with one encoder pass and one of blanks."""

from collections.abc import Sequence
from dataclasses import replace

from nomcore.rank.scorer import Scorer
from nomcore.rank.slots import slot_scores
from nomcore.unpack.compound.candidates import NIL, OPEN, SAME_ORDER, Candidate, pool
from nomcore.unpack.compound.choices import frame_choice, preposition_choice, wording_choice
from nomcore.unpack.compound.heads import Heads
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.profile import Profile, profile_of
from nomcore.unpack.compound.wording import draft

_SHORTLIST = 5
_BLANKS = 2
# A candidate with a smaller prior is not worth a model's time.
_NEGLIGIBLE = 0.02


def distinct_pool(compound: Compound) -> list[Candidate]:
    """One candidate for each reading: voice and the adverb's place are settled later, by the sentence."""
    variants = (*SAME_ORDER, "NOM", "vMNO", "OvMN")
    return [candidate for candidate in pool(compound) if not candidate.passive and candidate.order not in variants]


def by_frame(candidates: Sequence[Candidate]) -> dict[str, list[Candidate]]:
    frames: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        frames.setdefault(candidate.frame, []).append(candidate)
    return frames


def shortlist(heads: Heads, compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> list[Candidate]:
    """The likeliest wordings, then for each label one wordless candidate that holds the rest of its probability."""
    profile = profile_of(compound, scorer)
    weighed = sorted(_weighed(heads, compound, profile, candidates), key=lambda candidate: -candidate.prior)
    likely = [candidate for candidate in weighed if candidate.label != "nil"][:_SHORTLIST]
    worded = [candidate for candidate in likely if candidate.preposition != OPEN]
    blanks = [candidate for candidate in likely if candidate.preposition == OPEN][:_BLANKS]
    worded += _with_prepositions(heads, compound, profile, blanks, scorer)
    worded = sorted(worded, key=lambda candidate: -candidate.prior)[:_SHORTLIST]
    worded = worded[:1] + [candidate for candidate in worded[1:] if candidate.prior > _NEGLIGIBLE]

    rests = []
    for label, order in (("noun", "MVO"), ("adverb", "VOB"), ("nil", NIL)):
        if total := sum(candidate.prior for candidate in weighed if candidate.label == label):
            listed = sum(candidate.prior for candidate in worded if candidate.label == label)
            rests.append(Candidate(order, frame_probability=total, wording_probability=max(1 - listed / total, 0)))
    return worded + rests


def masked_scores(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> list[dict[str, float]]:
    """The masked model's log-probability of each preposition, for candidates with an open one."""
    drafts = [draft(compound, candidate, gist=True, subject="they") for candidate in candidates]
    return [slots[0] for slots in slot_scores(drafts, compound.text, scorer)]


def _weighed(heads: Heads, compound: Compound, profile: Profile, candidates: Sequence[Candidate]) -> list[Candidate]:
    frames = by_frame(candidates)
    shares = heads.frame.probabilities(frame_choice(profile, list(frames))).tolist()
    weighed = []
    for (frame, members), share in zip(frames.items(), shares, strict=True):
        wordings = [1.0] if frame == NIL else heads.wording.probabilities(wording_choice(compound, members)).tolist()
        weighed += [
            replace(candidate, frame_probability=share, wording_probability=wording)
            for candidate, wording in zip(members, wordings, strict=True)
        ]
    return weighed


def _with_prepositions(
    heads: Heads, compound: Compound, profile: Profile, blanks: Sequence[Candidate], scorer: Scorer
) -> list[Candidate]:
    filled = []
    for candidate, masked in zip(blanks, masked_scores(compound, blanks, scorer), strict=True):
        shares = heads.preposition.probabilities(preposition_choice(compound, profile, candidate, masked)).tolist()
        filled += [
            replace(candidate, preposition=word, wording_probability=candidate.wording_probability * share)
            for word, share in zip(masked, shares, strict=True)
        ]
    return filled
