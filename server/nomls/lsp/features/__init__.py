"""The handlers, one file a feature."""

from nomls.lsp.features import code_actions, commands, hover, lifecycle, settings, sync
from nomls.lsp.server import Server


def register(server: Server) -> None:
    for feature in (lifecycle, sync, settings, code_actions, commands, hover):
        feature.register(server)
