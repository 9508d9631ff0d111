"""The systems of the first paper (section 6): the three best candidates by entailment, then the language model."""

from collections.abc import Sequence
from dataclasses import replace

from nomcore import lexicon
from nomcore.pieces import Slot, render
from nomcore.rank.amr_rule import predicts_noun
from nomcore.rank.head import softmax
from nomcore.rank.literality import literal_probability
from nomcore.rank.policy import Policy, PolicyError, Ranking, Step
from nomcore.rank.scorer import Scorer
from nomcore.rank.slots import fill_slots
from nomcore.site import Label
from nomcore.unpack.compound.candidates import OPEN, Candidate, pool
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.wording import draft

_SHORTLIST = 3
# Zipf frequencies, optimised for the 3-way label on the paper's data, as the paper's thresholds were.
_COMMON_NOUN = 2.0
_COMMON_ADVERB = 4.0


def limited_to(*labels: Label) -> Policy[Compound, Candidate]:
    return _paper(lambda _compound, candidates, _scorer: _with_label(candidates, *labels))


def _paper(*filters: Step[Compound, Candidate]) -> Policy[Compound, Candidate]:
    return Policy(pool=pool, filters=(*filters, _filled), shortlist=_most_entailed, chooser=_most_fluent)


def _filled(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> list[Candidate]:
    """Prepositions, determiners and light verbs come from the masked model."""
    opened = [
        replace(c, noun=c.noun._replace(article=OPEN)) if c.noun and c.noun.article and not c.noun.plural else c
        for c in candidates
    ]
    # A variant of voice or adverb place takes the same words.
    drafts = [draft(compound, replace(c, passive=False), gist=True, subject="they") for c in opened]
    filled = []
    for candidate, pieces in zip(opened, fill_slots(drafts, compound.text, scorer), strict=True):
        words = {piece.kind: piece.text for piece in pieces if isinstance(piece, Slot)}
        noun = candidate.noun
        if noun and noun.article == OPEN:
            noun = noun._replace(article=words.get("determiner", "the"))
        verb, preposition = words.get("light-verb", candidate.verb), words.get("preposition", candidate.preposition)
        filled.append(replace(candidate, verb=verb, noun=noun, preposition=preposition))
    return filled


def _most_entailed(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> list[Candidate]:
    premise = compound.phrase(whole=True)
    scores = scorer.entailment([(premise, text) for text in _texts(compound, candidates)])
    return [candidates[i] for i in sorted(range(len(scores)), key=lambda i: -scores[i])[:_SHORTLIST]]


def _most_fluent(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> Ranking[Candidate]:
    shares = softmax(scorer.log_probabilities(_texts(compound, candidates))).tolist()
    return sorted(zip(candidates, shares, strict=True), key=lambda ranked: -ranked[1])


def _texts(compound: Compound, candidates: Sequence[Candidate]) -> list[str]:
    return [render(draft(compound, candidate), compound.text) for candidate in candidates]


def _with_label(candidates: Sequence[Candidate], *labels: Label) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate.label in labels]


def _frequent(compound: Compound, candidates: Sequence[Candidate], _scorer: Scorer) -> list[Candidate]:
    nouns = [c for c in candidates if c.noun and lexicon.frequency(c.noun.lemma.split()[-1]) >= _COMMON_NOUN]
    is_common = lexicon.frequency(compound.adverb or "") >= _COMMON_ADVERB
    return nouns + (_with_label(candidates, "adverb") if is_common else [])


def _literal(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> Sequence[Candidate]:
    if compound.is_adjective:
        return candidates
    is_literal = literal_probability(compound.text, compound.modifier_span, scorer) > 0.5
    return _with_label(candidates, "noun" if is_literal else "nil")


def _amr(compound: Compound, candidates: Sequence[Candidate], scorer: Scorer) -> list[Candidate]:
    graph = scorer.amr(compound.site.sentence)
    if graph is None:
        raise PolicyError("The policy 'amr' needs an AMR parser. Name its folder in the setting models.amr.")
    if predicts_noun(graph, compound.site.noun, compound.modifier_word):
        return _with_label(candidates, "noun")
    return _with_label(candidates, "adverb", "nil")


POLICIES = {
    "word-frequency": _paper(_frequent),
    "majority": limited_to("noun"),
    "all": _paper(),
    "lexcomp": _paper(_literal),
    "amr": _paper(_amr),
    # The paper's Gold system is told the label, so here the writer tells it.
    "gold-noun": limited_to("noun"),
    "gold-adverb": limited_to("adverb"),
    "gold-nil": limited_to("nil"),
}
