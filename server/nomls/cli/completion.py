"""`nomls completion`."""

import click


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a shell's completion script.

    \b
    bash, in ~/.bashrc:    eval "$(nomls completion bash)"
    zsh, in ~/.zshrc:      eval "$(nomls completion zsh)"
    fish, in config.fish:  nomls completion fish | source
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "nomls", "_NOMLS_COMPLETE").source())
