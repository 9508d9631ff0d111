"""`nomls serve`."""

import click

from nomls.cli import options


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="Accepted because editors pass it; changes nothing.")
@options.model_options
def serve() -> None:
    """Run the language server over stdio."""
    from nomls import lsp

    lsp.serve()
