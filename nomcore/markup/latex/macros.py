"""The author's own commands and environments: those of the settings, and those that the file defines."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from nomcore.markup.latex.commands import (
    COMMANDS,
    INERT,
    LANGUAGES,
    MATH_ENVIRONMENT,
    SKIPPED_ENVIRONMENT,
    Command,
    Role,
)
from nomcore.options import LatexOptions

_BODY = r"\{(?P<body>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}"
_DEFINITION = re.compile(
    r"\\(?:(?:(?:re)?newcommand|providecommand|DeclareRobustCommand)\*?\s*\{?|def\s*)\\(?P<name>[a-zA-Z]++)\}?"
    rf"(?:\[(?P<count>\d)\](?P<default>\[[^][]*+\])?|(?P<parameters>(?:#\d)++))?\s*+{_BODY}"
    r"|\\(?:lstnewenvironment|DefineVerbatimEnvironment|excludecomment|newtcblisting)\{(?P<skipped>[\w*]++)\}"
    r"|\\(?:re)?newenvironment\{(?P<environment>[\w*]++)\}[^{}\\]*+\{[^{}]*?\\begin\{(?P<base>[\w*]++)\}"
)
_EDGE = re.compile(r"\s*\\(?:(begin|end)\{([\w*]+)\}|(\[)|\])\s*")
_PASSES_ON = re.compile(r"\\([a-zA-Z]+)(?:\[[^][]*\]|\{[^{}#]*\})*\{[^{}#]*#\d\}|\{\\([a-zA-Z]+)(?:\{\w*\})? ?#\d\}")
_FOREIGN = re.compile(rf"text(?:{LANGUAGES})")

# The usual short forms, which a chapter uses while another file defines them.
_EDGES = {
    **dict.fromkeys(["be", "beq", "bea", "beqa", "beqn"], ("begin", "equation")),
    **dict.fromkeys(["ee", "eeq", "eea", "eeqa", "eeqn"], ("end", "equation")),
}


@dataclass(frozen=True, eq=False)
class Macros:
    options: LatexOptions
    commands: dict[str, Command]
    edges: dict[str, tuple[str, str]]  # commands that stand for \begin or \end: ("begin", "equation")
    environments: dict[str, str]  # what each is built on

    def command(self, name: str) -> Command | None:
        return self.commands.get(name) or (Command(Role.NOUN, 1) if _FOREIGN.fullmatch(name) else None)

    def is_math(self, environment: str) -> bool:
        if environment.rstrip("*") in self.options.noun:
            return True
        return bool(MATH_ENVIRONMENT.fullmatch(self.environments.get(environment, environment)))

    def is_opaque(self, environment: str) -> bool:
        """Whether nothing in it is prose."""
        if environment.rstrip("*") in self.options.prose:
            return False
        if environment.rstrip("*") in self.options.skipped or environment == "math" or self.is_math(environment):
            return True
        return bool(SKIPPED_ENVIRONMENT.fullmatch(self.environments.get(environment, environment)))

    @cached_property
    def structure(self) -> re.Pattern[str]:
        """What opens or closes a region, and what could be mistaken for that."""
        return re.compile(
            rf"{INERT}|\\(?:"
            r"(?P<edge>begin|end)[ \t]*\{(?P<name>[^{}\n]{1,60})\}"
            rf"|(?P<short>{'|'.join(self.edges)}|endinput)(?![a-zA-Z])"
            r"|newif\s*\\[a-zA-Z@]+|(?P<condition>if0|if(?!f\b)[a-zA-Z@]*+(?!\s*\{)|iffalse|else\b|fi\b))"
            r"|\n(?P<chunk><<[^\n]*>>=|@(?=[ \t\r]*(?:\n|\Z)))"
        )


def macros_of(source: str, options: LatexOptions) -> Macros:
    """The same object for as long as the definitions stay the same, so that cached blocks stay valid."""
    return _learn(tuple(found[0] for found in _DEFINITION.finditer(source)), options)


@lru_cache(16)
def _learn(definitions: tuple[str, ...], options: LatexOptions) -> Macros:
    commands, edges, environments = dict(COMMANDS), dict(_EDGES), {}
    for found in filter(None, map(_DEFINITION.match, definitions)):
        if not found["name"]:
            environments[found["skipped"] or found["environment"]] = found["base"] or "verbatim"
        elif edge := _EDGE.fullmatch(found["body"]):
            edges[found["name"]] = (edge[1], edge[2]) if edge[1] else ("begin" if edge[3] else "end", "equation")
        else:
            edges.pop(found["name"], None)
            if found["name"] not in COMMANDS and (command := _defined(found, commands)):
                commands[found["name"]] = command
    commands |= dict.fromkeys(options.prose, Command(Role.PROSE, None))
    commands |= dict.fromkeys(options.noun, Command(Role.NOUN, None))
    commands |= dict.fromkeys(options.skipped, Command(Role.SKIPPED, None))
    return Macros(options, commands, edges, environments)


def _defined(definition: re.Match[str], commands: dict[str, Command]) -> Command | None:
    """A command that hands its one argument to a known command acts like it."""
    count = int(definition["count"] or 0) - bool(definition["default"]) + len(definition["parameters"] or "") // 2
    body = definition["body"].strip()
    if count and not body:
        return Command(Role.SKIPPED, count)
    if count == 1 and body == "#1":
        return Command(Role.WRAPPER, 1)
    passed = _PASSES_ON.match(body) if count == 1 and len(body) < 200 else None
    base = commands.get(passed[1] or passed[2]) if passed else None
    if base is None or base.role in (Role.HEADING, Role.VERBATIM, Role.DEFINITION):
        return None
    return Command(Role.WRAPPER if base.role is Role.SWITCH else base.role, 1)
