"""A causal language model that scores many similar texts in one pass."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM

from nomcore.models.loading import MAX_TOKENS, load

_PREFIX_TOKENS = 128
_NODES_IN_A_PASS = 384


class _Trie:
    """Token sequences with their common beginnings stored once. A node attends to its ancestors alone."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.paths: list[list[int]] = []
        self._nodes: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        path: list[int] = []
        for token in tokens:
            node = self._nodes.setdefault((path[-1] if path else -1, token), len(self.tokens))
            path.append(node)
            if node == len(self.tokens):
                self.tokens.append(token)
                self.paths.append(path.copy())
        return path

    def mask(self) -> torch.Tensor:
        mask = torch.full((len(self.tokens), len(self.tokens)), torch.finfo(torch.float32).min)
        for node, path in enumerate(self.paths):
            mask[node, path] = 0
        return mask[None, None]


class LanguageModel:
    def __init__(self, folder: Path, device: torch.device, exact: bool = True) -> None:
        self._tokenizer, self.model = load(AutoModelForCausalLM, folder, device, exact)
        self._device = device
        start = self._tokenizer.bos_token_id
        self._start: int = self._tokenizer.eos_token_id if start is None else start

    @torch.inference_mode()
    def log_probabilities(self, texts: Sequence[str], prefix: str = "") -> list[float]:
        prefix = prefix.rstrip()
        context = [self._start, *self._encode(prefix)[-_PREFIX_TOKENS:]]
        encoded = [tuple(self._encode(_gap(prefix, text) + text)[:MAX_TOKENS]) for text in texts]
        scores: dict[tuple[int, ...], float] = {(): 0.0}
        for trie, paths in _packed(context, sorted(set(encoded) - {()})):
            predictions = self._predict(trie, len(context) - 1)
            for tokens, path in paths.items():
                scores[tokens] = predictions[path, list(tokens)].sum().item()
        return [scores[tokens] for tokens in encoded]

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer(text, add_special_tokens=False, split_special_tokens=True)["input_ids"])

    def _predict(self, trie: _Trie, first: int) -> torch.Tensor:
        """Log-probabilities of the next token at each node from `first` on: the prefix needs none."""
        hidden = self.model.base_model(
            input_ids=torch.tensor([trie.tokens], device=self._device),
            position_ids=torch.tensor([[len(path) - 1 for path in trie.paths]], device=self._device),
            attention_mask=trie.mask().to(self._device),
            use_cache=False,
        ).last_hidden_state
        return torch.log_softmax(self.model.get_output_embeddings()(hidden[0, first:]), dim=-1)


def _gap(prefix: str, text: str) -> str:
    return " " if prefix and text and prefix[-1] not in "([" and text[0] not in ",.;:!?)]" else ""


def _packed(
    context: list[int], texts: list[tuple[int, ...]]
) -> Iterator[tuple[_Trie, dict[tuple[int, ...], list[int]]]]:
    """Tries of bounded size, and the nodes that predict each text's tokens, counted from the context's last."""
    first = len(context) - 1
    trie, paths = _Trie(), {}
    for number, tokens in enumerate(texts, 1):
        paths[tokens] = [node - first for node in trie.add([*context, *tokens[:-1]])[first:]]
        if len(trie.tokens) >= _NODES_IN_A_PASS or number == len(texts):
            yield trie, paths
            trie, paths = _Trie(), {}
