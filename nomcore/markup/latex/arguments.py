"""Finding where a command's arguments and a formula end."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from nomcore.document import Span
from nomcore.markup.latex.commands import INERT

_SPACE = re.compile(r"[ \t]*+(?:(?:%[^\n]*+|\r)?\n[ \t]*+)?")
_MATH_SIGN = re.compile(rf"{INERT}|(?P<sign>\$\$?|\\[][()]|\n(?=[^\S\n]*\n))")
_DOLLAR_OR_GROUP = re.compile(rf"{INERT}|[${{}}]|\n[^\S\n]*\n")


class Arguments:
    def __init__(self, source: str, closed: dict[int, int]) -> None:
        self._source = source
        self._closed = closed

    def after(self, position: int, count: int | None) -> tuple[list[Span], int]:
        """The arguments in braces from `position` on, and where the command ends.

        With a `count`, white space may precede them. Without, all that follow directly are taken.
        """
        source = self._source
        groups: list[Span] = []
        position += source.startswith("*", position)
        while True:
            space = _SPACE.match(source, position) if count and len(groups) < count else None
            start = space.end() if space else position
            end = self._closed.get(start)
            if end is None or (count is not None and len(groups) >= count and (count or source[start] == "{")):
                return groups, position
            if source[start] == "{":
                groups.append(Span(start, end))
            position = end

    def math_end(self, start: int, opener: str) -> int | None:
        """Where the formula that `opener` begins at `start` ends, if it does in its paragraph."""
        if opener == "$":
            return self._dollar_end(start + 1)
        closer = {"$$": "$$", "\\[": "\\]", "\\(": "\\)"}[opener]
        end = self._next(closer, start + 2)
        limit = min(self._next("\n", start), len(self._source) if closer == opener else self._next(opener, start + 2))
        return end + 2 if end < limit else None

    def _dollar_end(self, position: int) -> int | None:
        while token := _DOLLAR_OR_GROUP.search(self._source, position):
            if token[0] == "$":
                return token.end()
            if token[0] == "}" or token[0][0] == "\n":
                return None
            position = self._closed.get(token.start(), token.end())  # \text{...} may hold formulas of its own
        return None

    def _next(self, sign: str, position: int) -> int:
        offsets = self._signs[sign]
        index = bisect_left(offsets, position)
        return offsets[index] if index < len(offsets) else len(self._source)

    @cached_property
    def _signs(self) -> defaultdict[str, list[int]]:
        signs = defaultdict(list)
        for token in _MATH_SIGN.finditer(self._source):
            signs[token["sign"]].append(token.start())
        return signs
