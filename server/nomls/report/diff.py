"""The source around a finding, before and after each rewrite, and how the two differ."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from nomcore.document import Edit, Span, apply_edits
from nomcore.findings import Finding

# A word takes the space before it along, so that spaces alone never count as agreement.
_TOKEN = re.compile(r"\s*(?:[\w\u0300-\u036f]+(?:['’]\w+)?|\S)|\s+")


class Run(NamedTuple):
    kind: Literal["kept", "removed", "added"]
    text: str


def excerpts(source: str, finding: Finding, context: int | None = None) -> tuple[str, list[str]]:
    """The finding's sentence on one line, and the same after each rewrite.

    With `context`, only that many characters on either side of the changes are kept.
    """
    edits = [edit for rewrite in finding.rewrites for edit in rewrite.edits]
    first = min(finding.span.start, *(edit.start for edit in edits))
    last = max(finding.span.end, *(edit.end for edit in edits))
    whole = Span(min(first, finding.sentence.start), max(last, finding.sentence.end))
    lead, tail = source[whole.start : first], source[last : whole.end]
    if context is not None and len(lead) > context:
        lead = re.sub(r"^\S*", "…", lead[-context:])
    if context is not None and len(tail) > context:
        tail = re.sub(r"\S*\Z", "…", tail[:context], count=1)

    def shown(edits: tuple[Edit, ...]) -> str:
        moved = (Edit(edit.start - first, edit.end - first, edit.text) for edit in edits)
        return " ".join((lead + apply_edits(source[first:last], moved) + tail).split())

    return shown(()), [shown(rewrite.edits) for rewrite in finding.rewrites]


def word_diff(before: str, after: str) -> list[Run]:
    """The kept and removed runs spell `before`; the kept and added runs spell `after`."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    runs = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        removed, added = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        runs += [Run("kept", removed)] if kind == "equal" else [Run("removed", removed), Run("added", added)]
    return [run for run in runs if run.text]
