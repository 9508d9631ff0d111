"""Fine-tuning the entailment model (section 4), on two cores: its top layer, over cached activations of the rest."""

import copy
import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file

from nomcore.models.entailment import TUNED_WEIGHTS, EntailmentModel
from nomcore.models.loading import batches, layers_of, padded
from nomcore.models.store import fetch
from nomcore.research.study import CACHE, Study, progress

Pair = tuple[str, str]
Labelled = Sequence[tuple[Pair, bool]]  # true for entailment, false for neutral

_EPOCHS, _BATCH, _LEARNING_RATE = 8, 32, 3e-4
_CPU = torch.device("cpu")


class _Top(torch.nn.Module):
    """DeBERTa's last layer, pooler and classifier. Only the first token goes through the feed-forward block."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.layer: Any = copy.deepcopy(layers_of(model)[-1])
        self.pooler, self.classifier = copy.deepcopy((model.pooler, model.classifier))
        self.requires_grad_(True)
        self._frozen = (model.base_model.encoder,)  # in a tuple, so that it is no part of this module

    def forward(self, states: list[torch.Tensor]) -> torch.Tensor:
        (encoder,) = self._frozen
        hidden = torch.nn.utils.rnn.pad_sequence(states, batch_first=True)
        mask = torch.arange(hidden.shape[1]) < torch.tensor([[len(state)] for state in states])
        attended = self.layer.attention(
            hidden,
            encoder.get_attention_mask(mask.long()),
            relative_pos=encoder.get_rel_pos(hidden),
            rel_embeddings=encoder.get_rel_embedding(),
        )[0][:, :1]
        return torch.as_tensor(
            self.classifier(self.pooler(self.layer.output(self.layer.intermediate(attended), attended)))
        )


class Tuner:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._folder = CACHE / "tuning" / study.sources.entailment.replace("/", "--")
        self._folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def _entailment(self) -> EntailmentModel:
        return EntailmentModel(fetch(self._study.sources.entailment), _CPU)

    def held_out_scores(self, training: Labelled, pairs: Sequence[Pair]) -> dict[Pair, float]:
        path = self._folder / f"{_digest([training, pairs, self._study.seed, _EPOCHS, _LEARNING_RATE])}.json"
        if not path.exists():
            states = self._states(pairs)
            top = self._trained(training)
            with torch.no_grad():
                scores = top(states).softmax(-1)[:, self._entailment.labels["entailment"]]
            path.write_text(json.dumps(scores.tolist()))
        return dict(zip(pairs, json.loads(path.read_text()), strict=True))

    def save(self, training: Labelled) -> None:
        model = self._entailment.model
        last = next(name for name, module in model.named_modules() if module is layers_of(model)[-1])
        weights = self._trained(training).state_dict()
        TUNED_WEIGHTS.parent.mkdir(exist_ok=True)
        named = {(last + name[5:] if name.startswith("layer.") else name): w.half() for name, w in weights.items()}
        save_file(named, TUNED_WEIGHTS)

    def _trained(self, training: Labelled) -> _Top:
        states = self._states([pair for pair, _ in training])
        labels = torch.tensor([self._entailment.labels["entailment" if right else "neutral"] for _, right in training])
        top = _Top(self._entailment.model)
        by_length = sorted(range(len(states)), key=lambda i: len(states[i]))
        groups = [by_length[start : start + _BATCH] for start in range(0, len(states), _BATCH)]
        optimizer = torch.optim.AdamW(top.parameters(), _LEARNING_RATE)
        decay = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _EPOCHS * len(groups))
        random = np.random.default_rng(self._study.seed)
        for group in (groups[i] for _ in range(_EPOCHS) for i in random.permutation(len(groups))):
            optimizer.zero_grad()
            torch.autograd.backward(torch.nn.functional.cross_entropy(top([states[i] for i in group]), labels[group]))
            optimizer.step()
            decay.step()
        return top

    def _states(self, pairs: Sequence[Pair]) -> list[torch.Tensor]:
        """What enters the top layer, for each pair."""
        paths = {pair: self._folder / f"{_digest(pair)}.npy" for pair in pairs}
        if missing := [pair for pair, path in paths.items() if not path.exists()]:
            tokenizer, model = self._entailment.tokenizer, self._entailment.model
            encoded = tokenizer(*map(list, zip(*missing, strict=True)))
            lengths = [len(row) for row in encoded["input_ids"]]
            for batch in progress(list(batches(lengths)), "Caching activations"):
                hidden = model(**padded(tokenizer, encoded, batch, _CPU), output_hidden_states=True).hidden_states[-2]
                for i, state in zip(batch, hidden, strict=True):
                    np.save(paths[missing[i]], state[: lengths[i]].half().numpy())
        return [torch.from_numpy(np.load(paths[pair])).float() for pair in pairs]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]
