"""Weights published in 16 bits stay so, mapped from disk, and are widened as they are used.

This halves their memory. Unlike int8 or bfloat16 arithmetic, it leaves the scores as they are.
"""

import torch
from torch import nn

# A block this size is still in the processor's cache when it is multiplied.
_WEIGHTS_IN_A_BLOCK = 1 << 20


class _Widening(nn.Module):
    def __init__(self, narrow: nn.Linear | nn.Embedding) -> None:
        super().__init__()
        self.weight = narrow.weight.data  # not a parameter, so `float()` leaves it alone


class _Embedding(_Widening):
    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.weight[tokens].float()


class _Linear(_Widening):
    def __init__(self, narrow: nn.Linear) -> None:
        super().__init__(narrow)
        self.bias = narrow.bias

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        blocks = torch.split(self.weight, _WEIGHTS_IN_A_BLOCK // self.weight.shape[1])
        products = [nn.functional.linear(given, block.float()) for block in blocks]
        product = products[0] if len(products) == 1 else torch.cat(products, dim=-1)
        return product if self.bias is None else product + self.bias


def keep_narrow(model: nn.Module) -> None:
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if type(child) is nn.Linear:
                setattr(parent, name, _Linear(child))
            elif type(child) is nn.Embedding:
                setattr(parent, name, _Embedding(child))
