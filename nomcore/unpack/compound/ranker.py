"""The default policy: trained heads prune the pool, and weigh the language and entailment models on what is left."""

import math
from collections.abc import Sequence
from dataclasses import replace

from nomcore.pieces import render
from nomcore.rank.amr_rule import verdict
from nomcore.rank.head import Choice, Features, log_odds
from nomcore.rank.policy import Policy, Ranking
from nomcore.rank.scorer import Scorer
from nomcore.unpack.compound.candidates import NIL, Candidate
from nomcore.unpack.compound.heads import Heads, shipped_heads
from nomcore.unpack.compound.noun_forms import noun_forms
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.shortlist import distinct_pool, shortlist
from nomcore.unpack.compound.wording import draft

_FLOOR = 1e-4
_WORTH_OFFERING = 0.02


def policy(heads: Heads | None = None) -> Policy[Compound, Candidate]:
    """Without `heads`, the shipped ones are read when the first site is ranked."""
    return Policy(
        pool=distinct_pool,
        filters=(_agreeing_with_amr,),
        shortlist=lambda compound, candidates, scorer: shortlist(
            heads or shipped_heads(), compound, candidates, scorer
        ),
        chooser=lambda compound, candidates, scorer: _ranked(heads or shipped_heads(), compound, candidates, scorer),
    )


def judged(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> tuple[list[Candidate], Choice]:
    """Each shortlisted candidate in its most fluent form, and what the models say of it."""
    worded = [candidate for candidate in candidates if candidate.verb]
    rests = [candidate for candidate in candidates if not candidate.verb]
    features: list[Features] = []
    if worded:
        worded, fluency = _most_fluent(compound, worded, scorer)
        entailment = scorer.entailment([(f"{compound.phrase()}.", _text(compound, c)) for c in worded])
        features = [
            {
                **_priors(candidate, "worded"),
                candidate.frame: 1.0,
                "fluency": (score - max(fluency)) / 5,
                "absolute fluency": score / 10,
                "entailment": odds / 5,
            }
            for candidate, score, odds in zip(worded, fluency, log_odds(entailment), strict=True)
        ]
    return worded + rests, Choice(features + [_priors(rest, f"other {rest.label}") for rest in rests])


def _agreeing_with_amr(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> Sequence[Candidate]:
    graph = scorer.amr(compound.site.sentence)
    is_noun = verdict(graph, compound.site.noun, compound.modifier_word) if graph else None
    return candidates if is_noun is None else [c for c in candidates if (c.label == "noun") == is_noun]


def _ranked(heads: Heads, compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> Ranking[Candidate]:
    candidates, choice = judged(compound, candidates, scorer)
    shares = heads.final.probabilities(choice).tolist()
    ranking = sorted(zip(candidates, shares, strict=True), key=lambda ranked: -ranked[1])
    worded = [(candidate, share) for candidate, share in ranking if candidate.verb]
    # Nil must beat each other label as a whole, whose probability is spread over many wordings.
    totals = {label: sum(share for c, share in ranking if c.label == label) for label in ("noun", "adverb", "nil")}
    if not worded or totals["nil"] == max(totals.values()):
        return [(Candidate(NIL), totals["nil"])]
    return worded[:1] + [(candidate, share) for candidate, share in worded[1:] if share > _WORTH_OFFERING]


def _most_fluent(
    compound: Compound, candidates: Sequence[Candidate], scorer: Scorer
) -> tuple[list[Candidate], list[float]]:
    variants = [
        [replace(c, noun=form) for form in noun_forms(c.noun.lemma, compound)] if c.noun else [c] for c in candidates
    ]
    texts = {variant: _text(compound, variant) for group in variants for variant in group}
    # After the phrase itself, words that a candidate repeats cost little, so the rest decides.
    scores = scorer.log_probabilities(list(texts.values()), f"{compound.phrase()} means that")
    fluency = dict(zip(texts, scores, strict=True))
    best = [max(group, key=fluency.__getitem__) for group in variants]
    return best, [fluency[candidate] for candidate in best]


def _text(compound: Compound, candidate: Candidate) -> str:
    return render(draft(compound, candidate, gist=True, subject="they"), compound.text) + "."


def _priors(candidate: Candidate, kind: str) -> Features:
    wording = "wording" if candidate.verb else "unlisted"
    return {
        kind: 1.0,
        "frame": math.log(candidate.frame_probability + _FLOOR),
        wording: math.log(candidate.wording_probability + (_FLOOR if candidate.verb else 0.1)),
    }
