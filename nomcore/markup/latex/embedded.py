"""The LaTeX that Markdown and Org let through: math, environments and commands.

Each pattern gives up at the next opener of its kind, so that unclosed ones cost linear time.
"""

from nomcore.markup.builder import Builder
from nomcore.markup.latex.commands import COMMANDS, MATH_ENVIRONMENT, Role

NO_BLANK_LINE = r"\n(?![^\S\n]*\n)"

_ENVIRONMENTS = (
    rf"{MATH_ENVIRONMENT.pattern}"
    r"|(?:figure|table|longtable|tabularx?|tikzpicture|algorithm|verbatim|lstlisting|minted|quot(?:e|ation)|comment)\*?"
)
ENVIRONMENT = (
    rf"\\begin\{{(?P<environment_name>{_ENVIRONMENTS})\}}"
    r"(?:[^\\]++|\\(?!(?:begin|end)\{(?P=environment_name)\}))*+\\end\{(?P=environment_name)\}"
)
DISPLAY_MATH = rf"\$\$(?:[^$\n]|\$(?!\$)|{NO_BLANK_LINE})++\$\$|(?<!\\)\\\[(?:[^\\\n]|\\[^][\n]|{NO_BLANK_LINE})++\\\]"
# Pandoc's rule, which tells math from prices: no space inside either sign, and no digit after the second.
INLINE_MATH = (
    rf"\$(?!\s)(?:[^$\\\n]|\\[^$\n]|{NO_BLANK_LINE})++(?<!\s)\$(?!\d)"
    rf"|(?<!\\)\\\((?:[^\\\n]|\\[^()\n]|{NO_BLANK_LINE})++\\\)"
)
COMMAND = r"\\[a-zA-Z]++\*?(?:(?:\[[^][\n]*+\]){0,2}(?:\{(?:[^{}]|\{[^{}]*+\})*+\})++)?"

_UNSEEN = (Role.RIDER, Role.SKIPPED, Role.NOTE, Role.SWITCH, Role.SPACE)


def report_environment(out: Builder, start: int, end: int) -> None:
    name = out.source[start + len("\\begin{") : out.source.index("}", start)]
    if MATH_ENVIRONMENT.fullmatch(name):
        out.display(start, end)
    else:
        out.end()


def report_command(out: Builder, start: int, end: int) -> None:
    """Its arguments are not read."""
    name = out.source[start + 1 : end].replace("[", "{").partition("{")[0].rstrip("*")
    role = COMMANDS[name].role if name in COMMANDS else None
    if role is Role.CITATION:
        out.citation(start, end)
    elif role in _UNSEEN:
        out.rider(start, end)
    elif role in (Role.BREAK, Role.HEADING, Role.DEFINITION) or name in ("begin", "end"):
        out.end()
    elif role:
        out.atom(start, end, plural=role is Role.PLURAL)
    else:
        out.unknown(start, end)
