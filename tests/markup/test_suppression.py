import pytest

from nomcore.document import Span, apply_edits
from nomcore.markup import ignore_edit, read
from tests.markup.rewriting import texts

COMMENTS = {
    "latex": "% {}",
    "markdown": "<!-- {} -->",
    "org": "# {}",
    "rst": ".. {}",
    "typst": "// {}",
    "text": "[{}]",
}


def ignored(source, format):
    """The sentences, each of which ends at a full stop."""
    return [
        prose.text[prose.text.rfind(".", 0, offset) + 1 : prose.text.index(".", offset) + 1].strip()
        for prose in read(source, format)
        for offset in prose.ignored
    ]


@pytest.mark.parametrize("format", COMMENTS)
def test_off_and_on(format):
    off, on = (COMMENTS[format].format(f"nomls: {switch}") for switch in ("off", "on"))
    source = f"One.\n\n{off}\n\nTwo.\n\nThree.\n\n{on}\n\nFour.\n\n{off}\nFive."
    assert texts(source, format) == ["One.", "Four."]


@pytest.mark.parametrize("format", COMMENTS)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_comment_on_its_own_line_exempts_the_next_sentence(format, gap):
    comment = COMMENTS[format].format("nomls: ignore")
    assert ignored(f"One.\n\n{comment}{gap}Two rose. Three.", format) == ["Two rose."]


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("latex", "One. Two rose. % nomls: ignore\nThree."),
        ("latex", "One. Two % nomls: ignore\nrose. Three."),
        ("latex", "One.\n% nomls: ignore\nTwo rose. Three."),
        ("latex", "One. Two rose.\n% nomls: ignore\n\nThree."),
        ("latex", "\\caption{One. Two rose.} %nomls:ignore\nThree."),
        ("markdown", "One. Two rose. <!-- nomls: ignore --> Three."),
        ("markdown", "One.\n<!-- nomls: ignore --> Two rose. Three."),
        ("org", "One. Two rose. @@comment:nomls: ignore@@ Three."),
        ("rst", 'One. Two rose. Three.\n\n.. nomls: ignore "Two rose"'),
        ("typst", "One. Two /* nomls: ignore */ rose. Three."),
        ("text", "One. Two rose. # nomls: ignore\nThree."),
    ],
)
def test_a_comment_exempts_the_sentence_it_stands_in_or_after(format, source):
    assert ignored(source, format) == ["Two rose."]


@pytest.mark.parametrize(
    ("format", "source"),
    [("latex", r"Type \verb|% nomls: off| so."), ("markdown", "Type `<!-- nomls: off -->` so.")],
)
def test_a_comment_shown_as_code_does_nothing(format, source):
    assert texts(source, format) == ["Type Xylo so."]


def test_off_in_the_preamble_holds_for_the_document():
    assert texts("% nomls: off\n\\begin{document}\nOne.\n% nomls: on\nTwo.\n\\end{document}", "latex") == ["Two."]


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        ("latex", "One. Two rose.\nThree.", "One. Two rose. % nomls: ignore\nThree."),
        ("latex", "  One. Two rose. Three.\r\n", "  One. Two rose. % nomls: ignore\r\n  Three.\r\n"),
        ("latex", r"\caption{One. Two rose.}", "\\caption{One. Two rose.% nomls: ignore\n}"),
        ("markdown", "One. *Two rose.* Three.", "One. *Two rose.* <!-- nomls: ignore --> Three."),
        ("rst", "- One. Two rose.\n- Three.", '- One. Two rose.\n\n  .. nomls: ignore "Two rose."\n- Three.'),
        ("rst", "One. Two rose. So::\n\n  x", '.. nomls: ignore "Two rose."\n\nOne. Two rose. So::\n\n  x'),
    ],
)
def test_ignore_edit(format, before, after):
    assert apply_edits(before, [ignore_edit(before, format, read(before, format)[0], Span(5, 14))]) == after
    assert ignored(after, format) == ["Two rose."]


def test_no_comment_is_added_to_a_fixed_width_table():
    source = "+------+\n| One. |\n+------+\n"
    assert ignore_edit(source, "markdown", read(source, "markdown")[0], Span(0, 4)) is None
