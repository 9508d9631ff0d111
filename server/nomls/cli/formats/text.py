"""Findings and rewrites for a terminal: the words around them, before and after."""

import shutil

import click

from nomcore.engine import Advice
from nomcore.findings import Finding
from nomls.cli.terminal import printable
from nomls.report.checked import Checked
from nomls.report.diff import Run, excerpts, word_diff

_COLOURS = {"error": "red", "warning": "yellow", "information": "blue", "hint": "cyan"}
_MAX_WIDTH = 100
_CONTEXT = 40


def finding(document: Checked, found: Finding) -> str:
    line, column = document.position(found.span.start)
    place = click.style(f"{printable(str(document.path))}:{line}:{column}:", bold=True)
    rule = click.style(found.rule, fg=_COLOURS[document.settings.severities[found.rule]])
    before, afters = excerpts(document.source, found, _CONTEXT)
    diffs = [word_diff(before, after) for after in afters]
    lines = [f"{place} {rule}", _wrapped("  ", printable(found.message)), _before(diffs[0]), *map(_after, diffs)]
    return "\n".join(lines) + "\n"


def advice(found: Advice) -> str:
    start, end = found.span
    before, phrase, after = map(printable, (found.text[:start], found.text[start:end], found.text[end:]))
    lines = [_wrapped("", f"{before}{click.style(f'[[{phrase}]]', bold=True)}{after}")]
    for suggestion in found.suggestions:
        note = f"{printable(suggestion.core)} ({suggestion.confidence:.0%})"
        if sentence := found.rewritten(suggestion):
            lines += [_after(word_diff(found.text, sentence)), click.style(f"    {note}", dim=True)]
        else:
            lines.append(f"  ~ {note}" + click.style(", which does not fit into this sentence", dim=True))
    if not found.suggestions:
        lines.append("  No rewrite" + (": no clause says the same." if found.label == "nil" else "."))
    return "\n".join(lines) + "\n"


def _before(diff: list[Run]) -> str:
    return _side(diff, "-", "removed", "red")


def _after(diff: list[Run]) -> str:
    return _side(diff, "+", "added", "green")


def _side(diff: list[Run], sign: str, change: str, colour: str) -> str:
    parts = (
        printable(run.text) if run.kind == "kept" else click.style(printable(run.text), fg=colour, bold=True)
        for run in diff
        if run.kind in ("kept", change)
    )
    return _wrapped(f"  {click.style(sign, fg=colour)} ", "".join(parts))


def _wrapped(lead: str, text: str) -> str:
    width = min(shutil.get_terminal_size((_MAX_WIDTH, 0)).columns, _MAX_WIDTH)
    return click.wrap_text(text, width, lead, " " * len(click.unstyle(lead)))
