"""Finding quotations in prose whose quotation marks are all straight."""

import re
from collections.abc import Iterator

from nomcore.document import Span

_BEFORE_OPENING = " ([{—–/'\""
_ELISION = re.compile(r"(?:\d\ds|til|tis|em|n)\b")
_PLURAL_POSSESSIVE = re.compile(r"(?<=s)' \w")


def find_quotations(text: str) -> tuple[Span, ...]:
    """In order and disjoint, each with its marks."""
    merged: list[Span] = []
    for span in sorted([*_double(text), *_single(text)]):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return tuple(merged)


def _double(text: str) -> Iterator[Span]:
    """A mark without a partner belongs to a quotation of several paragraphs, which runs to that end of the text."""
    opened: list[int] = []
    last_end = 0
    for mark in re.finditer('"', text):
        before, after = _neighbours(text, mark.start())
        leans_right = before in _BEFORE_OPENING and after not in " .,;:!?)]"
        if (leans_right and not (opened and after in "'\"")) or (not opened and (before == " " or after.isalnum())):
            if not before.isdigit():
                opened.append(mark.start())
        elif opened:
            last_end = mark.end()
            yield Span(opened.pop(), last_end)
        elif before in ".!?":
            yield Span(last_end, mark.end())
    if opened:
        yield Span(opened[0], len(text))


def _single(text: str) -> Iterator[Span]:
    """A mark without a partner is an apostrophe."""
    start = None
    for mark in re.finditer("'", text):
        before, after = _neighbours(text, mark.start())
        if before in _BEFORE_OPENING and after not in " .,;:!?)]":
            if not _ELISION.match(text, mark.end()):
                start = mark.start()
        elif start is not None and not after.isalnum():
            yield Span(start, mark.end())
            # After "the students'" the quotation may go on, so a later closing mark extends it.
            if not _PLURAL_POSSESSIVE.match(text, mark.start()) or _is_last_closing(text, mark.start()):
                start = None


def _is_last_closing(text: str, end: int) -> bool:
    """Whether the next closing mark, if any, is only another possessive."""
    following = re.compile(r"'(?!\w)").search(text, end + 1, end + 1000)
    return following is None or bool(_PLURAL_POSSESSIVE.match(text, following.start()))


def _neighbours(text: str, offset: int) -> tuple[str, str]:
    return text[offset - 1] if offset else " ", text[offset + 1 : offset + 2] or " "
