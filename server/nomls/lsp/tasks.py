"""Background work on the event loop."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any

_log = logging.getLogger(__name__)
_running: set[asyncio.Task[None]] = set()  # the loop holds its tasks only weakly


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def back_off() -> Iterator[float]:
    """The seconds to wait after each failure in a row."""
    delay = 1.0
    while True:
        yield delay
        delay = min(delay * 3, 600)


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        _log.error("A background task failed", exc_info=error)
