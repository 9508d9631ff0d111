"""Ranking with the models: the queue, the cache, and the life of the worker process."""

import asyncio
import math
import os
import time
from dataclasses import dataclass

from cachetools import LRUCache

from nomcore.models.store import ModelSources
from nomcore.site import Answer
from nomls.lsp.status import State, Status, downloading
from nomls.lsp.tasks import back_off, spawn
from nomls.lsp.wire import Job, Question, Ranked
from nomls.lsp.worker import Worker, WorkerError

IDLE_VARIABLE = "NOMLS_IDLE_SECONDS"
_IDLE_SECONDS = 30 * 60
_CACHED_ANSWERS = 512  # open documents hold the answers to their own hints
_MOST_ATTEMPTS = 2
_STEADY_SECONDS = 60  # a worker that has lasted this long has ended a run of failures


@dataclass(eq=False)
class _Ticket:
    job: Job
    reply: asyncio.Future[Answer | None]
    attempts: int = 0


class Ranker:
    """Idle, starting, then ready or failed. It starts when woken, and goes back to idle when left alone."""

    def __init__(self, status: Status) -> None:
        self.state = State.IDLE
        self._status = status
        self._idle_seconds = float(os.environ.get(IDLE_VARIABLE) or _IDLE_SECONDS)
        self._sources: ModelSources | None = None
        self._cache: LRUCache[Question, Answer | None] = LRUCache(_CACHED_ANSWERS)
        self._tickets: list[_Ticket] = []
        self._woken = asyncio.Event()
        self._woken_at = -math.inf
        self._task: asyncio.Task[None] | None = None

    def use(self, sources: ModelSources) -> None:
        if sources != self._sources:
            self._sources = sources
            self._cache.clear()
            if self._task:
                self._task.cancel()
            self._task = spawn(self._supervise(sources))

    def wake(self) -> None:
        """The writer is at work: have the models ready."""
        self._woken_at = time.monotonic()
        self._woken.set()

    def knows(self, question: Question) -> bool:
        return question in self._cache

    async def rank(self, question: Question, urgent: bool = False) -> Answer | None:
        """Waits for as long as the models are not to be had. None where they fail on this phrase."""
        if question in self._cache:
            return self._cache[question]
        ticket = _Ticket(Job(question, urgent), asyncio.get_running_loop().create_future())
        self._tickets.append(ticket)
        self.wake()
        try:
            return await ticket.reply
        finally:
            self._tickets.remove(ticket)

    async def _supervise(self, sources: ModelSources) -> None:
        delays, told = back_off(), False
        while True:
            if self._seconds_to_idle() <= 0:
                self._woken.clear()
                await self._woken.wait()
            ready_at = math.inf
            try:
                async with Worker.started() as worker:
                    await self._load(worker, sources)
                    ready_at = time.monotonic()
                    await self._serve(worker)
            except WorkerError as error:
                if time.monotonic() - ready_at > _STEADY_SECONDS:
                    delays, told = back_off(), False
                self._enter(State.FAILED, str(error))
                if not told:
                    self._status.warn(f"{error} Hints that need no model go on, and nomls will keep trying.")
                    told = True
                await asyncio.sleep(next(delays))
            else:
                delays, told = back_off(), False
                self._enter(State.IDLE, "The models are released until you write again")

    async def _load(self, worker: Worker, sources: ModelSources) -> None:
        self._enter(State.STARTING, "Loading the models")
        async with self._status.progress("nomls: loading the models") as report:
            await worker.load(sources, lambda *progress: report(*downloading(*progress)))
        self._enter(State.READY, "The models are ready")
        self.wake()

    async def _serve(self, worker: Worker) -> None:
        """Returns when there has been nothing to do for a long time."""
        while True:
            if waiting := [ticket for ticket in self._tickets if not ticket.reply.done()]:
                await self._answer(worker, next((ticket for ticket in waiting if ticket.job.urgent), waiting[0]))
            elif (seconds := self._seconds_to_idle()) > 0:
                self._woken.clear()
                await worker.rest(until=self._woken, at_most=seconds)
            else:
                return

    async def _answer(self, worker: Worker, ticket: _Ticket) -> None:
        question = ticket.job.question
        if question not in self._cache:
            ticket.attempts += 1
            # A phrase that brings the worker down must not hold up the others for ever.
            ranked = await worker.rank(ticket.job) if ticket.attempts <= _MOST_ATTEMPTS else Ranked(None)
            self._cache[question] = ranked.answer
            if ranked.advice:
                self._status.warn_once(ranked.advice)
        if not ticket.reply.done():
            ticket.reply.set_result(self._cache[question])

    def _enter(self, state: State, message: str) -> None:
        self.state = state
        self._status.show(state, message)

    def _seconds_to_idle(self) -> float:
        return self._woken_at + self._idle_seconds - time.monotonic()
