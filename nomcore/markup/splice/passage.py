"""The words around a replacement, with the markup that stands between them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from nomcore.document import Kind, Prose, Span
from nomcore.markup.offsets import block_span, is_divisible, segment_index
from nomcore.pieces import Copy, Derive, Replacement

# Words taken in on each side, so that a line end or a footnote whose own word is dropped has somewhere to go.
_CONTEXT_WORDS = 2
_MAX_WORD_LENGTH = 200


class UnsafeError(Exception):
    """The replacement cannot be written without harm to the markup."""


@dataclass(frozen=True)
class Word:
    """A word or the part of one that moves as a unit. The two ends of a passage are empty words."""

    span: Span
    source_span: Span
    wrappers: tuple[int, ...]
    kind: Kind = Kind.TEXT


@dataclass(frozen=True)
class Gap:
    """The source between two words."""

    parts: tuple[str, ...]  # all of it, in order
    inner_riders: str  # those inside a wrapper that closes here
    riders: str  # with the white space before them
    space: str
    is_spaced: bool  # in the prose


class Passage:
    def __init__(self, source: str, prose: Prose, replacement: Replacement) -> None:
        """`source` is the text of the prose's block."""
        self.source = source
        self.prose = prose
        self.span = _with_context(prose.text, replacement.span)
        pieces = [piece.span for piece in replacement.pieces if isinstance(piece, Copy | Derive)]
        words = list(self._words({offset for span in (replacement.span, *pieces) for offset in span}))
        self.words = [self._left_end(words[0]), *words, self._right_end(words[-1])]
        self.gaps = [self._gap(left, right) for left, right in pairwise(self.words)]

    def within(self, span: Span) -> list[int]:
        return [index for index, word in enumerate(self.words[1:-1], 1) if span.covers(word.span)]

    def source_of(self, index: int) -> str:
        return self.words[index].source_span.of(self.source)

    def _words(self, cuts: set[int]) -> Iterator[Word]:
        prose = self.prose
        segments = prose.segments[segment_index(prose, self.span.start) : segment_index(prose, self.span.end - 1) + 1]
        for segment in segments:
            if not is_divisible(segment) and any(segment.prose_span.start < at < segment.prose_span.end for at in cuts):
                raise UnsafeError("a piece ends inside an atom")
        for left, right in pairwise(segments):
            if (left.kind, left.wrappers) != (right.kind, right.wrappers) or left.kind is not Kind.TEXT:
                cuts.add(right.prose_span.start)
        for start, end in pairwise(sorted({*cuts, *self.span})):
            for found in re.compile(r"\S+").finditer(prose.text, start, end):
                span, segment = Span(*found.span()), prose.segments[segment_index(prose, found.start())]
                yield Word(span, block_span(prose, span), segment.wrappers, segment.kind)

    def _left_end(self, first: Word) -> Word:
        wrappers = self.prose.wrappers
        outer = tuple(
            index
            for index in first.wrappers
            if wrappers[index].prose_span.start < first.span.start or not wrappers[index].open.of(self.source)
        )
        start = min([first.source_span.start, *(wrappers[index].open.start for index in first.wrappers[len(outer) :])])
        return Word(Span(first.span.start, first.span.start), Span(start, start), outer)

    def _right_end(self, last: Word) -> Word:
        wrappers = self.prose.wrappers
        outer = tuple(
            index
            for index in last.wrappers
            if wrappers[index].prose_span.end > last.span.end or not wrappers[index].close.of(self.source)
        )
        closes = [wrappers[index].close.end for index in last.wrappers[len(outer) :]]
        riders = [rider.end for rider, inside in self._riders(last) if inside[: len(outer)] == outer]
        end = max([last.source_span.end, *closes, *riders])
        return Word(Span(last.span.end, last.span.end), Span(end, end), outer)

    def _riders(self, word: Word) -> Iterator[tuple[Span, tuple[int, ...]]]:
        """Those that follow the word, each with the wrappers around it."""
        segments = self.prose.segments
        index = segment_index(self.prose, word.span.end - 1) + 1
        while word.span.start < word.span.end and index < len(segments):
            if segments[index].prose_span != (word.span.end, word.span.end):
                return
            yield segments[index].source_span, segments[index].wrappers
            index += 1

    def _gap(self, left: Word, right: Word) -> Gap:
        whole = Span(left.source_span.end, right.source_span.start)
        closes = [self.prose.wrappers[index].close for index in left.wrappers if index not in right.wrappers]
        opens = [self.prose.wrappers[index].open for index in right.wrappers if index not in left.wrappers]
        riders = [rider for rider, _ in self._riders(left) if whole.covers(rider)]
        first_close = min((close.start for close in closes), default=whole.start)
        inner_end = max((rider.end for rider in riders if rider.end <= first_close), default=whole.start)
        riders_end = max((rider.end for rider in riders), default=whole.start)
        marks = {*closes, *opens}
        cuts = sorted({*whole, inner_end, riders_end, *(offset for mark in marks for offset in mark)})
        parts = [Span(start, end) for start, end in pairwise(cuts)]
        rest = [part for part in parts if part not in marks]
        return Gap(
            parts=tuple(part.of(self.source) for part in parts),
            inner_riders=self._join(part for part in rest if part.end <= inner_end),
            riders=self._join(part for part in rest if inner_end < part.end <= riders_end),
            space=self._join(part for part in rest if riders_end < part.end),
            is_spaced=left.span.end < right.span.start,
        )

    def _join(self, spans: Iterable[Span]) -> str:
        return "".join(span.of(self.source) for span in spans)


def _with_context(text: str, span: Span) -> Span:
    reach = (_CONTEXT_WORDS + 1) * _MAX_WORD_LENGTH
    before = list(re.compile(r"\S+").finditer(text, max(0, span.start - reach), span.start))[-_CONTEXT_WORDS:]
    after = list(re.compile(r"\S+").finditer(text, span.end, span.end + reach))[:_CONTEXT_WORDS]
    return Span(before[0].start() if before else span.start, after[-1].end() if after else span.end)
