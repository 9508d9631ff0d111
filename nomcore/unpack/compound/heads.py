"""The default policy's weights. `python -m nomcore.research train` rebuilds them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from nomcore.rank.head import Head

_FOLDER = Path(__file__).parent / "weights"


class Heads(NamedTuple):
    frame: Head
    wording: Head
    preposition: Head
    final: Head

    def save(self) -> None:
        for name, head in self._asdict().items():
            head.save(_FOLDER / f"{name}.safetensors")


@cache
def shipped_heads() -> Heads:
    return Heads(*(Head.load(_FOLDER / f"{name}.safetensors") for name in Heads._fields))
