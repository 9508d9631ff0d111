"""Typst: cutting a file into paragraphs that can be scanned apart."""

from collections.abc import Iterator

from nomcore.document import Block
from nomcore.markup.blocks import paragraphs
from nomcore.markup.typst.scanner import scan
from nomcore.markup.typst.structure import pairs


def blocks(source: str) -> Iterator[Block]:
    ahead = sorted(pairs(source).items(), reverse=True)
    start, reach = None, 0
    for paragraph in paragraphs(source):
        start = paragraph.start if start is None else start
        while ahead and ahead[-1][0] < paragraph.end:
            reach = max(reach, ahead.pop()[1])
        if reach <= paragraph.end:
            yield Block(start, source[start : paragraph.end], scan)
            start = None
    if start is not None:
        yield Block(start, source[start:], scan)
