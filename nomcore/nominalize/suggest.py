"""From a site to its suggestions: rank, fit into the sentence, and check the result against the original."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nomcore.nominalize import context
from nomcore.nominalize.articles import with_article
from nomcore.nominalize.baselines import BASELINES
from nomcore.nominalize.fit import fitted
from nomcore.nominalize.forms import ARTICLES, copied
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.hints import is_worth_a_hint
from nomcore.nominalize.obstacles import is_clumsy
from nomcore.nominalize.ranker import trained_policy
from nomcore.nominalize.site import ClauseSite, Conjunct, Frame, span_of
from nomcore.pieces import Pieces, Replacement, render
from nomcore.rank.policy import Policy, Ranking
from nomcore.rank.scorer import Scorer
from nomcore.site import Answer, Suggestion

POLICIES: dict[str, Policy[ClauseSite, Nominal]] = {"default": trained_policy(), **BASELINES}
_SUGGESTIONS = 3
_LEAST_CONFIDENCE = 0.12
_LEAST_ENTAILMENT = 0.5
_LEAST_FLUENCY = -11.0
_CONTEXT_WORDS = 8


@dataclass(frozen=True)
class _Draft:
    nominal: Nominal
    confidence: float
    pieces: Pieces
    replacement: Replacement | None


def answer(site: ClauseSite, scorer: Scorer | None = None, policy: str = "default") -> Answer:
    """Without a scorer there is nothing to offer: only the models can tell a noun phrase from a clumsy one."""
    if not scorer:
        return Answer()
    drafts = list(_drafts(site, scorer, POLICIES[policy]))
    if site.hinted:
        drafts = [d for d in drafts if d.replacement and is_worth_a_hint(site, d.nominal, d.replacement, d.confidence)]
    fitting = [draft for draft in drafts if draft.replacement and draft.confidence > _LEAST_CONFIDENCE][:_SUGGESTIONS]
    drafts = [draft for place, draft in enumerate(drafts) if place < _SUGGESTIONS or draft in fitting]
    faithful = _faithful(site, [draft.replacement for draft in fitting if draft.replacement], scorer)
    return Answer(suggestions=tuple(_suggestion(site, draft, draft.replacement in faithful) for draft in drafts))


def distinct(site: ClauseSite, ranking: Ranking[Nominal]) -> Ranking[Nominal]:
    """The best of those that differ only in articles."""
    best: dict[tuple[str, ...], tuple[Nominal, float]] = {}
    for nominal, confidence in ranking:
        words = render(nominal.pieces, site.sentence.text).lower().split()
        best.setdefault(tuple(word for word in words if word not in ARTICLES), (nominal, confidence))
    return list(best.values())


def _drafts(site: ClauseSite, scorer: Scorer, policy: Policy[ClauseSite, Nominal]) -> Iterator[_Draft]:
    first = _alone(site, None) if site.conjuncts else site
    others = [_best(_alone(site, conjunct), scorer, policy) for conjunct in site.conjuncts]
    for nominal, confidence in distinct(first, policy.rank(first, scorer)):
        joined = (_joined(site, nominal, *pair) for pair in zip(site.conjuncts, others, strict=True))
        conjoined = tuple(piece for pieces in joined for piece in pieces)
        fluent = all(part and part.fluency > _LEAST_FLUENCY for part in (nominal, *others))
        replacement = fitted(site, nominal, conjoined) if fluent else None
        yield _Draft(nominal, confidence, (*with_article(site, nominal), *conjoined), replacement)


def _alone(site: ClauseSite, conjunct: Conjunct | None) -> ClauseSite:
    clause = conjunct.clause if conjunct else site.clause
    return replace(site, clause=clause, span=span_of(clause.words), frame=Frame(site.frame.kind), conjuncts=())


def _best(site: ClauseSite, scorer: Scorer, policy: Policy[ClauseSite, Nominal]) -> Nominal | None:
    return next((nominal for nominal, _ in policy.rank(site, scorer)), None)


def _joined(site: ClauseSite, first: Nominal, conjunct: Conjunct, other: Nominal | None) -> Pieces:
    """Empty where the two clauses share a subject and the noun phrases cannot: only a genitive reaches both."""
    if not other or is_clumsy(_alone(site, conjunct), other):
        return ()
    joiner = copied((conjunct.joiner,))
    if conjunct.clause.topic:
        return (*joiner, *with_article(site, other))
    shared = any(argument.placement.form == "genitive" for argument in first.arguments)
    negated = site.clause.negation or site.clause.modal
    return (*joiner, *other.pieces) if shared and not other.determined and not negated else ()


def _faithful(site: ClauseSite, replacements: list[Replacement], scorer: Scorer) -> list[Replacement]:
    """Those whose sentence the original entails."""
    if not replacements:
        return []
    text, span = site.sentence.text, site.frame.span or site.span
    before, after = context.around(site, _CONTEXT_WORDS, _CONTEXT_WORDS)
    start, rest = span.start - len(before), max(0, len(text) - span.end - len(after))
    old, *new = (version[start : len(version) - rest] for version in (text, *(r.apply(text) for r in replacements)))
    scores = scorer.entailment([(old, sentence) for sentence in new])
    return [replacement for replacement, score in zip(replacements, scores, strict=True) if score > _LEAST_ENTAILMENT]


def _suggestion(site: ClauseSite, draft: _Draft, faithful: bool) -> Suggestion:
    text, clause = site.sentence.text, site.clause
    return Suggestion(
        core=render(draft.pieces, text),
        order=draft.nominal.order,
        confidence=draft.confidence,
        replacement=draft.replacement if faithful else None,
        verb=clause.lemma,
        subject=clause.subject.span.of(text) if clause.subject else "",
        object=clause.object.span.of(text) if clause.object else "",
    )
