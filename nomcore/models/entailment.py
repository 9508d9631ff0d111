"""A cross-encoder trained for natural language inference."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification

from nomcore.models.loading import MAX_TOKENS, batches, load, padded
from nomcore.models.store import ModelError


class EntailmentModel:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self.tokenizer, self.model = load(AutoModelForSequenceClassification, folder, device)
        self._device = device
        # Models order their labels differently.
        self.labels = {name.lower(): int(number) for number, name in self.model.config.id2label.items()}
        if "entailment" not in self.labels:
            raise ModelError(f"The model in {folder} is of the wrong kind: it has no label named entailment.")

    @torch.inference_mode()
    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        distinct = list(dict.fromkeys(pairs))
        if not distinct:
            return []
        premises, hypotheses = map(list, zip(*distinct, strict=True))
        encoded = self.tokenizer(premises, hypotheses, truncation=True, max_length=MAX_TOKENS)
        found = {}
        for batch in batches([len(row) for row in encoded["input_ids"]]):
            logits = self.model(**padded(self.tokenizer, encoded, batch, self._device)).logits
            for i, probability in zip(batch, logits.softmax(-1)[:, self.labels["entailment"]].tolist(), strict=True):
                found[distinct[i]] = probability
        return [found[pair] for pair in pairs]
