"""Training a `Head`: a softmax over each site's candidates, of which several may be right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from nomcore.rank.head import Choice, Floats, Head, log_odds

_MAX_ITERATIONS = 200


@dataclass(frozen=True)
class Example:
    choice: Choice
    right: Sequence[bool]  # one for each candidate
    weight: float = 1.0


def fit(examples: Sequence[Example], l2: float = 1.0, vector_l2: float = 1.0) -> Head:
    """Maximise the probability of each example's right candidates together. Deterministic.

    The penalties are on the sum of the losses. An example with no right candidate is left out.
    Either every choice has a vector or none has.
    """
    examples = [example for example in examples if any(example.right)]
    sizes = [len(example.right) for example in examples]
    owner = np.repeat(np.arange(len(examples)), sizes)
    starts = np.cumsum([0, *sizes[:-1]])
    right = np.concatenate([example.right for example in examples])
    importance = np.array([example.weight for example in examples])

    named, tagged = DictVectorizer(), DictVectorizer()
    features = named.fit_transform([row for example in examples for row in example.choice.features])
    tags = tagged.fit_transform(
        [dict.fromkeys(row, 1) for e in examples for row in e.choice.tags or [()] * len(e.right)]
    ).tocoo()
    vectors = np.array([() if e.choice.vector is None else e.choice.vector for e in examples], np.float32)
    centre = vectors.mean(axis=0)
    vectors -= centre
    count, shape = features.shape[1], (tags.shape[1], vectors.shape[1])
    cell = owner[tags.row] * shape[0] + tags.col
    # The optimiser works on weights scaled to a penalty of one, where it needs far fewer steps.
    scale = np.concatenate([np.full(count, l2**-0.5), np.full(shape[0] * shape[1], vector_l2**-0.5)])

    def log_sums(scores: Floats) -> Floats:
        sums: Floats = np.logaddexp.reduceat(scores, starts)
        return sums

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        by_tag = vectors @ weights[count:].reshape(shape).astype(np.float32).T
        scores = features @ weights[:count] + np.bincount(tags.row, by_tag.ravel()[cell], len(owner))
        right_scores = np.where(right, scores, -np.inf)
        total, total_right = log_sums(scores), log_sums(right_scores)
        error = (np.exp(scores - total[owner]) - np.exp(right_scores - total_right[owner])) * importance[owner]
        tag_error = np.bincount(cell, error[tags.row], by_tag.size).reshape(by_tag.shape).astype(np.float32)
        gradient = np.concatenate([features.T @ error, (tag_error.T @ vectors).ravel()])
        return importance @ (total - total_right) + scaled @ scaled / 2, gradient * scale + scaled

    options = {"maxiter": _MAX_ITERATIONS, "ftol": 1e-6}
    found = minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options).x * scale
    tag_weights = found[count:].reshape(shape).astype(np.float32)
    return Head(
        dict(zip(named.feature_names_, found[:count].tolist(), strict=True)),
        {tag: np.append(row, -row @ centre) for tag, row in zip(tagged.feature_names_, tag_weights, strict=True)},
    )


def calibrate(head: Head, probabilities: Sequence[float], right: Sequence[bool]) -> Head:
    """Fit the head's confidence to how often candidates of held-out sites were right."""
    model = LogisticRegression(C=100).fit(log_odds(probabilities)[:, None], right)
    return replace(head, calibration=(float(model.coef_[0, 0]), float(model.intercept_[0])))
