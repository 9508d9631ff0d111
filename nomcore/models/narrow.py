"""Weights kept in 16 bits, for half the memory. A processor that can multiply them so is several times faster."""

import os
from collections.abc import Iterable

import torch
from torch import nn

# A block this size is still in the processor's cache when it is multiplied.
_WEIGHTS_IN_A_BLOCK = 1 << 20
# oneDNN and torch each keep a compiled kernel for every length of input: unbounded, they grow by 600 MB.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "32")
os.environ.setdefault("LRU_CACHE_CAPACITY", "16")


def multiplies_bfloat16(device: torch.device) -> bool:
    return device.type == "cpu" and bool(torch.ops.mkldnn._is_mkldnn_bf16_supported() and _has_instructions())


def _has_instructions() -> bool:
    """oneDNN also claims bfloat16 where it only emulates it, which is slower than float32."""
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


class _Narrow(nn.Module):
    def __init__(self, wide: nn.Linear | nn.Embedding) -> None:
        super().__init__()
        weight = wide.weight.data
        # Not a parameter, so `float()` leaves it alone.
        self.weight = weight if weight.dtype.itemsize == 2 else weight.bfloat16()


class _Embedding(_Narrow):
    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.weight[tokens].float()


class _Linear(_Narrow):
    def __init__(self, wide: nn.Linear, exact: bool) -> None:
        super().__init__(wide)
        self.bias = wide.bias
        self._is_native = not exact and self.weight.dtype == torch.bfloat16 and multiplies_bfloat16(self.weight.device)

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        product = nn.functional.linear(given.bfloat16(), self.weight) if self._is_native else self._widened(given)
        return product.float() if self.bias is None else product + self.bias

    def _widened(self, given: torch.Tensor) -> torch.Tensor:
        # On AMD's processors oneDNN is up to twice as fast as the library that torch would choose.
        if given.is_cpu and torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
            given = given.to_mkldnn()
        blocks = torch.split(self.weight, _WEIGHTS_IN_A_BLOCK // self.weight.shape[1])
        products = [nn.functional.linear(given, block.float()).to_dense() for block in blocks]
        return products[0] if len(products) == 1 else torch.cat(products, dim=-1)


def narrow(model: nn.Module, parts: Iterable[nn.Module], exact: bool) -> None:
    """Replace the linear and embedding layers within `parts`. If `exact`, they still multiply in float32."""
    chosen = {module for part in parts for module in part.modules()}
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if child in chosen and type(child) is nn.Linear:
                setattr(parent, name, _Linear(child, exact))
            elif child in chosen and type(child) is nn.Embedding:
                setattr(parent, name, _Embedding(child))
