"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from nomcore.options import Spelling, Style

Command = TypeVar("Command", bound=Callable[..., Any])
# Settings given as options, by their keys. None: not given.
Flags = dict[str, str | None]

_ROLES = ("parser", "language", "entailment", "masked", "amr")


def _export(key: str, value: str) -> None:
    """Through the environment, the choice reaches every later reading of the settings, the server's too."""
    from nomls.settings import model_variable

    os.environ[model_variable(key)] = value


def _choose_models(_context: click.Context, _option: click.Parameter, choices: tuple[str, ...]) -> None:
    for choice in choices:
        role, _, source = choice.partition("=")
        if role not in _ROLES or not source:
            raise click.BadParameter(f"write ROLE=NAME or ROLE=./FOLDER, where ROLE is one of {', '.join(_ROLES)}")
        _export(role, source)


def _choose_device(_context: click.Context, _option: click.Parameter, device: str | None) -> None:
    if device:
        _export("device", device)


def _policies(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    from nomcore.answer import POLICIES

    return sorted({name for names in POLICIES.values() for name in names if name.startswith(typed)})


def model_options(command: Command) -> Command:
    model = click.option(
        "--model",
        metavar="ROLE=SOURCE",
        multiple=True,
        callback=_choose_models,
        expose_value=False,
        help=f"Use another model, by name or folder. Roles: {', '.join(_ROLES)}.",
    )
    device = click.option(
        "--device",
        type=click.Choice(["auto", "cpu", "cuda", "mps"]),
        callback=_choose_device,
        expose_value=False,
        help="Where the transformers run.",
    )
    return model(device(command))


paths = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path)
)
fast = click.option("--fast", is_flag=True, help="Load no transformer, and report only what needs none.")
stdin_filename = click.option(
    "--stdin-filename",
    type=click.Path(readable=False, path_type=Path),
    help="The file that - stands for, which decides its format and settings.",
)
style = click.option("--style", type=click.Choice(get_args(Style)), help="Which hints to give.")
spelling = click.option("--spelling", type=click.Choice(["auto", *get_args(Spelling)]), help="How to spell new words.")
policy = click.option("--policy", metavar="NAME", shell_complete=_policies, help="Rank as a system of the papers does.")
