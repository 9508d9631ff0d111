"""The server's handle on one worker process."""

import asyncio
import pickle
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nomcore.models.store import ModelSources, Progress
from nomls.lsp.wire import HEADER, Downloading, Failed, Job, Ranked, framed

_JOB_TIMEOUT = 120
_STOPPED = "The models' process stopped unexpectedly."


class WorkerError(Exception):
    """The worker is of no more use. The message is for the user."""


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._ended = asyncio.create_task(process.wait())

    @classmethod
    @asynccontextmanager
    async def started(cls) -> AsyncIterator["Worker"]:
        # -P keeps the working directory, which may be a stranger's document folder, off the import path.
        command = sys.executable, "-P", "-m", "nomls.lsp.worker_main"
        pipe = asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
        except OSError as error:
            raise WorkerError(f"The models' process could not start: {error.strerror}.") from error
        try:
            yield cls(process)
        finally:
            with suppress(ProcessLookupError):
                process.kill()

    async def load(self, sources: ModelSources, progress: Progress) -> None:
        self._send(sources)
        while isinstance(message := await self._receive(), Downloading):
            progress(message.name, message.done, message.total)
        if isinstance(message, Failed):
            raise WorkerError(message.reason)

    async def rank(self, job: Job) -> Ranked:
        self._send(job)
        try:
            reply = await asyncio.wait_for(self._receive(), _JOB_TIMEOUT)
        except TimeoutError as error:
            raise WorkerError("The models' process stopped answering.") from error
        assert isinstance(reply, Ranked)
        return reply

    async def rest(self, until: asyncio.Event, at_most: float) -> None:
        """Wait, but notice at once if the process ends meanwhile."""
        woken = asyncio.create_task(until.wait())
        try:
            await asyncio.wait([woken, self._ended], timeout=at_most, return_when=asyncio.FIRST_COMPLETED)
        finally:
            woken.cancel()
        if self._ended.done():
            raise WorkerError(_STOPPED)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(framed(message))

    async def _receive(self) -> object:
        assert self._process.stdout
        try:
            header = await self._process.stdout.readexactly(HEADER.size)
            return pickle.loads(await self._process.stdout.readexactly(*HEADER.unpack(header)))
        except asyncio.IncompleteReadError as error:
            raise WorkerError(_STOPPED) from error
