"""Each document's settings, from its files and from the editor."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from nomls import settings
from nomls.lsp.capabilities import capability
from nomls.lsp.snapshot import Snapshot, path_of
from nomls.lsp.status import Status
from nomls.settings import Settings, SettingsError

SECTION = "nomls"
_PATIENCE = 2.0


class Configuration:
    def __init__(self, server: LanguageServer, status: Status) -> None:
        self._server = server
        self._status = status
        # The editor's section for each workspace folder, and under None for everything else.
        self._sections: dict[Path | None, Mapping[str, Any]] = {}
        self._asked = asyncio.Event()

    def of(self, snapshot: Snapshot | None) -> Settings:
        """Read afresh, because not every editor reports that a settings file has changed."""
        folder = self._workspace_folder(snapshot) if snapshot else None
        section = self._sections.get(folder, self._sections.get(None))
        try:
            found = settings.load((snapshot.path or folder) if snapshot else None, section)
        except SettingsError as error:
            self._status.warn_once(f"{error} (Your other settings, or the defaults, apply until this is mended.)")
            return self.of(None) if snapshot else _user_settings()
        for warning in found.warnings:
            self._status.warn_once(warning)
        return found

    def folder(self, snapshot: Snapshot) -> Path | None:
        """Where a settings file for this document goes, if it has none yet."""
        return self._workspace_folder(snapshot) or (snapshot.path and snapshot.path.parent)

    def receive(self, pushed: object) -> None:
        if isinstance(pushed, dict) and isinstance(pushed.get(SECTION), dict):
            self._sections[None] = pushed[SECTION]

    async def asked(self) -> None:
        """Wait for the editor's first answer, so that no hint flashes up that its settings turn off."""
        await self._asked.wait()

    async def ask_editor(self) -> None:
        if capability(self._server, "workspace.configuration"):
            await self._fetch_sections()
        self._asked.set()

    async def _fetch_sections(self) -> None:
        uris: list[str | None] = [None, *(folder.uri for folder in self._server.workspace.folders.values())]
        request = types.ConfigurationParams([types.ConfigurationItem(uri, SECTION) for uri in uris])
        with suppress(TimeoutError, JsonRpcException):
            sections = await asyncio.wait_for(self._server.workspace_configuration_async(request), _PATIENCE)
            for uri, section in zip(uris, sections or (), strict=False):
                folder = path_of(uri) if uri else None
                if isinstance(section, dict) and (folder or not uri):
                    self._sections[folder] = section
                elif folder:
                    self._sections.pop(folder, None)

    def _workspace_folder(self, snapshot: Snapshot) -> Path | None:
        """The innermost folder that holds the document. An untitled buffer belongs to the first."""
        workspace = self._server.workspace
        uris = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri or ""]
        folders = [folder for folder in map(path_of, uris) if folder]
        if path := snapshot.path:
            return max((folder for folder in folders if path.is_relative_to(folder)), default=None)
        return next(iter(folders), None)


def _user_settings() -> Settings:
    try:
        return settings.load(None)
    except SettingsError:
        return Settings()
