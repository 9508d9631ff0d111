"""Following the editor's documents. An editor reports a renamed file as one closed and one opened."""

from lsprotocol import types

from nomls.lsp.scheduler import Document
from nomls.lsp.server import Server
from nomls.lsp.snapshot import Snapshot


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(did_open)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(did_change)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(did_close)


def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    _close(ls, params.text_document.uri)
    if snapshot := Snapshot.opened(params.text_document, ls.workspace.position_encoding or "utf-16"):
        ls.documents[snapshot.uri] = Document(snapshot, ls.services)


def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    if document := ls.documents.get(params.text_document.uri):
        document.change(document.snapshot.changed(params.content_changes, params.text_document.version))


def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    _close(ls, params.text_document.uri)


def _close(server: Server, uri: str) -> None:
    if document := server.documents.pop(uri, None):
        document.close()
