"""Loading a transformer from a folder, and feeding it batches."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

from nomcore.models.narrow import narrow
from nomcore.models.store import ModelError

# Inputs are cut here, far above any real sentence, so that time and memory stay bounded.
MAX_TOKENS = 512
_TOKENS_IN_A_BATCH = 1024
_MOST_PADDING = 0.2


def load(architecture: Any, folder: Path, device: torch.device, exact: bool) -> tuple[Any, Any]:
    """The tokenizer and the model, from safetensors alone, with no remote code and no network.

    If `exact`, no weight or product is rounded to 16 bits, so scores are the same on every processor.
    """
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    safely = {"local_files_only": True, "trust_remote_code": False}
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
        model, report = architecture.from_pretrained(
            folder, use_safetensors=True, dtype="auto", output_loading_info=True, **safely
        )
    except Exception as error:  # a damaged file can fail in any of four libraries
        raise ModelError(f"The model in {folder} cannot be loaded: {error}") from error
    if report["missing_keys"]:  # transformers would fill them with random numbers
        raise ModelError(f"The model in {folder} is of the wrong kind: it lacks {min(report['missing_keys'])}.")
    model.to(device).eval().requires_grad_(False)
    if model.dtype.itemsize == 2 and model.can_generate():
        narrow(model, [model], exact)
    elif not exact and device.type == "cpu":
        # Heads may read their weights directly, and the top layer has a fine-tuned twin.
        untied = [] if model.get_output_embeddings() else [model.get_input_embeddings()]
        narrow(model, [*layers_of(model)[:-1], *untied], exact)
        # The whole file stays in memory for as long as one weight is mapped from it.
        for weight in [*model.parameters(), *model.buffers()]:
            weight.data = weight.data.clone()
    return tokenizer, model.float()


def batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Indices in groups of similar length, so that little time goes on padding."""
    batch: list[int] = []
    for i in sorted(range(len(lengths)), key=lengths.__getitem__):
        padded = lengths[i] * (len(batch) + 1)
        padding = padded - lengths[i] - sum(lengths[j] for j in batch)
        if batch and (padded > _TOKENS_IN_A_BATCH or padding > _MOST_PADDING * padded):
            yield batch
            batch = []
        batch.append(i)
    if batch:
        yield batch


def padded(tokenizer: Any, encoded: Any, batch: Sequence[int], device: torch.device) -> Any:
    return tokenizer.pad({key: [rows[i] for i in batch] for key, rows in encoded.items()}, return_tensors="pt").to(
        device
    )


def layers_of(model: Any) -> torch.nn.ModuleList:
    """The stack of transformer layers, whatever this architecture calls it."""
    return max((module for module in model.modules() if isinstance(module, torch.nn.ModuleList)), key=len)
