"""Pairing what opens with what closes. Whatever is half-typed stays without a partner, and so hides nothing."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

from nomcore.document import Span
from nomcore.markup.latex.commands import INERT
from nomcore.markup.latex.macros import Macros

_BRACKET = re.compile(rf"{INERT}|\\[][]|[][{{}}]|\n[^\S\n]*\n")


@dataclass
class Regions:
    opaque: dict[int, int] = field(default_factory=dict)  # the end for each start, of what holds no prose
    body: Span = Span(0, 0)


def regions(text: str, macros: Macros) -> Regions:
    """Opaque environments, `\\iffalse` branches and Sweave chunks, and the document's body."""
    found = Regions()
    opened: defaultdict[str, list[int]] = defaultdict(list)
    conditions: list[int | None] = []
    chunk, last_ended = None, ""
    body_start, body_ends = [], []
    # The added line end lets the pattern find a chunk on the first line.
    for token in macros.structure.finditer("\n" + text):
        start, end = token.start() - 1, token.end() - 1
        if condition := token["condition"]:
            if condition.startswith("if"):
                conditions.append(start if condition in ("iffalse", "if0") else None)
            elif conditions:
                if (false_start := conditions.pop()) is not None:
                    found.opaque[false_start] = end
                conditions += [None] * (condition == "else")
        elif token["chunk"]:
            if chunk is not None and token["chunk"] == "@":
                found.opaque[chunk] = end
            chunk = None if token["chunk"] == "@" else start + 1
        elif token["edge"] or token["short"]:
            edge, name = macros.edges.get(token["short"]) or (token["edge"], token["name"] or "document")
            if name == "document" and edge == "begin":
                body_start.append(Span(start, end))
            elif name == "document":
                body_ends.append(Span(start, end))
            elif edge == "begin":
                opened[name].append(start)
            elif opened[name]:
                begin = opened[name].pop()
                # Such a float holds a caption besides its code.
                is_float = name.rstrip("*") == "algorithm" and last_ended.startswith("algorithmic")
                last_ended = name
                if macros.is_opaque(name) and not is_float:
                    found.opaque[begin] = end
    # A listing may show a whole document of its own.
    outermost = outermost_of(found.opaque)
    first = next((span.end for span in body_start if not _is_within(span, outermost)), 0)
    last = next((span.start for span in body_ends if span.start >= first and not _is_within(span, outermost)), None)
    found.body = Span(first, len(text) if last is None else last)
    return found


def brackets(text: str, opaque: dict[int, int]) -> dict[int, int]:
    """For each `{` and `[` that is closed, the offset after its partner. No `[` is closed past a blank line."""
    closed: dict[int, int] = {}
    groups: list[int] = []
    options: list[int | None] = [None]  # the open `[` of each depth
    start = 0
    for region in [*outermost_of(opaque), Span(len(text), len(text))]:
        for token in _BRACKET.finditer(text, start, region.start):
            match token[0][0]:
                case "{":
                    groups.append(token.start())
                    options.append(None)
                case "}" if groups:
                    closed[groups.pop()] = token.end()
                    options.pop()
                case "[":
                    options[-1] = token.start()
                case "]" if options[-1] is not None:
                    closed[options[-1]] = token.end()
                    options[-1] = None
                case "\n":
                    options[-1] = None
                case "\\" if token["url"]:
                    closed[token.start("url")] = token.end()
        start = region.end
    return closed


def outermost_of(opaque: dict[int, int]) -> list[Span]:
    spans: list[Span] = []
    for start in sorted(opaque):
        if not spans or start >= spans[-1].end:
            spans.append(Span(start, opaque[start]))
    return spans


def _is_within(span: Span, regions: list[Span]) -> bool:
    index = bisect_right(regions, span.start, key=lambda region: region.start)
    return index > 0 and regions[index - 1].covers(span)
