"""Telling the writer what goes on: messages, progress, and the state for a status bar."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import StrEnum

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from nomls.lsp.capabilities import capability

STATUS_METHOD = "nomls/status"

# Takes a message, and a percentage if one is known.
Report = Callable[[str, int | None], None]


class State(StrEnum):
    IDLE = "idle"
    STARTING = "starting"
    READY = "ready"
    FAILED = "failed"


class Status:
    def __init__(self, server: LanguageServer) -> None:
        self.wanted = False
        self._server = server
        self._warned: set[str] = set()

    def show(self, state: State, message: str) -> None:
        if self.wanted:
            self._server.protocol.notify(STATUS_METHOD, {"state": state.value, "message": message})

    def tell(self, message: str) -> None:
        self._server.window_show_message(types.ShowMessageParams(types.MessageType.Info, f"nomls: {message}"))

    def warn(self, message: str) -> None:
        self._server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, f"nomls: {message}"))

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self.warn(message)

    @asynccontextmanager
    async def progress(self, title: str) -> AsyncIterator[Report]:
        token = await self._new_token()
        if token is None:
            yield lambda message, percentage: None
            return
        bars = self._server.work_done_progress
        last = None

        def report(message: str, percentage: int | None) -> None:
            nonlocal last
            if (message, percentage) != last and token in bars.tokens:
                last = message, percentage
                bars.report(token, types.WorkDoneProgressReport(message=message, percentage=percentage))

        bars.begin(token, types.WorkDoneProgressBegin(title=title, percentage=0))
        try:
            yield report
        finally:
            bars.end(token, types.WorkDoneProgressEnd())

    async def _new_token(self) -> str | None:
        if capability(self._server, "window.work_done_progress"):
            token = uuid.uuid4().hex
            with suppress(TimeoutError, JsonRpcException):
                creation = self._server.window_work_done_progress_create_async(
                    types.WorkDoneProgressCreateParams(token)
                )
                await asyncio.wait_for(creation, timeout=1)
                return token
        return None


def downloading(name: str, done: int, total: int) -> tuple[str, int | None]:
    """The model store's progress, as the arguments of a `Report`."""
    if not total:
        return f"Downloading {name}", None
    return f"Downloading {name} ({total / 1e6:,.0f} MB)", 100 * done // total
