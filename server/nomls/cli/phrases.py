"""`nomls unpack` and `nomls nominalize`."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nomls.cli import options
from nomls.cli.terminal import tell, tracked

if TYPE_CHECKING:
    from nomcore.site import Direction


def _phrase_options(command: options.Command) -> options.Command:
    sentence = click.argument("sentence", required=False)
    format = click.option("--format", type=click.Choice(["text", "json"]), default="text", help="What to print.")
    return sentence(format(options.spelling(options.policy(options.model_options(command)))))


@click.command()
@_phrase_options
def unpack(sentence: str | None, format: str, **flags: str | None) -> None:
    """Rewrite a nominalization as a clause.

    [[ ]] marks the phrase; without marks, every phrase is rewritten. With no SENTENCE, read one
    sentence a line from standard input.

    \b
    nomls unpack "Despite [[their reliance on surveys]], they agree."
    """
    _rewrite("unpack", sentence, format, flags)


@click.command()
@_phrase_options
def nominalize(sentence: str | None, format: str, **flags: str | None) -> None:
    """Rewrite a clause as a noun phrase.

    [[ ]] marks the clause, with or without its conjunction; without marks, every clause is
    rewritten. With no SENTENCE, read one sentence a line from standard input.

    \b
    nomls nominalize "Prices rose [[because the harvest failed]]."
    """
    _rewrite("nominalize", sentence, format, flags)


def _rewrite(direction: "Direction", sentence: str | None, format: str, flags: options.Flags) -> None:
    from nomcore.answer import POLICIES
    from nomcore.document import Span
    from nomcore.engine import Advice
    from nomls.cli.formats import records, text
    from nomls.cli.marks import MarkError, is_marked, unmarked
    from nomls.cli.session import Session

    if flags["policy"] not in (None, *POLICIES[direction]):
        raise click.BadParameter(f"choose one of {', '.join(POLICIES[direction])}", param_hint="--policy")
    session = Session(flags)
    settings = session.settings(Path.cwd())
    for number, line in enumerate(_lines(sentence), 1):
        if not line.strip():
            continue
        try:
            plain, span = unmarked(line)
        except MarkError as error:
            session.fail(f"line {number}: {error}")
            found = [Advice(line, Span(0, 0))] if is_marked(line) and format == "json" else []
        else:
            found = session.engine(settings.policy).suggest(plain, direction, span, settings.options)
            if not found and format == "text":
                tell(f"line {number}: found nothing to {direction}")
        for advice in found:
            click.echo(json.dumps(records.advice(advice, number)) if format == "json" else text.advice(advice))
    session.exit_on_error()


def _lines(sentence: str | None) -> Iterable[str]:
    from nomls.cli.documents import read_stdin

    if sentence not in (None, "-"):
        return [re.sub(r"\s*[\r\n]\s*", " ", sentence)]
    if sys.stdin.isatty():
        tell("Type one sentence a line, and Ctrl-D to end.")
        return (line.rstrip("\n") for line in sys.stdin)
    lines = re.split(r"\r\n?|\n", read_stdin())
    # On a terminal, the answers themselves show the progress.
    return lines if sys.stdout.isatty() else tracked(lines, "Sentences")
