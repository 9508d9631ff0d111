import pytest

from nomcore.document import Span
from nomcore.markup import MAX_SOURCE_LENGTH, TooLargeError, format_of, prose_span, read, source_span
from tests.markup.documents import fragments
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("name", "language_id", "format"),
    [
        ("ch 1.TEX", "", "latex"),
        ("a.Rmd", "plaintext", "markdown"),
        ("Untitled-1", "restructuredtext", "rst"),
        ("refs.bib", "bibtex", None),
    ],
)
def test_format_of(name, language_id, format):
    assert format_of(name, language_id) == format


def test_offsets_hold_when_an_unchanged_paragraph_moves():
    paragraph = r"It \emph{rose} by $x$\footnote{Much.} today."
    for source in (paragraph, f"New.\n\n{paragraph}"):
        prose = read(source, "latex")[-2]
        assert source_span(prose, Span(3, 13)).of(source) == "rose} by $x$"
        assert prose_span(prose, Span(source.index("ose"), source.index("ose"))) == (4, 4)
        assert prose_span(prose, Span(source.index("uch"), source.index("uch"))) is None
        assert prose_span(prose, Span(0, len(source))) == (0, len(prose.text))
    assert prose_span(prose, Span(0, 3)) is None


@pytest.mark.parametrize("format", ["latex", "markdown", "org", "rst", "typst", "text"])
def test_half_typed_markup_hides_at_most_its_paragraph(format):
    later = {
        "latex": "\\begin{equation}x\\end{equation} \\begin{verbatim}y\\end{verbatim} \\emph{$z$}",
        "markdown": "```r\nx\n```\n\n<!-- y --> $$z$$ `a`",
        "org": "#+begin_src r\nx\n#+end_src\n:DRAWER:\n:END:\n[[y]]",
        "typst": '```r\nx\n```\n\n$ y $ /* z */ #f("a")[b]',
    }.get(format, "``x``")
    whole_file = ("nomls: off", r"\begin{document}", r"\end{document}")
    for fragment in fragments(format):
        for half_typed in (fragment, f"So {fragment}a"):
            found = texts(f"It rose.\n\n{half_typed}\n\nIt fell.\n\n{later}\n", format)
            assert fragment.strip() in whole_file or {"It rose.", "It fell."} <= set(found), half_typed


@pytest.mark.parametrize(
    ("format", "opening", "closing"),
    [
        ("latex", "{a ", "}"),
        ("latex", r"\footnote{a \emph{", "}}"),
        ("markdown", "*a **", "** b*"),
        ("markdown", "> - ", ""),
        ("markdown", "![a ", "](u)"),
        ("org", "[fn::*a ", "*]"),
        ("rst", "- ", ""),
        ("typst", "#footnote[#emph[a ", "]]"),
        ("typst", "#f((", "))"),
    ],
)
def test_deep_nesting_does_not_overflow_the_stack(format, opening, closing):
    assert texts(opening * 3000 + "b" + closing * 3000 + "\n\nIt fell.", format)[-1] == "It fell."


@pytest.mark.parametrize(
    ("format", "start", "repeated"),
    [
        ("markdown", "So\n\n---\nkey: a\n", "a line of several words\n"),
        ("markdown", "", "----------\n" + "a line of several words\n" * 8 + "\n"),
        ("org", "", "=/ "),
        ("org", "", "\\\\( "),
        ("typst", "", "/ ["),
    ],
)
def test_input_that_once_made_a_pattern_backtrack_is_read(format, start, repeated):
    assert texts(start + repeated * (100_000 // len(repeated)) + "\n\nIt fell.", format)[-1] == "It fell."


def test_a_source_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="20,000,000"):
        read(" " * (MAX_SOURCE_LENGTH + 1), "text")


def test_an_unknown_format_is_named():
    with pytest.raises(ValueError, match="docx"):
        read("", "docx")
