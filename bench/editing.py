"""A real server, driven by the editor of the tests. Times include that client's own work."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from statistics import median

import psutil

from bench.table import Row
from bench.text import Writer, take
from tests.server.editor import LIGHT_VERB, Buffer, Editor, running

_STARTS, _ACTIONS, _EDITS = 3, 30, 20
_KEYSTROKES, _BURST = 5000, 20
_SETTLING_KEYSTROKES = 1000
_IDLE_SECONDS = 5
# A process's resident memory wanders by about this much with no change in what it holds.
_NOISE_MB = 10


async def session(folder: Path, thesis: str) -> list[Row]:
    start = median([await _first_hint(folder) for _ in range(_STARTS)])
    rows = [Row("Start of the server to the first hint", f"{start:.1f} s", "4 s", start <= 4)]
    async with running(folder) as editor:
        editor.open("")
        await editor.state("ready")
        rows += [row async for row in _explicit_actions(editor)]
        rows += [row async for row in _long_day(editor)]
        rows += [row async for row in _whole_thesis(editor, thesis)]
    return rows


async def _first_hint(folder: Path) -> float:
    began = time.perf_counter()
    async with running(folder) as editor:
        await editor.open(LIGHT_VERB).hints("light-verb")
        return time.perf_counter() - began


async def _explicit_actions(editor: Editor) -> AsyncIterator[Row]:
    writer, times, answered = Writer(seed=4), [], 0
    for _ in range(_ACTIONS):
        text, phrase = writer.marked("asked")
        buffer, began = editor.open(text), time.perf_counter()
        answered += bool(await buffer.actions(phrase))
        times.append(time.perf_counter() - began)
        buffer.close()
    measured = f"median {median(times):.2f} s, worst {max(times):.2f} s ({answered} of {_ACTIONS} got a rewrite)"
    met = median(times) <= 0.5 and max(times) <= 2
    yield Row("Explicit code action on a new sentence", measured, "median 0.5 s, worst 2 s", met)


async def _long_day(editor: Editor) -> AsyncIterator[Row]:
    """Type into a chapter one key at a time, and wait for the hints after each few words."""
    buffer = editor.open(take(Writer(seed=5).paragraphs(), 2000))
    typed, before = take(Writer(seed=6).paragraphs(), _KEYSTROKES)[: _SETTLING_KEYSTROKES + _KEYSTROKES], 0.0
    for count, key in enumerate(typed, 1):
        buffer.edit(len(buffer.text), len(buffer.text), key)
        if count % _BURST == 0:
            await buffer.diagnostics()
        if count == _SETTLING_KEYSTROKES:
            await _quiet(editor)
            before = _megabytes(editor)
    await _quiet(editor)
    growth = _megabytes(editor) - before
    yield Row(
        f"Memory growth over {_KEYSTROKES:,} edits", f"{growth:+.0f} MB", f"none (±{_NOISE_MB} MB)", growth <= _NOISE_MB
    )

    used = _cpu_seconds(editor)
    await asyncio.sleep(_IDLE_SECONDS)
    used = _cpu_seconds(editor) - used
    yield Row("CPU when idle", f"{used:.2f} s in {_IDLE_SECONDS} s", "none (one clock tick)", used < 0.015)
    buffer.close()


async def _whole_thesis(editor: Editor, thesis: str) -> AsyncIterator[Row]:
    """The models are ranking the thesis in the background all the while."""
    buffer, writer = editor.open(thesis), Writer(seed=7)
    yield Row("Opening the whole text, to its hints", f"{await _timed(buffer.diagnostics()):.1f} s")
    edits = [await _timed(_add_a_hint(buffer, number, _EDITS, writer)) for number in range(_EDITS)]
    measured = f"median {median(edits):.2f} s, worst {max(edits):.2f} s"
    yield Row("Edit to updated hints there, debounce included", measured, "median 0.35 s", median(edits) <= 0.35)

    requests = [buffer.action_params(hint.range, automatic=True) for hint in (await buffer.diagnostics())[:50]]
    times = [1000 * await _timed(editor.text_document_code_action_async(request)) for request in requests]
    measured = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    yield Row("Automatic code action on a hint there", measured, "20 ms", median(times) <= 20)
    await asyncio.sleep(_IDLE_SECONDS)
    yield Row("Memory, server and worker", f"{(size := _megabytes(editor)):,.0f} MB", "2,000 MB", size <= 2000)


async def _add_a_hint(buffer: Buffer, number: int, of: int, writer: Writer) -> None:
    """Insert a paragraph, further down each time, and wait for its hint."""
    offset = buffer.text.index("\n\n", len(buffer.text) * number // of) + 2
    buffer.edit(
        offset, offset, f"We performed an analysis of the data from site {number}. {writer.sentence('plain')}\n\n"
    )
    line = buffer.position(offset).line
    await buffer.diagnostics(lambda hints: any(hint.range.start.line == line for hint in hints))


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def _quiet(editor: Editor) -> None:
    """Wait until the background ranking is done."""
    used = -1.0
    while (now := _cpu_seconds(editor)) - used > 0.02:
        used = now
        await asyncio.sleep(1)


def _family(editor: Editor) -> list[psutil.Process]:
    return [editor.process, *editor.process.children(recursive=True)]


def _megabytes(editor: Editor) -> float:
    return sum(process.memory_info().rss for process in _family(editor)) / 2**20


def _cpu_seconds(editor: Editor) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _family(editor))
