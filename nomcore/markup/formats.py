"""The formats, and how to tell a file's."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import NamedTuple

from nomcore.document import Block
from nomcore.markup import latex, markdown, org, rst, text, typst
from nomcore.options import LatexOptions


class Format(NamedTuple):
    blocks: Callable[[str, LatexOptions], Iterable[Block]]
    suffixes: str
    language_ids: str
    comment: str  # one that may follow a sentence, with {} for its text


def _without_options(blocks: Callable[[str], Iterable[Block]]) -> Callable[[str, LatexOptions], Iterable[Block]]:
    return lambda source, _: blocks(source)


BY_NAME = {
    "latex": Format(latex.blocks, ".tex .ltx .latex .rnw", "latex tex plaintex rnoweb rsweave", "% {}"),
    "markdown": Format(
        _without_options(markdown.blocks),
        ".md .markdown .mdown .mkd .pandoc .qmd .rmd",
        "markdown gfm pandoc quarto rmd rmarkdown",
        "<!-- {} -->",
    ),
    "org": Format(_without_options(org.blocks), ".org", "org", "@@comment:{}@@"),
    "rst": Format(_without_options(rst.blocks), ".rst .rest", "rst restructuredtext", ".. {}"),
    "typst": Format(_without_options(typst.blocks), ".typ", "typst", "/* {} */"),
    "text": Format(_without_options(text.blocks), ".txt .text", "text plaintext", "[{}]"),
}
FORMATS = tuple(BY_NAME)

_BY_SUFFIX = {suffix: name for name, format in BY_NAME.items() for suffix in format.suffixes.split()}
_BY_LANGUAGE_ID = {language: name for name, format in BY_NAME.items() for language in format.language_ids.split()}


def format_of(name: str, language_id: str = "") -> str | None:
    """By the file's extension, or else by the editor's language id. None for a file that is not prose."""
    return _BY_SUFFIX.get(PurePath(name).suffix.lower()) or _BY_LANGUAGE_ID.get(language_id.lower())
