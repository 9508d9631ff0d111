"""Reading prose out of a document, and writing rewrites back into it."""

import re
from pathlib import PurePath
from typing import NamedTuple

from nomcore.document import Edit, Kind, Prose, Segment, Span
from nomcore.options import LatexOptions
from nomcore.pieces import Replacement, render

FORMATS = ("latex", "markdown", "org", "rst", "typst", "text")
MAX_SOURCE_LENGTH = 20_000_000

_SUFFIXES = {
    **dict.fromkeys([".tex", ".ltx", ".latex", ".rnw", ".rtex"], "latex"),
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd", ".pandoc"], "markdown"),
    **dict.fromkeys([".rst", ".rest"], "rst"),
    **dict.fromkeys([".txt", ".text"], "text"),
    ".org": "org",
    ".typ": "typst",
}
_LANGUAGE_IDS = {
    **dict.fromkeys(["latex", "tex", "plaintex", "rnoweb", "rsweave"], "latex"),
    **dict.fromkeys(["markdown", "gfm", "pandoc", "quarto", "rmd", "rmarkdown"], "markdown"),
    **dict.fromkeys(["rst", "restructuredtext"], "rst"),
    **dict.fromkeys(["text", "plaintext"], "text"),
    "org": "org",
    "typst": "typst",
}


class TooLargeError(ValueError):
    pass


class Heading(NamedTuple):
    title: str
    level: int
    start: int


def format_of(name: str, language_id: str = "") -> str | None:
    return _SUFFIXES.get(PurePath(name).suffix.lower()) or _LANGUAGE_IDS.get(language_id.lower())


def read(source: str, format: str, latex: LatexOptions = LatexOptions()) -> list[Prose]:  # noqa: B008
    if len(source) > MAX_SOURCE_LENGTH:
        raise TooLargeError(f"the document is longer than the limit of {MAX_SOURCE_LENGTH:,} characters")
    return [
        Prose(re.sub(r"\s", " ", found[0]), (Segment(Span(0, len(found[0])), Span(*found.span()), Kind.TEXT),))
        for found in re.finditer(r"\S+(?:[ \n]\S+)*", source)
    ]


def source_span(prose: Prose, span: Span) -> Span:
    return span.shifted(prose.segments[0].source_span.start)


def prose_span(prose: Prose, span: Span) -> Span | None:
    whole = prose.segments[0].source_span
    return span.shifted(-whole.start) if whole.covers(span) else None


def splice(source: str, prose: Prose, replacement: Replacement) -> tuple[Edit, ...] | None:
    return (Edit(*source_span(prose, replacement.span), render(replacement.pieces, prose.text)),)


def title_of(source: str, prose: Prose, replacement: Replacement) -> str:
    return render(replacement.pieces, prose.text)


def ignore_edit(source: str, format: str, prose: Prose, sentence: Span) -> Edit | None:
    return None


def headings(source: str, format: str) -> list[Heading]:
    return []
