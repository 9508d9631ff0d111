"""Cross-validation folds over both data sets, which share sentences: one has the clause, the other the noun."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

FOLDS = 10
# The two forms of one sentence differ in a few words, and unrelated sentences share few rare ones.
_SAME_SENTENCE = 0.45


def assign_folds(sentences: Iterable[str], seed: int = 0) -> dict[str, int]:
    """The fold of each sentence. All forms of one sentence fall in one fold."""
    texts = sorted(set(sentences))
    # The first five letters stand for a word's family: "defines" and "definition".
    words = TfidfVectorizer(token_pattern=r"\b(\w{2,5})\w*", binary=True).fit_transform(texts)
    count, groups = connected_components(words @ words.T > _SAME_SENTENCE, directed=False)
    folds = np.random.default_rng(seed).permutation(count) % FOLDS
    return {text: int(folds[group]) for text, group in zip(texts, groups, strict=True)}
