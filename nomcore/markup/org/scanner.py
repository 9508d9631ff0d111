"""Scanning one Org paragraph, list or table."""

import re

from nomcore.markup.builder import Builder
from nomcore.markup.characters import URL
from nomcore.markup.latex.embedded import (
    COMMAND,
    DISPLAY_MATH,
    ENVIRONMENT,
    INLINE_MATH,
    report_command,
    report_environment,
)

_LINE_START = re.compile(
    r"^(?:[ \t]*+(?P<row>\|.*)|\[fn:[\w-]+\]"
    r"|[ \t]*+(?:[-+*]|\d+[.)])[ \t]++(?:\[@\d+\][ \t]+)?(?:\[[ X-]\][ \t]+)?(?:[^\n]{1,200}?[ \t]::(?=\s))?)",
    re.MULTILINE,
)
_CELL = re.compile(r"[^|]+")

_OPENS = r"""(?<![^\s('"{“‘—–\[-])"""
_CLOSES = r"""(?![^\s.,;:!?'")}\[\]\\”’—–-])"""
_IN_BRACKETS = r"(?:[^][]|\[(?:[^][]|\[[^][]*+\])*+\])*+"
_KEYS = r"[&\w](?:[\w&]|[:,;./-](?=[\w&]))*+"

_INLINE = re.compile(
    rf"""(?=[^A-Za-z ,.]|^|\b[a-zA-Z]++[:_])(?:
      (?P<comment>^[ \t]*\#(?:[ \t][^\r\n]*|(?i:\+index:)[^\r\n]*|(?=\r?$)))
    | (?P<snippet>@@[\w-]+:(?:[^@]|@(?!@))*+@@)
    | (?P<citation>\[cite(?!/[ta])[\w/-]*:[^][]*+\]|\[\[(?:auto|paren|foot)?citep?:[^][]*+\](?:\[[^][]*+\])?\]
        |\b(?:auto|paren|foot)?citep?:{_KEYS})
    | (?P<rider>\[fn:[\w-]+\]|<<[^<>\n]++>>|\b(?:label|index):{_KEYS}|\[\[(?:label|index):[^][]*+\]\]
        |\{{\{{\{{(?:index|idx)\([^{{}}]*+\}}\}}\}})
    | (?P<note>\[fn:[\w-]*:(?P<note_text>{_IN_BRACKETS})\])
    | (?P<link>\[\[[^][]++\]\[(?P<link_text>(?:[^][]|\[[^][]*+\])++)\]\])
    | (?P<environment>{ENVIRONMENT})
    | (?P<display>{DISPLAY_MATH})
    | (?P<atom>\[cite/[\w/-]*:[^][]*+\]|\[\[[^][]++\]\]|{INLINE_MATH}|<?{URL}>?|[<\[]\d{{4}}-\d\d-\d\d[^][<>\n]*+[]>]
        |\b(?:(?:src|call)_[\w-]++(?:\[[^][\n]*+\])?(?:\{{[^{{}}\n]*+\}}|\([^()\n]*+\)))
        |\b(?:cite[a-z]+|textcite|(?:eq|auto|page|name|c|C)?ref|[Gg]ls(?:pl)?|acr?[a-z]{{0,5}}|file|doi):{_KEYS})
    | (?P<macro>\{{\{{\{{[^{{}}]*+\}}\}}\}})
    | (?P<marked>{_OPENS}(?P<mark>[*/_+=~])(?=\S)
        (?P<marked_text>(?:(?!(?<=\S)(?P=mark){_CLOSES})(?!{_OPENS}(?P=mark)\S)[\s\S])++)(?<=\S)(?P=mark){_CLOSES})
    | (?P<line_break>\\\\(?=[ \t\r]*$))
    | (?P<space>\\nbsp(?:\{{\}})?)
    | (?P<command>{COMMAND})
    | (?P<stop>\n[^\S\n]*+(?=\n))
    )""",
    re.VERBOSE | re.MULTILINE,
)
_MAX_DEPTH = 16


def scan(out: Builder) -> None:
    position = 0
    for line in _LINE_START.finditer(out.source):
        if _is_in_formula(out.source, position, line.start()):
            continue
        _inline(out, position, line.start())
        out.end()
        for cell in _CELL.finditer(out.source, *line.span("row")) if line["row"] else ():
            if cell[0].strip("-+ \r"):
                _inline(out, *cell.span())
                out.end()
        position = line.end()
    _inline(out, position, len(out.source))


def scan_inline(out: Builder) -> None:
    _inline(out, 0, len(out.source))


def _is_in_formula(source: str, start: int, end: int) -> bool:
    """A line of a formula may well start with + or -."""
    recent = source[max(start, end - 1000) : end]
    return recent.count("\\begin{") > recent.count("\\end{") or recent.count("\\[") > recent.count("\\]")


def _inline(out: Builder, position: int, limit: int, depth: int = 0) -> None:
    for token in _INLINE.finditer(out.source, position, limit):
        start, end = token.span()
        out.text(position, start)
        position = end
        match kind := token.lastgroup:
            case "atom" | "rider" | "citation" | "display" | "line_break" | "space":
                getattr(out, kind)(start, end)
            case "comment" | "snippet":
                out.comment(start, end, to_line_end=kind == "comment")
            case "macro":
                out.unknown(start, end)
            case "command":
                report_command(out, start, end)
            case "environment":
                report_environment(out, start, end)
            case "marked" if token["mark"] in "=~+":
                (out.rider if token["mark"] == "+" else out.atom)(start, end)
            case "marked" | "link" if depth < _MAX_DEPTH:
                inner_start, inner_end = token.span(f"{kind}_text")
                out.open(start, inner_start, emphasis=kind == "marked")
                _inline(out, inner_start, inner_end, depth + 1)
                out.close(inner_end, end)
            case "note" if depth < _MAX_DEPTH:
                out.enter()
                _inline(out, *token.span("note_text"), depth + 1)
                out.leave_note(start, end)
            case _:
                out.end()
    out.text(position, limit)
