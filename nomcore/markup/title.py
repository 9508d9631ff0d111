"""A rewrite as one line for a menu."""

import re

from nomcore.document import Kind, Prose, Span
from nomcore.markup.offsets import segment_index, shared_ends
from nomcore.pieces import Copy, Replacement, spaced

_WORDS_BEFORE = 2
_WORDS_AFTER = 3
_WORDS_TO_PAUSE = 6  # a clause that ends this soon is shown to its end
_MAX_ATOM_LENGTH = 30
_REACH = 200

_ENDS_SENTENCE = re.compile(r"""[.!?]["')\]]*$""")
_ENDS_CLAUSE = re.compile(r"""[.!?,;:]["')\]]*$""")


def title_of(source: str, prose: Prose, replacement: Replacement) -> str:
    """The words that change, and a few more of their sentence. Atoms are shown as their source."""
    start, end = replacement.span
    before, after = Span(max(0, start - _REACH), start), Span(end, min(len(prose.text), end + _REACH))
    middle = "".join(
        " " * space + (_shown(source, prose, piece.span) if isinstance(piece, Copy) else piece.text)
        for space, piece in spaced(replacement.pieces, prose.text)
    )
    old = _shown(source, prose, Span(before.start, after.end)).split(" ")
    new = (_shown(source, prose, before) + middle + _shown(source, prose, after)).split(" ")
    first, unchanged = shared_ends(old, new)
    last = len(new) - unchanged
    for _ in range(_WORDS_BEFORE):
        first -= first > 0 and not _ENDS_SENTENCE.search(new[first - 1])
    ends = range(last, min(last + _WORDS_TO_PAUSE, len(new)) + 1)
    pause = next((end for end in ends if end == len(new) or _ENDS_CLAUSE.search(new[end - 1])), None)
    words = new[first:pause] if pause is not None else [*new[first : last + _WORDS_AFTER], "…"]
    return " ".join(filter(None, words)).rstrip(".,;:").replace("\u00a0", " ")


def _shown(source: str, prose: Prose, span: Span) -> str:
    parts = []
    for segment in prose.segments[segment_index(prose, span.start) : segment_index(prose, span.end) + 1]:
        if segment.kind in (Kind.ATOM, Kind.DISPLAY) and span.overlaps(segment.prose_span):
            written = "\u00a0".join(segment.source_span.shifted(prose.block.start).of(source).split())
            parts.append(written if len(written) <= _MAX_ATOM_LENGTH else written[: _MAX_ATOM_LENGTH - 1] + "…")
        else:
            parts.append(prose.text[max(span.start, segment.prose_span.start) : min(span.end, segment.prose_span.end)])
    return "".join(parts)
