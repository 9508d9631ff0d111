"""`nomls models`."""

import json

import click

from nomls.cli import options
from nomls.cli.terminal import Downloads, printable, tell


@click.group(invoke_without_command=True)
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="What to print.")
@options.model_options
@click.pass_context
def models(context: click.Context, format: str) -> None:
    """Show which models are on disk, where and how large."""
    if context.invoked_subcommand is None:
        _show(format)


@models.command()
@options.model_options
def download() -> None:
    """Fetch the models that are not on disk yet."""
    from nomcore.models.store import fetch
    from nomls.settings import load

    for source in load(None).models.by_role.values():
        fetch(source, Downloads())
    _show("text")


def _show(format: str) -> None:
    from nomcore.models.store import status
    from nomls.settings import load

    found = status(load(None).models)
    if format == "json":
        click.echo(json.dumps([vars(model) for model in found], indent=2, default=str))
        return
    width = max(len(model.source) for model in found)
    for model in found:
        where = f"{model.size / 1e6:6,.0f} MB  {model.folder}" if model.folder else "  missing"
        click.echo(printable(f"{model.role:10}  {model.source:{width}} {where}"))
    if all(model.folder for model in found):
        tell(f"All on disk, {sum(model.size for model in found) / 1e6:,.0f} MB together.")
    else:
        tell("Run `nomls models download` to fetch the rest.")
