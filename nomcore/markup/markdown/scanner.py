"""Reporting the events of pyromark, a CommonMark parser, and the masked extensions among them."""

import html
import re
from bisect import bisect_left
from typing import Any

import pyromark

from nomcore.markup.blocks import paragraphs
from nomcore.markup.builder import Builder
from nomcore.markup.latex.embedded import report_command, report_environment
from nomcore.markup.markdown.extensions import Mask, masked

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_DEFINITION_LIST
)
_MARK_LENGTHS = {"Emphasis": 1, "Strong": 2, "Link": 1}
_NOT_PROSE = ("BlockQuote", "CodeBlock", "HtmlBlock", "Strikethrough")
_STRESSED_TAG = re.compile(r"<(?:em|i|b|strong|u)\b")
_SPACE = re.compile(r"\s")


def scan(out: Builder) -> None:
    _Scanner(out, 0, len(out.source)).run()


def scan_cell(out: Builder) -> None:
    for start, end in paragraphs(out.source):
        _Scanner(out, start, end, inline=True).run()


class _Scanner:
    def __init__(self, out: Builder, start: int, end: int, inline: bool = False) -> None:
        self._out = out
        text, self._masks = masked(out.source, start, end)
        # A cell or an inline note is one paragraph, whatever its lines start with.
        self._text = _SPACE.sub(" ", text).lstrip() if inline else text
        self._offset = end - len(self._text)
        self._position = self._offset  # the end of the last event
        self._run_start = -1  # of the text that is not yet reported, if any

    def run(self) -> None:
        hidden = 0
        events: Any = pyromark.events_with_range(self._text, options=_OPTIONS)
        for event, place in events:
            name, detail = _unpacked(event)
            start, end = place["start"] + self._offset, place["end"] + self._offset
            if hidden:
                hidden += (name == "Start") - (name == "End")
            elif name in ("Text", "SoftBreak"):
                if self._run_start < 0:
                    self._run_start = start
                self._position = end
            else:
                self._flush()
                hidden = self._event(name, *_unpacked(detail), start, end)
        self._flush()

    def _event(self, name: str, tag: str, detail: Any, start: int, end: int) -> bool:
        """Returns whether the element that starts here is to be passed over."""
        out = self._out
        inner_end, self._position = self._position, end
        match name, tag:
            case "Start", "Emphasis" | "Strong" | "Link":
                self._position = start + _MARK_LENGTHS[tag]
                out.open(start, self._position, emphasis=tag != "Link")
            case "End", "Emphasis" | "Strong" | "Link":
                out.close(inner_end, end)
            case "Start", "Image":
                out.enter()
            case "End", "Image":
                out.leave_note(start, end)
            case "Start", "Heading":
                out.enter_heading(start, int(detail["level"][1]))
            case "End", "Heading":
                out.leave()
            case "Start", "Strikethrough":
                out.rider(start, end)
            case "Code", _:
                out.atom(start, end)
            case "HardBreak", _:
                out.line_break(start, end)
            case _:
                out.end()
        return name == "Start" and tag in _NOT_PROSE

    def _flush(self) -> None:
        start, end, self._run_start = self._run_start, self._position, -1
        if start < 0:
            return
        index = bisect_left(self._masks, start, key=lambda mask: mask.start)
        while index < len(self._masks) and (mask := self._masks[index]).end <= end:
            self._out.text(start, mask.start)
            self._extension(mask)
            start, index = mask.end, index + 1
        self._out.text(start, end)

    def _extension(self, mask: Mask) -> None:
        out, (start, end, kind) = self._out, mask
        text = out.source[start:end]
        match kind:
            case "atom" | "unknown" | "rider" | "citation" | "comment" | "display" | "line_break" | "close":
                getattr(out, kind)(start, end)
            case "role":
                (out.citation if text.startswith(("{cite}", "{cite:p", "{footcite")) else out.atom)(start, end)
            case "open":
                out.open(start, end, emphasis=bool(_STRESSED_TAG.match(text)))
            case "note":
                out.enter()
                _Scanner(out, start + 2, end - 1, inline=True).run()
                out.leave_note(start, end)
            case "escape":
                out.substitute(start, end, text[1] if text[0] == "\\" else html.unescape(text).strip("\u00ad"))
            case "command":
                report_command(out, start, end)
            case "environment":
                report_environment(out, start, end)
            case _:
                out.end()


def _unpacked(event: Any) -> tuple[str, Any]:
    """pyromark gives a name alone, or a dictionary with one entry."""
    return next(iter(event.items())) if isinstance(event, dict) else (event, None)
