"""Messages and progress on stderr, and making the writer's text safe to print."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import click

ERROR = 2

Item = TypeVar("Item")

# Control characters start terminal escapes, and the others reorder what is shown.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def complain(message: str) -> None:
    click.echo(f"{click.style('error:', fg='red', bold=True)} {printable(message)}", err=True)


def warn(message: str) -> None:
    click.echo(f"{click.style('warning:', fg='yellow', bold=True)} {printable(message)}", err=True)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def tracked(items: Sequence[Item], label: str) -> Iterable[Item]:
    """Shows a bar on a terminal, once the loop has proved slow."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    layout = "{desc} {bar} {n_fmt}/{total_fmt}, {remaining} left"
    bar: Iterable[Item] = tqdm(items, printable(label), leave=False, delay=0.5, bar_format=layout)
    return bar


class Downloads:
    """A `Progress` for the model store: a line for each model, and a bar on a terminal."""

    def __init__(self) -> None:
        self._name = ""
        self._bar: Any = None

    def __call__(self, name: str, done: int, total: int) -> None:
        from tqdm import tqdm

        if name != self._name:
            self._name = name
            tell(f"Downloading {name}")
        if total and self._bar is None:
            self._bar = tqdm(total=total, unit="B", unit_scale=True, leave=False, disable=None)
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
            if done >= total:
                self._bar.close()
                self._bar = None
