"""LaTeX: cutting a file into paragraphs that can be scanned apart."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial

from nomcore.document import Block, Span
from nomcore.markup.blocks import Scan, paragraphs, scan_comment
from nomcore.markup.latex.commands import Role
from nomcore.markup.latex.macros import Macros, macros_of
from nomcore.markup.latex.scanner import Scanner
from nomcore.markup.latex.structure import brackets, outermost_of, regions
from nomcore.options import LatexOptions

# Only these may hold a blank line. Any other command that seems to is half-typed.
_LONG_ROLES = (Role.SKIPPED, Role.DEFINITION, Role.QUOTE, Role.NOTE)
_COMMAND_OR_GROUP = re.compile(r"\\([a-zA-Z]+)|\{")
_SWITCH = re.compile(r"%[ \t]*nomls:[ \t]*(?:off|on)\b")


def blocks(source: str, options: LatexOptions) -> Iterator[Block]:
    macros = macros_of(source, options)
    found = regions(source, macros)
    for switch in _SWITCH.finditer(source, 0, found.body.start):
        yield Block(switch.start(), switch[0], scan_comment)
    opaque = outermost_of(found.opaque)
    closed: dict[int, int] | None = None
    scan = _scan_with(macros)
    start, reach = None, 0
    for paragraph in paragraphs(source, *found.body):
        start = paragraph.start if start is None else start
        if index := bisect_right(opaque, paragraph.end, key=lambda region: region.start):
            reach = max(reach, opaque[index - 1].end)
        if source.count("{", *paragraph) > source.count("}", *paragraph):
            closed = brackets(source, found.opaque) if closed is None else closed
            reach = max(reach, _long_arguments_end(source, paragraph, closed, macros))
        if reach <= paragraph.end:
            yield Block(start, source[start : paragraph.end], scan)
            start = None
    if start is not None:
        yield Block(start, source[start : found.body.end], scan)


@lru_cache(16)
def _scan_with(macros: Macros) -> Scan:
    return partial(Scanner.scan, macros=macros)


def _long_arguments_end(source: str, paragraph: Span, closed: dict[int, int], macros: Macros) -> int:
    end = position = paragraph.start
    is_long = False
    while token := _COMMAND_OR_GROUP.search(source, position, paragraph.end):
        position = token.end()
        if token[1]:
            command = macros.command(token[1])
            is_defined_name = is_long and source[token.start() - 3 : token.start()] == "def"
            is_foreign = token[1] == "foreignlanguage"
            is_long = is_defined_name or is_foreign or bool(command and command.role in _LONG_ROLES)
        elif is_long and token.start() in closed:
            end = position = closed[token.start()]
    return end
