"""A whole document's prose and headings, put together from its blocks."""

from collections.abc import Iterator

from nomcore.document import Block, Heading, Prose
from nomcore.markup.blocks import contents_of
from nomcore.markup.builder import Contents, Directive
from nomcore.markup.characters import with_line_feeds
from nomcore.markup.formats import BY_NAME
from nomcore.markup.suppression import obey, start_of
from nomcore.options import LatexOptions

MAX_SOURCE_LENGTH = 20_000_000

_NO_OPTIONS = LatexOptions()


class TooLargeError(ValueError):
    """The message states the limit."""


def read(source: str, format: str, latex: LatexOptions = _NO_OPTIONS) -> list[Prose]:
    """The prose that is to be checked, in source order."""
    document: list[Prose] = []
    directives: list[Directive] = []
    for block, contents in _blocks(source, format, latex):
        document += (Prose(*prose[:-1], block) for prose in contents.prose)
        directives += (found._replace(offset=block.start + found.offset) for found in contents.directives)
    document.sort(key=start_of)
    return obey(document, directives) if directives else document


def headings(source: str, format: str) -> list[Heading]:
    return [
        heading._replace(start=block.start + heading.start)
        for block, contents in _blocks(source, format, _NO_OPTIONS)
        for heading in contents.headings
    ]


def _blocks(source: str, format: str, latex: LatexOptions) -> Iterator[tuple[Block, Contents]]:
    if format not in BY_NAME:
        raise ValueError(f"unknown format {format!r}; the formats are {', '.join(BY_NAME)}")
    if len(source) > MAX_SOURCE_LENGTH:
        raise TooLargeError(f"longer than the limit of {MAX_SOURCE_LENGTH:,} characters; split it into chapters")
    # An editor may send the byte order mark, which would keep the first line from being seen as markup.
    skipped = int(source.startswith("\ufeff"))
    for block in BY_NAME[format].blocks(with_line_feeds(source[skipped:]), latex):
        yield block._replace(start=block.start + 1) if skipped else block, contents_of(block)
