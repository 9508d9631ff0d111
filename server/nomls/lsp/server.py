"""The server's state. Its handlers are in `features`."""

import logging
from importlib.metadata import version

from pygls.lsp.server import LanguageServer

from nomls.lsp.analyst import Analyst
from nomls.lsp.configuration import Configuration
from nomls.lsp.diagnostics import Publisher
from nomls.lsp.protocol import Protocol
from nomls.lsp.ranker import Ranker
from nomls.lsp.scheduler import Document, Services
from nomls.lsp.status import Status

_log = logging.getLogger(__name__)


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("nomls", version("nomls"), protocol_cls=Protocol)
        status = Status(self)
        self.services = Services(status, Configuration(self, status), Analyst(status), Ranker(status), Publisher(self))
        self.documents: dict[str, Document] = {}
        self.asked_to_stop = False

    def apply_settings(self) -> None:
        for document in self.documents.values():
            document.apply_settings()

    def report_server_error(self, error: Exception, source: object) -> None:
        """pygls would show the writer a pop-up for each malformed message."""
        _log.error("Could not handle a message", exc_info=error)
