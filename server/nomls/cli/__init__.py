"""The `nomls` command. Each command imports what is slow only when it runs."""

import atexit
import gc
import io
import os
import sys
import traceback
from typing import Any

import click

from nomls.cli.check import check
from nomls.cli.completion import completion
from nomls.cli.models import models
from nomls.cli.phrases import nominalize, unpack
from nomls.cli.report import report
from nomls.cli.serve import serve
from nomls.cli.terminal import ERROR, complain

# What a shell reports for a program that SIGINT or SIGPIPE has ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Commands(click.Group):
    """Left to itself, click ends every failure with status 1, which `--strict` keeps for findings."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it again at exit
            sys.exit(_PIPE_CLOSED)
        except Exception as error:
            if isinstance(error, _explained_errors()):
                complain(str(error))
            else:
                traceback.print_exc()
            sys.exit(ERROR)


def _explained_errors() -> tuple[type[Exception], ...]:
    from nomcore.models.store import ModelError
    from nomcore.rank.policy import PolicyError
    from nomls.files import UnreadableError
    from nomls.settings import SettingsError

    return ModelError, PolicyError, SettingsError, UnreadableError, OSError


@click.group(cls=_Commands, commands=[check, unpack, nominalize, report, models, serve, completion])
@click.version_option(package_name="nomls", message="nomls %(version)s")
def commands() -> None:
    """Find hard-to-read nominalizations and rewrite them with verbs, or turn clauses into noun phrases."""


def main() -> None:
    gc.set_threshold(50_000)  # spaCy's tables load a second faster without constant collections
    atexit.register(gc.freeze)  # and the last collection would walk them all for nothing
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    commands(prog_name="nomls", color=False if os.environ.get("NO_COLOR") else None, help_option_names=["-h", "--help"])
