"""A document with its findings."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from nomcore.findings import Finding
from nomls.settings import Settings


@dataclass(frozen=True)
class Checked:
    path: Path
    source: str
    format: str
    settings: Settings
    findings: list[Finding]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column in code points, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.source))]
