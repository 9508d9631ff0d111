"""Applying changed settings without a restart."""

from lsprotocol import types

from nomls.lsp.capabilities import capability
from nomls.lsp.server import Server
from nomls.lsp.tasks import spawn
from nomls.settings import FILE_NAME, PYPROJECT, user_file


def register(server: Server) -> None:
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(editor_settings_changed)
    server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)(folders_changed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(files_changed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(saved)


def watch_files(server: Server) -> None:
    def can(ability: str) -> bool:
        return bool(capability(server, f"workspace.did_change_watched_files.{ability}"))

    if not can("dynamic_registration"):
        return
    patterns: list[types.GlobPattern] = [f"**/{FILE_NAME}", f"**/{PYPROJECT}"]
    if can("relative_pattern_support") and user_file().parent.is_dir():
        patterns.append(types.RelativePattern(user_file().parent.absolute().as_uri(), user_file().name))
    options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(glob) for glob in patterns])
    registration = types.Registration("settings-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
    server.client_register_capability(types.RegistrationParams([registration]))


def editor_settings_changed(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    ls.services.configuration.receive(params.settings)
    spawn(_refresh(ls))


def folders_changed(ls: Server, params: types.DidChangeWorkspaceFoldersParams) -> None:
    spawn(_refresh(ls))


def files_changed(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    ls.apply_settings()


def saved(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    """For editors that watch no files, saving is a way to pick up a changed settings file."""
    ls.apply_settings()


async def _refresh(server: Server) -> None:
    await server.services.configuration.ask_editor()
    server.apply_settings()
