"""Scanning Typst markup, and the content blocks inside its code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nomcore.document import Span
from nomcore.markup.builder import MAX_NESTING, Builder
from nomcore.markup.characters import URL
from nomcore.markup.typst.structure import NAME, OPAQUE, STATEMENT, STRING, pairs

_LABEL = r"[\w-](?:[\w-]|[:.](?=[\w-]))*+"
_MARKUP = re.compile(
    rf"""(?=[^A-Za-z ,.]|^|(?<=\[)|ht|ftp)(?:
      (?:^|(?<=\[))[ \t]*+(?:(?P<heading>=++[ \t])|(?P<item>(?:[-+]|\d+\.)[ \t]|/[ ][^:\n]{{0,200}}+:))
    | {OPAQUE} | (?P<unclosed>```) | (?P<url>{URL})
    | (?P<escape>\\(?:u\{{(?![dD][89a-fA-F]\w\w\}})[0-9a-fA-F]{{1,5}}\}}|\S))
    | (?P<line_break>\\) | (?P<space>~) | (?P<soft_hyphen>-\?)
    | (?P<label><{_LABEL}>) | (?P<reference>(?<!\w)@{_LABEL})
    | (?P<statement>\#{STATEMENT}) | (?P<call>\#(?:{NAME}|{STRING}|(?=[\[({{])))
    | (?P<mark>(?<![^\W_])[*_]|[*_](?![^\W_]))
    | (?P<stop>\n[^\S\n]*+(?=\n)|[$`])
    )""",
    re.VERBOSE | re.MULTILINE,
)
_CODE = re.compile(rf"{OPAQUE}|{STRING}|(?P<unread>\b(?:quote|raw|cite|ref|bibliography)(?=[(\[]))|(?P<content>\[)")
_LABELLED = re.compile(rf"[ \t]*<{_LABEL}>")
_FIELD = re.compile(rf"\.{NAME}")
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*\n|\Z")
_FOREIGN = re.compile(r'\blang:\s*"(?!en)')
_CROSS_REFERENCE = re.compile(r"@(?:fig|tab|tbl|sec|eq|ch|app|alg|thm|def|lst|lem)[a-z]*[:_-]", re.IGNORECASE)

_EMPHASIS = ("emph", "strong", "underline")
_WRAPPERS = (*_EMPHASIS, "text", "link", "smallcaps", "highlight", "box", "overline")
_NOUNS = re.compile(r"quote|blockquote|epigraph|raw|ref|gls|acr|ac|num|qty|unit|textcite|citet|citeauthor|link|text")
_PLURALS = ("glspl", "acrpl", "acp")
_UNSEEN = re.compile(r"index(?:-main)?|label|todo|comment|hide|strike|metadata|super|sub|h|footcite")
_BREAKS = ("v", "pagebreak", "parbreak", "colbreak", "figure", "table", "grid", "list", "enum", "block", "align")


class _Token(NamedTuple):
    kind: str
    start: int
    end: int


def scan(out: Builder) -> None:
    _Scanner(out).markup(0, len(out.source))


class _Scanner:
    def __init__(self, out: Builder) -> None:
        self._out = out
        self._source = out.source
        self._ends = pairs(out.source)
        self._depth = 0

    def markup(self, position: int, limit: int) -> None:
        if self._depth >= MAX_NESTING:
            self._out.end()
            return
        self._depth += 1
        for token in _paired(self._source, list(self._tokens(position, limit))):
            self._out.text(position, token.start)
            self._report(*token)
            position = token.end
        self._out.text(position, limit)
        self._depth -= 1

    def _tokens(self, position: int, limit: int) -> Iterator[_Token]:
        source = self._source
        while found := _MARKUP.search(source, position, limit):
            kind, start, end = found.lastgroup or "", *found.span()
            if kind == "heading":
                end = line_end if (line_end := source.find("\n", end, limit)) >= 0 else limit
            elif kind == "math" and source[start + 1].isspace() and source[end - 2].isspace():
                label = _LABELLED.match(source, end, limit)
                kind, end = "display", label.end() if label else end
            elif kind == "reference":
                end = self._ends.get(end, end) if source.startswith("[", end) else end
            elif kind in ("statement", "call", "unclosed"):
                code_end = self._call_end(end) if kind == "call" else self._ends.get(start)
                if code_end is None or code_end > limit:  # half-typed
                    rest = _PARAGRAPH_END.search(source, end, limit)
                    kind, code_end = "stop", rest.start() if rest else limit
                end = code_end
            position = min(end, limit)
            yield _Token(kind, start, position)

    def _call_end(self, position: int) -> int | None:
        while True:
            if self._source.startswith(("(", "["), position) or self._source.startswith("#{", position - 1):
                if position not in self._ends:
                    return None if self._source[position] != "[" else position + 1
                position = self._ends[position]
            elif field := _FIELD.match(self._source, position):
                position = field.end()
            else:
                return position + self._source.startswith(";", position)

    def _report(self, kind: str, start: int, end: int) -> None:
        out, source = self._out, self._source
        match kind:
            case "open":
                out.open(start, end, emphasis=True)
            case "close" | "display" | "line_break" | "space":
                getattr(out, kind)(start, end)
            case "comment" | "line_comment":
                out.comment(start, end, to_line_end=kind == "line_comment")
            case "raw" if source.startswith("```", start) and "\n" in source[start:end]:
                out.end()
            case "math" | "raw" | "url":
                out.atom(start, end)
            case "reference":
                (out.atom if _CROSS_REFERENCE.match(source, start) else out.citation)(start, end)
            case "label":
                out.rider(start, end)
            case "escape":
                out.substitute(
                    start, end, chr(int(source[start + 3 : end - 1], 16)) if end > start + 2 else source[end - 1]
                )
            case "heading":
                marks, _, title = source[start:end].lstrip().replace("\t", " ").partition(" ")
                out.enter_heading(start, len(marks))
                self.markup(end - len(title), end)
                out.leave()
            case "statement" if source.startswith(("#if", "#for", "#context"), start):
                out.end()
                self._contents(start, end)
            case "call":
                self._call(start, end)
            case "soft_hyphen":
                pass
            case _:
                out.end()

    def _call(self, start: int, end: int) -> None:
        out, source = self._out, self._source
        named = re.compile(NAME).match(source, start + 1)
        name = named[0] if named else ""
        body = self._trailing_content(named.end() if named else start + 1, end)
        is_foreign = name == "text" and _FOREIGN.search(source, start, body.start if body else end)
        if body and (name in _WRAPPERS or body.start == start + 2) and not is_foreign:
            out.open(start, body.start, emphasis=name in _EMPHASIS)
            self.markup(*body)
            out.close(body.end, end)
        elif body and name in ("heading", "chapter"):
            out.enter_heading(start, 1)
            self.markup(*body)
            out.leave()
        elif name in _PLURALS or _NOUNS.fullmatch(name) or (name == "cite" and '"prose"' in source[start:end]):
            out.atom(start, end, plural=name in _PLURALS)
        elif _UNSEEN.fullmatch(name):
            out.rider(start, end)
        elif "cite" in name:
            out.citation(start, end)
        elif name in _BREAKS or source[end - 1] == "[":
            out.end()
            self._contents(start, end)
        else:
            self._contents(start, end)
            (out.rider if name.endswith("note") else out.unknown)(start, end)

    def _trailing_content(self, position: int, end: int) -> Span | None:
        """The inside of the one content block that ends a call."""
        if self._source.startswith("(", position):
            position = self._ends.get(position, position)
        is_last = self._source.startswith("[", position) and self._ends.get(position) == end
        return Span(position + 1, end - 1) if is_last else None

    def _contents(self, position: int, limit: int) -> None:
        """Each content block in some code is prose of its own."""
        while found := _CODE.search(self._source, position, limit):
            position = found.end()
            if found["unread"]:
                position = self._call_end(position) or limit
            elif found["content"] and self._ends.get(found.start(), limit + 1) <= limit:
                position = self._ends[found.start()]
                self._out.enter()
                self.markup(found.end(), position - 1)
                self._out.leave()
            elif found["comment"] or found["line_comment"]:
                self._out.enter()
                self._out.comment(*found.span())
                self._out.leave()


def _paired(source: str, tokens: list[_Token]) -> list[_Token]:
    """The tokens, with each `*` or `_` that has a partner in its paragraph marked as opening or closing."""
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.kind == "mark" and opened and source[tokens[opened[-1]].start] == source[token.start]:
            first = opened.pop()
            tokens[first], tokens[index] = tokens[first]._replace(kind="open"), token._replace(kind="close")
        elif token.kind == "mark":
            opened.append(index)
        elif token.kind in ("stop", "item", "heading"):
            opened.clear()
    return tokens
