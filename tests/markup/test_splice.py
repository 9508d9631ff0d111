import pytest

from nomcore.document import Span, apply_edits
from nomcore.markup import read, splice, title_of
from nomcore.pieces import Copy, Derive, Insert, Replacement
from tests.markup.rewriting import edits_of, replacement, rewritten

SHORTEN = "made a survey of", "survey>surveyed"
REORDER = "the erosion of the banks", "[the banks] erosion>eroded"


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        ("text", "Ana made a survey of it.", "Ana surveyed it."),
        ("text", "Ana made\r\n  a survey\r\n  of the weir.", "Ana\r\n  surveyed\r\n  the weir."),
        ("text", "Ana made a\rsurvey of it.", "Ana\rsurveyed it."),
        ("text", "Ana made a\fsurvey of it.", "Ana\fsurveyed it."),
        ("text", "Ana made\u00a0a sur\u00advey of it.", "Ana sur\u00adveyed it."),
        ("text", "Ana made a survey (Roe, 2001) of it.", "Ana surveyed (Roe, 2001) it."),
        ("text", "Ana made a survey 🌊 of it.", "Ana surveyed 🌊 it."),
        ("latex", r"Ana made a \emph{survey} of it.", r"Ana \emph{surveyed} it."),
        ("latex", r"Ana \emph{made} a survey of it.", r"Ana \emph{surveyed} it."),
        ("latex", r"\textbf{Ana made a} survey of it.", r"\textbf{Ana} surveyed it."),
        ("latex", r"Ana made {\em a survey of it}.", r"Ana {\em surveyed it}."),
        ("latex", r"Ana made a survey\index{s} of~$x$.", r"Ana surveyed\index{s}~$x$."),
        ("latex", r"Ana made\footnote{Twice.} a survey of it.", r"Ana surveyed\footnote{Twice.} it."),
        ("latex", "Ana made a % when?\n  survey of it.", "Ana % when?\n  surveyed it."),
        ("latex", "Ana made a survey%\n\\footnote{Twice.} of it.", "Ana surveyed%\n\\footnote{Twice.} it."),
        ("latex", "Ana made a\n\\index{s}\nsurvey of it.", "Ana\n\\index{s}\nsurveyed it."),
        ("latex", r"Ana made a\quad survey of it.", r"Ana\quad surveyed it."),
        ("latex", r"Note\footnote{Ana made a survey of it.}", r"Note\footnote{Ana surveyed it.}"),
        ("latex", "Ana made a survey of\n\\[ x \\]\nin May.", "Ana surveyed\n\\[ x \\]\nin May."),
        ("markdown", "Ana made [a survey of it](u).", "Ana [surveyed it](u)."),
        ("markdown", "Ana made a <em>survey</em> of it.", "Ana <em>surveyed</em> it."),
        ("markdown", "Ana made a [survey][s] of it.", "Ana [surveyed][s] it."),
        ("markdown", "1. Ana made a  \n   survey of it.", "1. Ana  \n   surveyed it."),
        ("markdown", "| a |\n|---|\n| Ana made a survey of it. |", "| a |\n|---|\n| Ana surveyed it. |"),
        ("org", "Ana made a\n# when?\nsurvey[fn:1] of /it/.", "Ana\n# when?\nsurveyed[fn:1] /it/."),
        ("rst", r"Ana made a *survey*\ [#a]_ of it.", r"Ana *surveyed*\ [#a]_ it."),
        ("rst", "Ana made `a survey <u>`_ of it::\n\n  x", "Ana `surveyed <u>`_ it::\n\n  x"),
        ("typst", "Ana made #emph[a survey] /* when? */ of it.", "Ana #emph[surveyed] /* when? */ it."),
    ],
)
def test_dropped_words_leave_their_markup(format, before, after):
    assert rewritten(before, format, *SHORTEN) == after


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        ("text", "After the erosion of the banks, we left.", "After the banks eroded, we left."),
        ("latex", r"After the erosion\cite{a} of the \emph{banks}.", r"After the \emph{banks} eroded\cite{a}."),
        ("latex", r"After the erosion of the banks\index{b}.", r"After the banks\index{b} eroded."),
        ("latex", r"\emph{After the erosion} of the banks.", r"After the banks \emph{eroded}."),
        ("latex", r"{\small After the erosion of the banks}", r"{\small After the banks eroded}"),
        ("markdown", "After the **erosion** of [the banks](u).", "After [the banks](u) **eroded**."),
        ("org", "- After the erosion of the\n  banks, we left.", "- After the\n  banks eroded, we left."),
        ("typst", "After _the erosion of the banks_.", "After _the banks eroded_."),
    ],
)
def test_moved_words_take_their_markup_along(format, before, after):
    assert rewritten(before, format, *REORDER) == after


@pytest.mark.parametrize(
    ("format", "before", "old", "new", "after"),
    [
        ("latex", r"The na\"ive use", "The naïve use", "naïve>Naïve [use]", r"Na\"ive use"),
        ("latex", r"The use of \rig.", "The use of Xylo", "[Xylo] was use>used", r"\rig{} was used."),
        ("latex", r"Use of R\&D ends.", "Use of R&D", "[R&D] Use>use", r"R\&D use ends."),
        ("markdown", r"Use of a\*b ends.", "Use of a*b", "[a*b] Use>use", r"a\*b use ends."),
        ("text", "It’s so. Ana left.", "Ana left", "[Ana] 's left>leaving", "It’s so. Ana’s leaving."),
        ("latex", r"Ana\cite{a} left.", "Ana left", "[Ana] 's left>leaving", r"Ana's\cite{a} leaving."),
        ("text", "Use of “a weir” ends.", 'Use of "a weir"', '["a weir"] Use>use', "“a weir” use ends."),
        ("latex", "It fell.\\cite{a}\nThis hurt.", "fell. This", "fell>falling", "It falling\\cite{a}\nhurt."),
    ],
)
def test_words_keep_their_spelling(format, before, old, new, after):
    assert rewritten(before, format, old, new) == after


@pytest.mark.parametrize(
    ("format", "source", "old", "new"),
    [
        pytest.param("latex", "A survey of $x$ ran.", "A survey of Xylo", "[A survey]", id="atom dropped"),
        pytest.param("latex", "A survey of $x$ ran.", "A survey of Xylo", "[Xylo] [Xylo]", id="atom doubled"),
        pytest.param("latex", "A survey of $x$ ran.", "survey of", "Xylo", id="placeholder written"),
        pytest.param("markdown", "Ana [made](u) a survey of it.", *SHORTEN, id="link left empty"),
        pytest.param("text", "“Ana made a survey of it”", *SHORTEN, id="inside a quotation"),
        pytest.param("text", "Ana made a ‘survey’ of it", "made a 'survey'", "['] survey>surveyed [']", id="quoted"),
        pytest.param("latex", r"Use of \[x\] ends.", "Use of Xylo", "[Xylo] Use>use", id="across display math"),
        pytest.param("latex", r"Use of \[x.\] Go.", "of Xylo", "[of Xylo] ends", id="after display math"),
        pytest.param("text", "Ana\nmade\na\nsurvey\nof\nit.", *SHORTEN, id="lines left empty"),
        pytest.param("markdown", "Use of - ends.", "Use of -", "[-] Use>use", id="would start a list"),
        pytest.param("markdown", "Ana made ==a survey of it==.", "made ==a survey of", "survey>surveyed", id="sign"),
        pytest.param("text", "Ana left.", "left", "[left]", id="no change"),
    ],
)
def test_refused(format, source, old, new):
    assert edits_of(source, format, old, new) is None


def test_a_line_end_avoids_a_word_that_would_start_a_list():
    after = rewritten("So far the use\nof it in 1. Then", "markdown", "use of it in 1.", "[1.] [it]")
    assert after == "So far the 1.\nit Then"


def test_edits_are_small():
    source = r"Ana made a survey\footnote{A long note.} of the weir."
    assert [(source[edit.start : edit.end], edit.text) for edit in edits_of(source, "latex", *SHORTEN)] == [
        ("made a survey", "surveyed"),
        (" of", ""),
    ]


def test_a_gloss_repeats_atoms_but_not_riders_or_links():
    source = "See [the use[^n] of $x$](u) here."
    [prose] = read(source, "markdown")
    phrase, noun, atom = Span(4, 19), Span(8, 11), Span(15, 19)
    gloss = Replacement(phrase, (Copy(phrase), Insert("("), Derive(noun, "using"), Copy(atom), Insert(")")))
    assert apply_edits(source, splice(source, prose, gloss)) == "See [the use[^n] of $x$](u) (using $x$) here."


GRID = """\
+---+-------------------+---+
| 1 | Ana made a survey | a |
|   | of the weir.      | b |
+---+-------------------+---+
"""
COLUMNS = """\
========================  ====
Ana made a survey of it.  left
========================  ====
"""


@pytest.mark.parametrize("format", ["markdown", "org", "rst", "text"])
def test_a_grid_table_keeps_its_columns(format):
    expected = GRID.replace("made a survey", "surveyed     ").replace("of the weir.", "the weir.   ")
    assert rewritten(GRID, format, *SHORTEN) == expected
    assert rewritten(GRID, format, "survey", "survey>reconnaissance") is None


@pytest.mark.parametrize(
    ("format", "table"),
    [("rst", COLUMNS), ("markdown", COLUMNS.replace("=", "-")), ("text", COLUMNS.replace("=", "x"))],
)
def test_a_simple_table_keeps_its_columns(format, table):
    assert rewritten(table, format, *SHORTEN) == table.replace("made a survey of it.", "surveyed it.        ")
    assert rewritten(table, format, "survey", "survey>reconnaissance") is None


@pytest.mark.parametrize(
    ("format", "sentence"),
    [("text", "It rose. "), ("latex", r"It \emph{rose}\cite{a}. "), ("markdown", "It *rose*[^a]. ")],
)
def test_a_giant_paragraph_is_rewritten_like_a_small_one(format, sentence):
    padding = sentence * 1000
    assert rewritten(f"{padding}Ana made a survey of it. {padding}", format, *SHORTEN) == (
        f"{padding}Ana surveyed it. {padding}"
    )


@pytest.mark.parametrize(
    ("source", "title"),
    [
        (r"It rose. Ana made a \emph{survey} of $x + 1$. It fell.", "Ana surveyed $x + 1$"),
        ("In May our own team made a survey of the two old weirs.", "own team surveyed the two old weirs"),
        ("Ana made a survey of the two old weirs at the mill in May.", "Ana surveyed the two old …"),
    ],
)
def test_a_title_shows_the_new_wording_in_context(source, title):
    [prose] = read(source, "latex")
    assert title_of(source, prose, replacement(prose.text, *SHORTEN)) == title
