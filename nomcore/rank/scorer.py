"""What ranking asks of the neural models. `nomcore.models` implements it."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from nomcore.document import Span
from nomcore.rank.amr_rule import Graph
from nomcore.sentence import Sentence

BLANK = "[MASK]"


class Scorer(Protocol):
    def log_probabilities(self, texts: Sequence[str], prefix: str = "") -> list[float]:
        """The language model's total log-probability of each text after `prefix`.

        Texts carry no leading space. What they share at the start is computed once.
        """

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """The probability that each premise entails its hypothesis."""

    def fill(self, texts: Sequence[str], options: Sequence[str]) -> list[list[dict[str, float]]]:
        """For each BLANK of each text, the masked model's log-probability of each one-word option."""

    def vectors(self, text: str, spans: Sequence[Span]) -> NDArray[np.float32]:
        """The encoder's contextual vector of each span, one row a span, from one pass."""

    def amr(self, sentence: Sentence) -> Graph | None:
        """The sentence's meaning as a graph; None unless the writer has set an AMR parser."""
