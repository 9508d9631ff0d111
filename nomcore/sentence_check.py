"""Checking finished sentences against the original, on no more words than the change needs."""

from collections.abc import Sequence
from itertools import takewhile

from nomcore.rank.scorer import Scorer

# Words of context before and after the change.
_FLUENCY_CONTEXT = 8, 4
_MEANING_CONTEXT = 10, 8


def fluency_gains(original: str, rewrites: Sequence[str], scorer: Scorer) -> list[float]:
    """How much likelier the language model finds each rewrite than the original, in nats."""
    before, *after = scorer.log_probabilities(_excerpts([original, *rewrites], *_FLUENCY_CONTEXT))
    return [score - before for score in after]


def entailments(original: str, rewrites: Sequence[str], scorer: Scorer) -> list[float]:
    """The probability that the original entails each rewrite."""
    premise, *hypotheses = _excerpts([original, *rewrites], *_MEANING_CONTEXT)
    return scorer.entailment([(premise, hypothesis) for hypothesis in hypotheses])


def _excerpts(texts: Sequence[str], before: int, after: int) -> list[str]:
    split = [text.split(" ") for text in texts]
    start = max(0, _shared(split) - before)
    spare = max(0, _shared([words[::-1] for words in split]) - after)
    return [" ".join(words[start : len(words) - spare]) for words in split]


def _shared(texts: list[list[str]]) -> int:
    """How many words all the texts open with."""
    return len(list(takewhile(lambda words: len(set(words)) == 1, zip(*texts, strict=False))))
