"""Starting and stopping."""

from lsprotocol import types

from nomls.lsp.features.settings import watch_files
from nomls.lsp.process import exit_with
from nomls.lsp.server import Server
from nomls.lsp.tasks import spawn


def register(server: Server) -> None:
    server.feature(types.INITIALIZE)(initialize)
    server.feature(types.INITIALIZED)(initialized)
    server.feature(types.SHUTDOWN)(shutdown)


def initialize(ls: Server, params: types.InitializeParams) -> None:
    options = params.initialization_options
    ls.services.status.wanted = isinstance(options, dict) and options.get("status") is True
    if params.process_id:
        exit_with(params.process_id)


def initialized(ls: Server, params: types.InitializedParams) -> None:
    spawn(ls.services.configuration.ask_editor())
    ls.services.analyst.use(ls.services.configuration.of(None).models.parser)
    watch_files(ls)


def shutdown(ls: Server, params: None) -> None:
    ls.asked_to_stop = True
