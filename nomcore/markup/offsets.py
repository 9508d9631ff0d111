"""Converting between offsets into prose and offsets into the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from nomcore.document import Kind, Prose, Segment, Span


def source_span(prose: Prose, span: Span) -> Span:
    """Where a span of the prose stands in the source. One that cuts an atom takes in all of it."""
    return block_span(prose, span).shifted(prose.block.start)


def prose_span(prose: Prose, span: Span) -> Span | None:
    """The part of the prose that a selection or cursor in the source touches."""
    segments = prose.segments
    start, end = span.start - prose.block.start, span.end - prose.block.start
    if end < segments[0].source_span.start or start > segments[-1].source_span.end:
        return None
    # A cursor between two segments belongs to the first; a selection that starts there, to the second.
    index = bisect_left(segments, start + (start < end), key=lambda segment: segment.source_span.end)
    first = segments[min(index, len(segments) - 1)]
    last = segments[max(0, bisect_right(segments, end, key=lambda segment: segment.source_span.start) - 1)]
    is_unseen = first.kind in (Kind.RIDER, Kind.SPACE)
    if is_unseen and first.source_span.start < start and end < first.source_span.end:
        return None
    prose_start = _convert(start, first, first.source_span, first.prose_span, to_end=False)
    if start == end:
        return Span(prose_start, prose_start)
    return Span(prose_start, max(prose_start, _convert(end, last, last.source_span, last.prose_span, to_end=True)))


def block_span(prose: Prose, span: Span) -> Span:
    """As `source_span`, counted from the start of the block."""
    first = prose.segments[segment_index(prose, span.start)]
    start = _convert(span.start, first, first.prose_span, first.source_span, to_end=False)
    if span.end <= span.start:
        return Span(start, start)
    last = prose.segments[segment_index(prose, span.end - 1)]
    return Span(start, _convert(span.end, last, last.prose_span, last.source_span, to_end=True))


def segment_index(prose: Prose, offset: int) -> int:
    """The segment that holds the character at `offset`, or the last character."""
    offset = min(offset, len(prose.text) - 1)
    return bisect_right(prose.segments, offset, key=lambda segment: segment.prose_span.end)


def is_divisible(segment: Segment) -> bool:
    prose, source = segment.prose_span, segment.source_span
    return segment.kind is Kind.TEXT and prose.end - prose.start == source.end - source.start


def shared_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many items the two have in common at the start, and how many of the rest at the end."""
    most = min(len(old), len(new))
    head = next((count for count in range(most) if old[count] != new[count]), most)
    return head, next((count for count in range(most - head) if old[-1 - count] != new[-1 - count]), most - head)


def _convert(offset: int, segment: Segment, origin: Span, target: Span, to_end: bool) -> int:
    if offset <= origin.start:
        return target.start
    if offset >= origin.end:
        return target.end
    if is_divisible(segment):
        return target.start + offset - origin.start
    return target.end if to_end else target.start
