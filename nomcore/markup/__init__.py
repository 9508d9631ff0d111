"""Reading prose out of a document, and writing rewrites back into it.

A format cuts the source into blocks and has a scanner for them, which reports text and markup to a `Builder`.
Everything else, `splice` included, is the same for all formats.
"""

from nomcore.document import Heading
from nomcore.markup.formats import FORMATS, format_of
from nomcore.markup.ignore import ignore_edit
from nomcore.markup.offsets import prose_span, source_span
from nomcore.markup.reader import MAX_SOURCE_LENGTH, TooLargeError, headings, read
from nomcore.markup.splice import splice
from nomcore.markup.title import title_of

__all__ = [
    "FORMATS",
    "MAX_SOURCE_LENGTH",
    "Heading",
    "TooLargeError",
    "format_of",
    "headings",
    "ignore_edit",
    "prose_span",
    "read",
    "source_span",
    "splice",
    "title_of",
]
