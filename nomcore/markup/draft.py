"""One piece of prose while it is being read."""

import re
from dataclasses import dataclass

from nomcore.document import Block, Kind, Prose, Segment, Span, Wrapper
from nomcore.markup.quotations import find_quotations

_CLINGS_LEFT = re.compile(r"""[,.;:!?)\]]|["'](?!\w)""")


@dataclass
class Opening:
    """A wrapper whose end is still to come."""

    source: Span
    emphasis: bool


class Draft:
    def __init__(self, openings: list[Opening] | None = None) -> None:
        self.length = 0
        self.ignored: list[int] = []
        self.openings = openings or []
        self._parts: list[str] = []
        self._segments: list[Segment] = []
        self._wrappers: list[Wrapper] = []
        self._inside: tuple[int, ...] = ()  # a wrapper for each opening that has words by now
        self._space: Span | None = None  # waits for more text; empty where a rider came after it

    @property
    def just_opened(self) -> bool:
        return len(self.openings) > len(self._inside)

    @property
    def is_spaced(self) -> bool:
        return bool(self._space) or not self.length

    def tail(self) -> str:
        """The last few words, with the space after them."""
        return "".join(part[-20:] for part in self._parts[-3:]) + " " * bool(self._space)

    def add(self, text: str, source: Span, kind: Kind) -> None:
        """`text` neither starts nor ends with a space."""
        if self._space and (self._space.start < self._space.end or not _CLINGS_LEFT.match(text)):
            self._append(" ", self._space, Kind.SPACE)
        self._space = None
        for opening in self.openings[len(self._inside) :]:
            self._inside += (len(self._wrappers),)
            self._wrappers.append(Wrapper(Span(self.length, 0), opening.source, opening.source, opening.emphasis))
        self._append(text, source, kind)

    def space(self, start: int, end: int) -> None:
        if self.length:
            self._space = Span(self._space.start if self._space and self._space.end == start else start, end)

    def rider(self, start: int, end: int) -> None:
        if self.just_opened:
            # It has no word before it inside the wrapper, and may set the wrapper's look: {\color{red} ...}.
            self.openings[-1].source = Span(self.openings[-1].source.start, end)
        elif self.length:
            self._append("", Span(start, end), Kind.RIDER)
            self._space = self._space and Span(end, end)

    def close(self, start: int, end: int) -> None:
        if self.just_opened:
            self.rider(self.openings.pop().source.start, end)
            return
        self.openings.pop()
        index, self._inside = self._inside[-1], self._inside[:-1]
        wrapper = self._wrappers[index]
        words = Span(wrapper.prose_span.start, self.length)
        self._wrappers[index] = Wrapper(words, wrapper.open, Span(start, end), wrapper.emphasis)

    def successor(self) -> "Draft":
        """The prose that follows, inside the same wrappers."""
        return Draft([Opening(Span(0, 0), opening.emphasis) for opening in self.openings])

    def finish(self, block: Block) -> Prose:
        del self.openings[len(self._inside) :]
        end = self._segments[-1].source_span.end
        while self.openings:
            self.close(end, end)
        text = "".join(self._parts)
        quotations = find_quotations(text) if '"' in text or "'" in text else ()
        return Prose(text, tuple(self._segments), tuple(self._wrappers), quotations, tuple(self.ignored), block)

    def _append(self, text: str, source: Span, kind: Kind) -> None:
        start, self.length = self.length, self.length + len(text)
        self._segments.append(Segment(Span(start, self.length), source, kind, self._inside))
        if text:
            self._parts.append(text)
