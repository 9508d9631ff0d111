"""`nomls report`."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import click

from nomls.cli import options
from nomls.cli.terminal import counted, tell, tracked


def _html_only(_context: click.Context, _option: click.Parameter, output: Path) -> Path:
    # `nomls report -o *.tex` must not overwrite the first chapter.
    if output.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the name must end in .html")
    if not output.parent.is_dir():
        raise click.BadParameter("its folder does not exist")
    return output


@click.command()
@options.paths
@click.option(
    "-o",
    "--output",
    metavar="FILE.html",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_html_only,
    help="The page to write.",
)
@options.fast
@options.stdin_filename
@options.style
@options.spelling
@options.policy
@options.model_options
@click.option(
    "--editor-settings", metavar="JSON", type=json.loads, help="An editor's nomls section, to apply as it does."
)
def report(
    paths: tuple[Path, ...],
    output: Path,
    fast: bool,
    stdin_filename: Path | None,
    editor_settings: dict[str, Any] | None,
    **flags: str | None,
) -> None:
    """Write one offline page on a whole thesis.

    PATH is a file, a folder, or - for standard input.
    """
    from nomls.cli.documents import checked
    from nomls.cli.session import Session
    from nomls.report.page import page
    from nomls.report.survey import Survey

    session = Session(flags, fast, editor_settings)
    survey = Survey()
    for document in checked(session, paths, stdin_filename):
        survey.add(document, session.parser, partial(tracked, label=f"{document.path.name}, counting"))
    if survey.chapters or not session.errors:
        output.write_text(page(survey, session.errors, fast), encoding="utf-8", errors="replace")
        tell(f"Wrote {output}: {counted(len(survey.whole.hints), 'hint')}.")
    session.exit_on_error()
