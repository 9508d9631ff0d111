"""The models behind the `Scorer` protocol."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from nomcore.document import Span
from nomcore.models.amr import AmrParser
from nomcore.models.entailment import EntailmentModel
from nomcore.models.language import LanguageModel
from nomcore.models.masked import MaskedModel
from nomcore.models.store import ModelError, ModelSources, Progress, fetch
from nomcore.rank.amr_rule import Graph
from nomcore.rank.scorer import Scorer
from nomcore.sentence import Sentence


class NeuralScorer:
    """Not thread-safe: use it from one thread."""

    def __init__(
        self, amr: AmrParser | None, language: LanguageModel, entailment: EntailmentModel, masked: MaskedModel
    ) -> None:
        self._amr, self._language, self._entailment, self._masked = amr, language, entailment, masked

    def log_probabilities(self, texts: Sequence[str], prefix: str = "") -> list[float]:
        return self._language.log_probabilities(texts, prefix)

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return self._entailment.entailment(pairs)

    def tuned_entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return self._entailment.tuned_entailment(pairs)

    def fill(self, texts: Sequence[str], options: Sequence[str]) -> list[list[dict[str, float]]]:
        return self._masked.fill(texts, options)

    def vectors(self, text: str, spans: Sequence[Span]) -> NDArray[np.float32]:
        return self._masked.vectors(text, spans)

    def amr(self, sentence: Sentence) -> Graph | None:
        return self._amr.graph(sentence) if self._amr else None


def load_scorer(
    sources: ModelSources, progress: Progress | None = None, threads: int | None = None, exact: bool = False
) -> Scorer:
    """Download what is missing and load it; if `exact`, in full precision. Raises `ModelError`, for the user."""
    device = _device(sources.device)
    if threads:
        torch.set_num_threads(threads)
    return NeuralScorer(
        AmrParser(fetch(sources.amr, progress), device) if sources.amr else None,
        LanguageModel(fetch(sources.language, progress), device, exact),
        EntailmentModel(fetch(sources.entailment, progress), device, exact),
        MaskedModel(fetch(sources.masked, progress), device, exact),
    )


def _device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        return torch.ones(1, device=name).device
    except Exception as error:  # each backend has its own way to say that it is absent
        raise ModelError(f"The device {name!r} is not available. Set the device to 'auto' or 'cpu'.") from error
