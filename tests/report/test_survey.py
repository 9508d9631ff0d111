from pathlib import Path

import pytest

from nomcore.markup import Heading
from nomls.report.checked import Checked
from nomls.report.outline import outline
from nomls.report.survey import Survey
from nomls.settings import Settings

THESIS = r"""\chapter{Pumps}
The pumps ran all night.

\section{Trials}
We performed an evaluation of the pumps. % these words are not counted

\subsection{Noise}
The evaluation of the valves took a week.

\chapter{Pipes}
The pipes were new.
"""


def test_words_hints_and_nouns_are_counted_where_they_stand(fast_engine, parser):
    survey = Survey()
    survey.add(Checked(Path("a.tex"), THESIS, "latex", Settings(), fast_engine.check(THESIS, "latex")[:1]), parser)
    counts = [
        (chapter.title, [(part.title, part.words, len(part.hints)) for part in chapter.sections])
        for chapter in survey.chapters
    ]
    assert counts == [("Pumps", [("", 5, 0), ("Trials", 15, 1)]), ("Pipes", [("", 4, 0)])]
    assert survey.chapters[0].whole.rate() == survey.chapters[0].whole.rate("unpack") == 50
    assert survey.repeated(5) == [("evaluation", "evaluate", 2, 1)]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ([], []),
        ([1, 2, 3, 1], [("A", None), ("A", "B"), ("D", None)]),
        ([0, 1, 2], [("A", None), ("B", None), ("B", "C")]),
        ([2, 3, 3], [("A", None), ("A", "B"), ("A", "C")]),
        ([2, 3, 2], [("a.tex", "A"), ("a.tex", "C")]),
    ],
)
def test_headings_become_chapters_and_sections(levels, expected):
    headings = [Heading("ABCD"[i], level, i) for i, level in enumerate(levels)]
    assert [division[1:] for division in outline(headings, "a.tex")] == [("a.tex", None), *expected]
