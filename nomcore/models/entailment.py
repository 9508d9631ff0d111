"""A cross-encoder trained for natural language inference."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification

from nomcore.models.loading import MAX_TOKENS, batches, load, padded
from nomcore.models.store import ModelError

TUNED_WEIGHTS = Path(__file__).parent / "data" / "tuned-entailment.safetensors"


class EntailmentModel:
    def __init__(self, folder: Path, device: torch.device, exact: bool = True) -> None:
        self.tokenizer, self.model = load(AutoModelForSequenceClassification, folder, device, exact)
        self._device = device
        # Models order their labels differently.
        self.labels = {name.lower(): int(number) for number, name in self.model.config.id2label.items()}
        if "entailment" not in self.labels:
            raise ModelError(f"The model in {folder} is of the wrong kind: it has no label named entailment.")

    def tuned_entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """With the top layers that were fine-tuned on clauses and their noun phrases, as in the COLING paper."""
        tuned = load_file(TUNED_WEIGHTS, device=str(self._device))
        own = dict(self.model.named_parameters())
        if any(name not in own or own[name].shape != weight.shape for name, weight in tuned.items()):
            raise ModelError("The fine-tuned layers fit only the default entailment model.")
        return self._entailment(pairs, {name: weight.float() for name, weight in tuned.items()})

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return self._entailment(pairs, {})

    @torch.inference_mode()
    def _entailment(self, pairs: Sequence[tuple[str, str]], overrides: dict[str, torch.Tensor]) -> list[float]:
        distinct = list(dict.fromkeys(pairs))
        if not distinct:
            return []
        premises, hypotheses = map(list, zip(*distinct, strict=True))
        encoded = self.tokenizer(premises, hypotheses, truncation=True, max_length=MAX_TOKENS)
        found = {}
        for batch in batches([len(row) for row in encoded["input_ids"]]):
            inputs = dict(padded(self.tokenizer, encoded, batch, self._device))
            logits = torch.func.functional_call(self.model, overrides, kwargs=inputs).logits
            for i, probability in zip(batch, logits.softmax(-1)[:, self.labels["entailment"]].tolist(), strict=True):
                found[distinct[i]] = probability
        return [found[pair] for pair in pairs]
