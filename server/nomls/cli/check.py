"""`nomls check`."""

import json
import sys
from pathlib import Path

import click

from nomls.cli import options
from nomls.cli.terminal import counted, tell


@click.command()
@options.paths
@click.option("--format", type=click.Choice(["text", "json", "sarif"]), default="text", help="What to print.")
@options.fast
@click.option("--strict", is_flag=True, help="Exit with status 1 on any finding.")
@options.stdin_filename
@options.style
@options.spelling
@options.policy
@options.model_options
def check(
    paths: tuple[Path, ...], format: str, fast: bool, strict: bool, stdin_filename: Path | None, **flags: str | None
) -> None:
    """Print findings and their rewrites.

    PATH is a file, a folder, or - for standard input. No file is changed.
    """
    from nomls.cli.documents import checked
    from nomls.cli.formats import records, sarif, text
    from nomls.cli.session import Session

    session = Session(flags, fast)
    results, files, findings = [], 0, 0
    for document in checked(session, paths, stdin_filename):
        files += 1
        findings += len(document.findings)
        for finding in document.findings:
            if format == "text":
                click.echo(text.finding(document, finding))
            else:
                results.append((sarif.result if format == "sarif" else records.finding)(document, finding))
    if format == "text":
        tell(f"{counted(findings, 'hint')} in {counted(files, 'file')}.")
    else:
        click.echo(json.dumps(sarif.log(results, session.errors) if format == "sarif" else results, indent=2))
    session.exit_on_error()
    sys.exit(1 if strict and findings else 0)
