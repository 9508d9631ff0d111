"""The analysis thread, where markup is read and sentences are parsed, so that the protocol never waits."""

import asyncio
import gc
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from nomcore.models.store import ModelError, fetch
from nomcore.scan import Scanner
from nomls.lsp.status import Report, State, Status, downloading
from nomls.lsp.tasks import back_off, spawn
from nomls.no_torch import load_parser

T = TypeVar("T")

# Long work gives way to other work after this many seconds.
_TURN = 0.15


class Analyst:
    def __init__(self, status: Status) -> None:
        self._status = status
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._jobs = 0
        self._parser_source = ""
        self._scanner: Scanner | None = None
        self._loaded = asyncio.Event()
        self._loading: asyncio.Task[None] | None = None

    def use(self, parser_source: str) -> None:
        if parser_source != self._parser_source:
            self._parser_source = parser_source
            self._loaded.clear()
            if self._loading:
                self._loading.cancel()
            self._loading = spawn(self._keep_loading(parser_source))

    async def scanner(self) -> Scanner:
        """Waits until the parser is loaded. Use the scanner only inside `run` or `run_in_turns`."""
        await self._loaded.wait()
        assert self._scanner
        return self._scanner

    async def run(self, work: Callable[[], T]) -> T:
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._jobs -= 1

    async def run_in_turns(self, work: Callable[[Callable[[], bool]], T]) -> T:
        """Run work that keeps its progress. It asks whether to stop, and is called again if it had to."""
        turn = _Turn(lambda: self._jobs > 1)
        try:
            while True:
                result = await self.run(lambda: work(turn.begin()))
                if not turn.interrupted:
                    return result
        finally:
            turn.abandoned = True

    async def _keep_loading(self, source: str) -> None:
        for attempt, delay in enumerate(back_off()):
            self._status.show(State.STARTING, "Loading the parser")
            try:
                async with self._status.progress("nomls: loading the parser") as report:
                    self._scanner = await self._load(source, report)
            except ModelError as error:
                self._status.show(State.FAILED, str(error))
                if attempt == 0:
                    self._status.warn(f"{error} There are no hints without the parser; nomls will keep trying.")
                await asyncio.sleep(delay)
            else:
                self._status.show(State.IDLE, "The parser is ready")
                self._loaded.set()
                return

    async def _load(self, source: str, report: Report) -> Scanner:
        loop = asyncio.get_running_loop()

        def progress(name: str, done: int, total: int) -> None:
            loop.call_soon_threadsafe(report, *downloading(name, done, total))

        def load() -> Scanner:
            folder = fetch(source, progress)
            try:
                parser = load_parser(folder)
            except Exception as error:  # spaCy has no error class of its own
                raise ModelError(f"The parser in {folder} cannot be loaded: {error}") from error
            gc.freeze()  # or each full collection would spend a tenth of a second on spaCy's objects
            return Scanner(parser)

        return await self.run(load)


class _Turn:
    def __init__(self, others_wait: Callable[[], bool]) -> None:
        self.abandoned = False
        self.interrupted = False
        self._others_wait = others_wait
        self._ends: float | None = None

    def begin(self) -> Callable[[], bool]:
        self.interrupted, self._ends = False, None
        return self._is_over

    def _is_over(self) -> bool:
        # The clock starts at the first question, so that every turn gets something done.
        self._ends = self._ends or time.monotonic() + _TURN
        self.interrupted = self.abandoned or (time.monotonic() > self._ends and self._others_wait())
        return self.interrupted
