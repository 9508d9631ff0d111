"""Hints as diagnostics."""

from functools import cached_property

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from nomcore import overlong
from nomcore.document import Span
from nomcore.rules import manual_path
from nomls.lsp.capabilities import capability
from nomls.lsp.hints import Hints
from nomls.lsp.phrase import Phrase
from nomls.lsp.snapshot import Snapshot

SOURCE = "nomls"


class Publisher:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server

    def publish(self, hints: Hints) -> None:
        diagnostics = [self.diagnostic(hints.snapshot, phrase) for phrase in hints.shown]
        starts = (hints.snapshot.positions.range(Span(offset, offset + 1)) for offset in hints.overlong)
        diagnostics += (_warning(start, overlong.MESSAGE) for start in starts)
        self._send(hints.snapshot.uri, diagnostics, hints.snapshot.version)

    def refuse(self, snapshot: Snapshot, message: str) -> None:
        """A message passes, but this stays for as long as the document goes unchecked."""
        start = types.Position(0, 0)
        self._send(snapshot.uri, [_warning(types.Range(start, start), message)], snapshot.version)

    def clear(self, uri: str) -> None:
        self._send(uri, [], None)

    def diagnostic(self, snapshot: Snapshot, phrase: Phrase) -> types.Diagnostic:
        rule = phrase.lead.rule
        return types.Diagnostic(
            range=snapshot.positions.range(phrase.span),
            message=phrase.lead.message,
            severity=types.DiagnosticSeverity[phrase.severity.capitalize()],
            code=rule,
            code_description=types.CodeDescription(f"{self._manual}#{rule}") if self._manual else None,
            source=SOURCE,
        )

    @cached_property
    def _manual(self) -> str | None:
        support = "text_document.publish_diagnostics.code_description_support"
        return manual_path().as_uri() if capability(self._server, support) else None

    def _send(self, uri: str, diagnostics: list[types.Diagnostic], version: int | None) -> None:
        self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))


def _warning(place: types.Range, message: str) -> types.Diagnostic:
    return types.Diagnostic(place, message, types.DiagnosticSeverity.Warning, source=SOURCE)
