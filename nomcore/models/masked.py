"""A masked language model: it fills blanks, and its encoder gives contextual vectors."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForMaskedLM

from nomcore.document import Span
from nomcore.models.loading import MAX_TOKENS, batches, layers_of, load, padded
from nomcore.rank.scorer import BLANK

# Roles and word senses are clearest about two thirds of the way up: layer 8 of 12.
_VECTOR_DEPTH = 2 / 3


class _DeepEnoughError(Exception):
    """Ends a pass early."""


class MaskedModel:
    def __init__(self, folder: Path, device: torch.device, exact: bool = True) -> None:
        self._tokenizer, self.model = load(AutoModelForMaskedLM, folder, device, exact)
        self._device = device
        self._layers = layers_of(self.model)

    @torch.inference_mode()
    def fill(self, texts: Sequence[str], options: Sequence[str]) -> list[list[dict[str, float]]]:
        distinct = [text for text in dict.fromkeys(texts) if BLANK in text]
        if not distinct:
            return [[] for _ in texts]
        inner, initial = self._option_tokens(options, " {}".format), self._option_tokens(options, str.capitalize)
        encoded = {"input_ids": [self._masked_tokens(text) for text in distinct]}
        found: dict[str, list[dict[str, float]]] = {text: [] for text in distinct}
        for batch in batches([len(row) for row in encoded["input_ids"]]):
            inputs = padded(self._tokenizer, encoded, batch, self._device)
            blanks = inputs["input_ids"] == self._tokenizer.mask_token_id
            for (row, column), scores in zip(blanks.nonzero().tolist(), self._predict(inputs, blanks), strict=True):
                tokens = initial if column == 1 else inner
                found[distinct[batch[row]]].append({word: float(scores[ids].sum()) for word, ids in tokens.items()})
        # A blank beyond the model's reach prefers no option.
        for text, filled in found.items():
            filled += [dict.fromkeys(options, 0.0) for _ in range(text.count(BLANK) - len(filled))]
        return [found.get(text, []) for text in texts]

    @torch.inference_mode()
    def vectors(self, text: str, spans: Sequence[Span]) -> NDArray[np.float32]:
        """Each is the mean over the span's tokens, and zero for a span that has none."""
        encoded = self._tokenizer(text, return_offsets_mapping=True, split_special_tokens=True)
        hits = [[i for i, pair in enumerate(encoded["offset_mapping"]) if span.overlaps(Span(*pair))] for span in spans]
        kept = _window(len(encoded["input_ids"]), min((i for tokens in hits for i in tokens), default=0))
        hidden = self._encode([encoded["input_ids"][i] for i in kept])
        rows = np.zeros((len(spans), hidden.shape[1]), dtype=np.float32)
        for row, tokens in zip(rows, hits, strict=True):
            if places := [kept.index(i) for i in tokens if i in kept]:
                row[:] = hidden[places].mean(axis=0)
        return rows

    def _option_tokens(self, options: Sequence[str], written: Callable[[str], str]) -> dict[str, list[int]]:
        return {word: self._tokenizer(written(word), add_special_tokens=False)["input_ids"] for word in options}

    def _masked_tokens(self, text: str) -> list[int]:
        """The mask goes in as a token, so that the writer's own "<mask>" stays text."""
        tokens = []
        for part in text.split(BLANK):
            tokens += self._tokenizer(part.rstrip(), add_special_tokens=False, split_special_tokens=True)["input_ids"]
            tokens.append(self._tokenizer.mask_token_id)
        tokens = [self._tokenizer.cls_token_id, *tokens[:-1], self._tokenizer.sep_token_id]
        first = tokens.index(self._tokenizer.mask_token_id)
        return [tokens[i] for i in _window(len(tokens), first)]

    def _predict(self, inputs: Any, blanks: torch.Tensor) -> NDArray[np.float32]:
        """Log-probabilities at the blanks alone: the output layer costs half as much as the whole encoder."""
        with self.model.get_output_embeddings().register_forward_pre_hook(lambda _, given: given[0][blanks]):
            return np.asarray(self.model(**inputs).logits.log_softmax(-1).cpu())

    def _encode(self, tokens: list[int]) -> NDArray[np.float32]:
        states = []

        def stop(_layer: Any, given: tuple[torch.Tensor, ...]) -> None:
            states.append(given[0][0])
            raise _DeepEnoughError

        above = self._layers[int(len(self._layers) * _VECTOR_DEPTH)]
        with above.register_forward_pre_hook(stop), suppress(_DeepEnoughError):
            self.model.base_model(input_ids=torch.tensor([tokens], device=self._device))
        return np.asarray(states[0].cpu())


def _window(length: int, focus: int) -> list[int]:
    """The places to keep: the two special tokens, and as many between them as fit, from a little before `focus`."""
    room = MAX_TOKENS - 2
    start = max(1, min(focus - room // 4, length - 1 - room))
    return [0, *range(start, min(start + room, length - 1)), length - 1]
