"""Reading one block, through a cache, so that an edit costs only the blocks it changed."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from threading import Lock

from cachetools import LRUCache

from nomcore.document import Block, Span
from nomcore.markup.builder import Builder, Contents

Scan = Callable[[Builder], None]

_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*+\n)++")

_CACHED_CHARACTERS = 8_000_000
_ENTRY_OVERHEAD = 100

_cache: LRUCache[tuple[Scan, str], tuple[int, Contents]] = LRUCache(_CACHED_CHARACTERS, lambda entry: entry[0])
_lock = Lock()


def contents_of(block: Block) -> Contents:
    """Its offsets count from the block's start."""
    with _lock:
        entry = _cache.get((block.scan, block.text))
    if entry is None:
        entry = len(block.text) + _ENTRY_OVERHEAD, scanned(block.text, block.scan)
        if entry[0] <= _CACHED_CHARACTERS:
            with _lock:
                _cache[block.scan, block.text] = entry
    return entry[1]


def scanned(text: str, scan: Scan) -> Contents:
    builder = Builder(Block(0, text, scan))
    scan(builder)
    return builder.finish()


def scan_comment(out: Builder) -> None:
    """For a block that is one comment."""
    out.comment(0, len(out.source))


@cache
def scan_heading(scan: Scan, level: int) -> Scan:
    """For a block that is one heading, whose words `scan` reads."""

    def scan_title(out: Builder) -> None:
        out.enter_heading(0, level)
        scan(out)

    return scan_title


def paragraphs(source: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
    """The runs of lines that are not blank, without their last line end."""
    end = len(source) if end is None else end
    for blank in _BLANK_LINES.finditer(source, start, end):
        if start < blank.start():
            yield Span(start, blank.start())
        start = blank.end()
    if start < end:
        yield Span(start, end)
