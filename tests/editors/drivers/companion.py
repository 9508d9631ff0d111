"""A second language server, which takes the place of texlab beside nomls."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer

server = LanguageServer("companion", "1")


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def complain(params):
    first_character = types.Range(types.Position(0, 0), types.Position(0, 1))
    found = [types.Diagnostic(first_character, "no label", source="companion")]
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, found))


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION)
def code_actions(params):
    return []


server.start_io()
