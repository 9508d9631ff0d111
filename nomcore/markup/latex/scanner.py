"""Scanning one LaTeX paragraph. Groups wait on a stack, so nesting costs no recursion."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from nomcore.document import Span
from nomcore.markup.builder import Builder
from nomcore.markup.latex.arguments import Arguments
from nomcore.markup.latex.commands import ACCENTS, HEADING_LEVELS, LETTERS, Command, Role
from nomcore.markup.latex.macros import Macros
from nomcore.markup.latex.structure import brackets, regions

_TOKEN = re.compile(
    r"""(?=[\\%${}~&`'<\n])(?:
      (?P<accent>\\(?:[`'^~=."]|[urHvdck](?=\{))(?:\{\\?[a-zA-Z]\}|\\i\b\ ?|[a-zA-Z])|\\c\ [cCsS](?=[a-z])
        |\{\\(?:[`'^~=."]|[urHvdck][ {])\{?\\?[a-zA-Z](?:(?<=\{[a-zA-Z])\})?\})
    | (?P<command>\\[a-zA-Z@]+)
    | (?P<math>\$\$?|\\[\[(])
    | (?P<line_break>\\\\\*?(?:\[[^][\n]*\])?)
    | (?P<space>~|\\[ ,;:!\t]|\\(?=[\r\n]))
    | (?P<symbol>\\.)
    | (?P<comment>%[^\r\n]*)
    | (?P<group>\{)
    | (?P<quote>``|''|`)
    | (?P<chunk>(?<![^\n])<<)
    | (?P<stop>[}&]|\n[^\S\n]*+(?=\n))
    )""",
    re.VERBOSE,
)
_VERBATIM = re.compile(r"\*?(?:\[[^][\n]*\])?(?:\{\w+\}(?=[^\s.,;)]))?(?:\{[^{}\n]*\}|([^\w\s{])[^\n]{0,200}?\1)")
_ENVIRONMENT = re.compile(r"[ \t]*\{([^{}\n]*)\}")
_DEFINED_NAME = re.compile(r"\*?\s*(?:\{\\?[\w@*]+\}|\\[a-zA-Z@]+)(?:#\d)*")
_TYPEWRITER = re.compile(r"\{\s*\\(?:tt|ttfamily)\b")
_STRESSED = re.compile(r"\{\s*\\(?:em|it|bf|sl|itshape|bfseries|slshape)\b")
_LETTER_END = re.compile(r"\{\}|[ \t](?=[a-z])|")


class Scanner:
    """Each handler takes a token's span, reports it, and returns where to go on."""

    def __init__(self, out: Builder, macros: Macros) -> None:
        self._out = out
        self._source = out.source
        self._macros = macros
        self._opaque = regions(out.source, macros).opaque
        self._closed = brackets(out.source, self._opaque)
        self._arguments = Arguments(out.source, self._closed)
        self._is_table = bool(re.search(r"(?<!\\)&|\\(?:begin|end)\{\w*tab", out.source))
        self._groups: list[tuple[int, Callable[[], None]]] = []  # where each ends, and what to report there

    @classmethod
    def scan(cls, out: Builder, macros: Macros) -> None:
        cls(out, macros)._run()

    def _run(self) -> None:
        position = 0
        while True:
            limit = self._groups[-1][0] - 1 if self._groups else len(self._source)
            if token := _TOKEN.search(self._source, position, limit) if position < limit else None:
                if position < token.start():
                    self._out.text(position, token.start())
                position = self._token(token.lastgroup, *token.span())
                continue
            if position < limit:
                self._out.text(position, limit)
            if not self._groups:
                return
            self._groups.pop()[1]()
            position = max(position, limit + 1)

    def _token(self, kind: str | None, start: int, end: int) -> int:
        out, text = self._out, self._source[start:end]
        match kind:
            case "command":
                return self._command(text[1:], start, end)
            case "math":
                return self._math(text, start)
            case "group":
                return self._group(start)
            case "comment":
                out.comment(start, end, to_line_end=True)
            case "space":
                out.space(start, end)
            case "accent":
                mark, letter = text.lstrip("{")[1], text.rstrip("} ")[-1]
                out.substitute(start, end, unicodedata.normalize("NFC", letter + ACCENTS[mark]))
            case "quote":
                out.substitute(start, end, "'" if text == "`" else '"')
            case "symbol" if text[1] in "%$&#_{}":
                out.substitute(start, end, text[1])
            case "symbol" if text[1] in "-/@":
                pass
            case "line_break" if not self._is_table:
                out.line_break(start, end)
            case _:
                out.end()
                return self._opaque.get(start, end)
        return end

    def _math(self, opener: str, start: int) -> int:
        end = self._arguments.math_end(start, opener)
        if end is None or not self._fits(end):
            self._out.end()
            return start + len(opener)
        (self._out.atom if opener in ("$", "\\(") else self._out.display)(start, end)
        return end

    def _group(self, start: int) -> int:
        end = self._closed.get(start)
        if end is None or not self._fits(end):
            self._out.end()
        elif _TYPEWRITER.match(self._source, start):
            self._out.atom(start, end)
            return end
        else:
            self._wrap(start, Span(start, end), bool(_STRESSED.match(self._source, start)))
        return start + 1

    def _command(self, name: str, start: int, end: int) -> int:
        if name in ("begin", "end") or name in self._macros.edges or start in self._opaque:
            return self._environment(name, start, end)
        command = self._macros.command(name)
        if command is None and name in LETTERS:
            # TeX swallows the space in "Stra\ss e"; after a sign, the writer means it.
            ending = _LETTER_END.match(self._source, end)
            end = ending.end() if ending and (ending[0] == "{}" or LETTERS[name].isalpha()) else end
            self._out.substitute(start, end, LETTERS[name])
            return end
        if command and command.role is Role.VERBATIM and (verbatim := _VERBATIM.match(self._source, end)):
            self._out.atom(start, verbatim.end())
            return verbatim.end()
        if command and command.role is Role.DEFINITION and (defined := _DEFINED_NAME.match(self._source, end)):
            end = defined.end()
        groups, end = self._arguments.after(end, command.arguments if command else None)
        if command is None:
            self._out.unknown(start, end)
        elif len(groups) < (command.arguments or 0) or not self._fits(end):
            self._out.end()
        else:
            return self._known(name, command, Span(start, end), groups)
        return end

    def _known(self, name: str, command: Command, whole: Span, groups: list[Span]) -> int:
        out, (start, end) = self._out, whole
        if command.role is Role.SUBCAPTION and (caption := self._source.find("[", start, groups[0].start)) > 0:
            groups = [Span(caption, self._closed.get(caption, groups[0].start))]
        if groups and self._enter(name, command.role, start, groups[-1]):
            return groups[-1].start + 1
        if not groups and self._source.startswith("{}", end):
            end += 2
        match command.role:
            case Role.NOUN | Role.PLURAL:
                out.atom(start, end, plural=command.role is Role.PLURAL)
            case Role.CITATION:
                out.citation(start, end)
            case Role.RIDER | Role.SKIPPED:
                out.rider(start, end)
            case Role.SWITCH if out.just_opened():
                out.rider(start, end)
            case Role.SPACE if name == "newline":
                out.line_break(start, end)
            case Role.SPACE:
                out.space(start, end)
            case _:
                out.end()
                if name == "item" and out.next_character(end) == "[":
                    return self._closed.get(self._source.index("[", end), end)
        return end

    def _enter(self, name: str, role: Role, start: int, group: Span) -> bool:
        """Begin an argument that holds prose, if it does."""
        out = self._out
        if role is Role.PROSE:
            clings = self._source[start - 1 : start].strip(" \t\n~([{`-") != ""
            interrupts = self._source[group.end - 2] in ".!?" and out.next_character(group.start + 1).isupper()
            role = Role.NOTE if clings or interrupts else Role.WRAPPER
        match role:
            case Role.EMPHASIS | Role.WRAPPER:
                self._wrap(start, group, role is Role.EMPHASIS)
            case Role.QUOTE:
                out.substitute(start, group.start + 1, '"')
                self._groups.append((group.end, partial(out.substitute, group.end - 1, group.end, '"')))
            case Role.NOTE:
                out.enter()
                self._groups.append((group.end, partial(out.leave_note, start, group.end)))
            case Role.CAPTION | Role.SUBCAPTION:
                out.end()
                self._groups.append((group.end, out.end))
            case Role.HEADING:
                out.enter_heading(start, HEADING_LEVELS[name])
                self._groups.append((group.end, out.leave))
            case _:
                return False
        return True

    def _wrap(self, start: int, group: Span, emphasis: bool) -> None:
        self._out.open(start, group.start + 1, emphasis)
        self._groups.append((group.end, partial(self._out.close, group.end - 1, group.end)))

    def _environment(self, command: str, start: int, end: int) -> int:
        named = _ENVIRONMENT.match(self._source, end) if command in ("begin", "end") else None
        name = named[1] if named else self._macros.edges.get(command, ("", ""))[1]
        region_end = self._opaque.get(start)
        if region_end is None or not self._fits(region_end):
            self._out.end()
            if command == "begin" and self._macros.is_opaque(name) and name.rstrip("*") != "algorithm":
                # Half-typed: the rest of its paragraph is not prose either.
                return self._groups[-1][0] - 1 if self._groups else len(self._source)
            end = named.end() if named else end
            return self._arguments.after(end, None)[1] if command == "begin" else end
        if name == "math":
            self._out.atom(start, region_end)
        elif name and self._macros.is_math(name):
            self._out.display(start, region_end)
        elif name in ("", "comment"):
            self._out.rider(start, region_end)
        else:
            self._out.end()
        return region_end

    def _fits(self, end: int) -> bool:
        return not self._groups or end < self._groups[-1][0]
