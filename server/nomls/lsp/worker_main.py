"""The worker process, which holds torch and the models. It reads a `ModelSources`, then one `Job` at a time."""

import gc
import logging
import os
import pickle
import queue
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, BinaryIO

from nomcore.answer import answer
from nomcore.grammar.inflection import inflect, singular
from nomcore.models.store import ModelError, ModelSources, fetch
from nomcore.rank.policy import PolicyError
from nomcore.rank.scorer import BLANK, Scorer
from nomls.lsp.process import claim_stdio, collect_seldom, start_logging
from nomls.lsp.wire import HEADER, Downloading, Failed, Job, Ranked, Ready, framed

_log = logging.getLogger("nomls.worker")


def main() -> None:
    stdin, stdout = claim_stdio()
    start_logging()
    collect_seldom()
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(stdin, inbox), daemon=True).start()

    def send(message: object) -> None:
        stdout.write(framed(message))
        stdout.flush()

    try:
        scorer = _load(inbox.get(), send)
    except ModelError as error:
        send(Failed(str(error)))
        return
    send(Ready())
    while True:
        send(_rank(inbox.get(), scorer))


def _load(sources: ModelSources, send: Callable[[object], None]) -> Scorer:
    # Before torch is imported, so that each retry of a failing download costs little.
    for source in (sources.language, sources.entailment, sources.masked):
        fetch(source, lambda *progress: send(Downloading(*progress)))

    from nomcore.models.scorer import load_scorer

    scorer = load_scorer(sources, threads=_threads(urgent=False))
    # Weights and word lists are read at their first use, which should not be while the writer waits.
    inflect(singular("works"), "VBD")
    scorer.log_probabilities(["It works."])
    scorer.entailment([("It works.", "It runs.")])
    scorer.fill([f"It works {BLANK} once."], ["at"])
    gc.freeze()
    return scorer


def _rank(job: Job, scorer: Scorer) -> Ranked:
    import torch

    torch.set_num_threads(_threads(job.urgent))
    try:
        return Ranked(answer(job.question.site, scorer, job.question.policy))
    except PolicyError as error:
        return Ranked(None, str(error))
    except Exception:
        _log.exception("Could not rank a phrase")
        return Ranked(None)


@cache
def _threads(urgent: bool) -> int:
    """Background work leaves the editor a core. More than four threads gain little on batches this small."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
    return max(1, min(len(allowed) - (not urgent), 4))


def _listen(stdin: BinaryIO, inbox: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and this process ends with it, even in mid-download."""
    try:
        while header := stdin.read(HEADER.size):
            inbox.put(pickle.loads(stdin.read(*HEADER.unpack(header))))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
