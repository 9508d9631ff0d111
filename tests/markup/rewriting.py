"""Stating a rewrite as before and after text."""

import re

from nomcore.document import Span, apply_edits
from nomcore.markup import read, splice
from nomcore.pieces import Copy, Derive, Insert, Replacement


def texts(source, format, *options):
    return [prose.text for prose in read(source, format, *options)]


def replacement(text, old, new):
    """In `new`, "[some words]" is copied from `old`, "word>form" is derived, and anything else is inserted."""
    start = text.index(old)

    def find(words):
        found = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", old) or re.search(re.escape(words), old)
        return Span(*found.span()).shifted(start)

    pieces = []
    for copied, base, form, inserted in re.findall(r"\[(.+?)\]|(\S+)>(\S+)|(\S+)", new):
        pieces.append(Copy(find(copied)) if copied else Derive(find(base), form) if base else Insert(inserted))
    return Replacement(Span(start, start + len(old)), tuple(pieces))


def edits_of(source, format, old, new):
    prose = next(prose for prose in read(source, format) if old in prose.text)
    return splice(source, prose, replacement(prose.text, old, new))


def rewritten(source, format, old, new):
    """None where the rewrite is refused."""
    edits = edits_of(source, format, old, new)
    return edits and apply_edits(source, edits)
