"""What the server and its worker each need as a process: private pipes, a discreet log, and a sure end."""

import gc
import logging
import os
import sys
import threading
import time
import traceback
from typing import Any, BinaryIO

import psutil

LOG_VARIABLE = "NOMLS_LOG"
_WATCH_INTERVAL = 1.0


def claim_stdio() -> tuple[BinaryIO, BinaryIO]:
    """Take stdin and stdout for the protocol. Whatever a library prints then goes to stderr."""
    stdin, stdout = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return stdin, stdout


def collect_seldom() -> None:
    """At Python's own rate, garbage collection doubles the time that the libraries take to load their tables."""
    gc.set_threshold(50_000)


def start_logging() -> None:
    """To stderr. Only at `NOMLS_LOG=debug` can the log hold a document's words."""
    debug = os.environ.get(LOG_VARIABLE, "").lower() == "debug"
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter((logging.Formatter if debug else _DiscreetFormatter)("%(name)s: %(message)s"))
    logging.basicConfig(level=logging.DEBUG if debug else logging.WARNING, handlers=[handler])
    if not debug:
        for quoting in ("pygls", "asyncio"):  # they log whole messages, and the arguments of tasks
            logging.getLogger(quoting).setLevel(logging.CRITICAL)


class _DiscreetFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Where it happened, but not the exception's message, which may quote the document."""
        return "".join(traceback.format_tb(ei[2])) + ei[0].__name__  # type: ignore[no-any-return]


def exit_with(pid: int) -> None:
    """End this process with another: a dead editor's pipes stay open if one of its children holds them."""
    try:
        other = psutil.Process(pid)
    except (psutil.Error, ValueError):
        return  # it is outside this container, so the end of stdin has to do

    def watch() -> None:
        while _is_alive(other):
            time.sleep(_WATCH_INTERVAL)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False
