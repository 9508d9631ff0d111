"""The language server."""

import os
import sys
from typing import NoReturn

from nomls.lsp.process import claim_stdio, collect_seldom, start_logging


def serve() -> NoReturn:
    """Speak the protocol over stdio until the editor says exit, or goes away."""
    stdin, stdout = claim_stdio()
    start_logging()
    collect_seldom()
    # A request takes several turns at the interpreter lock, and the analysis thread holds it for a whole interval.
    sys.setswitchinterval(0.001)

    from nomls.lsp import features
    from nomls.lsp.server import Server

    server = Server()
    features.register(server)
    server.start_io(stdin, stdout)
    # A normal exit would wait for the analysis thread, which may be deep in a download.
    os._exit(0 if server.asked_to_stop else 1)
