"""What a chosen code action does.

An action carries a command and not an edit, because VS Code applies an action's edit even to text
that has changed since.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from lsprotocol import types

from nomcore.document import Edit, Span
from nomls import settings
from nomls.lsp.server import Server
from nomls.lsp.snapshot import Snapshot

APPLY_EDITS = "nomls.applyEdits"
ACCEPT_TERM = "nomls.acceptTerm"
TURN_OFF_RULE = "nomls.turnOffRule"


def register(server: Server) -> None:
    server.command(APPLY_EDITS)(apply_edits)
    server.command(ACCEPT_TERM)(accept_term)
    server.command(TURN_OFF_RULE)(turn_off_rule)


def edit_command(title: str, snapshot: Snapshot, edits: Iterable[Edit]) -> types.Command:
    rows = [[edit.start, edit.end, edit.text] for edit in edits]
    return types.Command(title=title, command=APPLY_EDITS, arguments=[snapshot.uri, snapshot.stamp, rows])


def apply_edits(ls: Server, uri: str, stamp: str, edits: list[tuple[int, int, str]]) -> None:
    document = ls.documents.get(uri)
    if not document or document.snapshot.stamp != stamp:
        ls.services.status.tell("The text has changed since that was offered, so nothing was rewritten. Ask again.")
        return
    snapshot = document.snapshot
    change = types.TextDocumentEdit(
        types.OptionalVersionedTextDocumentIdentifier(uri=uri, version=snapshot.version),
        [types.TextEdit(snapshot.positions.range(Span(start, end)), text) for start, end, text in edits],
    )
    # Not awaited: eglot asks the writer to confirm, and gives up on a command after ten seconds.
    ls.workspace_apply_edit(types.ApplyWorkspaceEditParams(types.WorkspaceEdit(document_changes=[change]), "nomls"))


def accept_term(ls: Server, uri: str, term: str) -> None:
    _save(ls, uri, lambda home: settings.add_term(home, term), f"“{term}” is now a term")


def turn_off_rule(ls: Server, uri: str, rule: str) -> None:
    _save(ls, uri, lambda home: settings.turn_off(home, rule), f"{rule} is now off")


def _save(server: Server, uri: str, write: Callable[[Path], Path], outcome: str) -> None:
    document, configuration = server.documents.get(uri), server.services.configuration
    home = document and (configuration.of(document.snapshot).file or configuration.folder(document.snapshot))
    if not home:
        server.services.status.warn("Nothing was saved: the document is closed, or has no folder.")
        return
    try:
        file = write(home)
    except settings.SettingsError as error:
        server.services.status.warn(f"Nothing was saved: {error}")
    else:
        server.services.status.tell(f"{outcome}, in {file}")
        server.apply_settings()
