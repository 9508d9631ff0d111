import openpyxl
import pytest

from nomcore.document import Span
from nomcore.research.compounds import report
from nomcore.research.compounds.cases import Case, outcome, read_cases
from nomcore.research.compounds.dataset import WORKBOOK, Item, read_items
from nomcore.research.compounds.lessons import from_item, right_candidates
from nomcore.research.compounds.plot import plot_coverage
from nomcore.research.study import Study
from nomcore.unpack.clause import Reading

HEADER = ["sentence", "originalPattern", "adj/noun-label", "arg0", "baseV", "arg1", "PP", "adverb", "goldAnswerType"]
CANAL = "Canal transport of the timber was cheap."
ROWS = [
    [CANAL, "canal transport of timber", "PP", None, "transport", "timber", "by canal", None, "VOM"],
    ["We noted a sharp rise in tolls.", "sharp rise in tolls", "A", "tolls", "rise", None, None, "sharply", "vMNO"],
    ["It was a whirlwind tour of Peru.", "whirlwind tour of Peru", "N", None, "tour", None, None, "X", "OvMN"],
    [CANAL, "canal transport of timber", "arg0", "canals", "transport", "timber", None, None, "MVO"],
]


@pytest.fixture
def folder(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [HEADER, *ROWS, [None]]:
        workbook.active.append(row)
    workbook.save(tmp_path / WORKBOOK)
    return tmp_path


def test_rows_of_one_phrase_make_one_item(folder):
    found = [(item.span.of(item.sentence), item.label, item.orders, item.golds) for item in read_items(folder)]
    assert found == [
        (
            "Canal transport of the timber",
            "noun",
            {"VOM", "MVO"},
            ("transport timber by canal", "canals transport timber"),
        ),
        ("sharp rise in tolls", "adverb", {"OVB"}, ("tolls rise sharply",)),
        ("whirlwind tour of Peru", "nil", set(), ()),
    ]


def test_an_item_teaches_each_of_its_gold_answers(folder, scorer):
    case = read_cases(Study(folder, {row[0]: 0 for row in ROWS}))[0]
    right = right_candidates(case.compound, case.item)
    assert {candidate.order: words for candidate, words in right.items()} == {"MVO": [""], "VOM": ["by"]}
    lesson = from_item(case.compound, case.item, scorer)
    assert [sum(example.right) for example in lesson.frames + lesson.wordings + lesson.prepositions] == [2, 1, 1, 1]


ADVERB = Item("", Span(0, 0), "adverb", frozenset(["VOB"]), ("cut tolls sharply",))
NIL = Item("", Span(0, 0), "nil", frozenset(), ())
EARLY, LATE = Reading(None, "sharply cut tolls", "BVO", 0.5), Reading(None, "cut the tolls sharply", "VOB", 0.3)


@pytest.mark.parametrize(
    ("item", "label", "readings", "expected"),
    [
        (ADVERB, "adverb", [LATE], (True, True, True, True)),
        (ADVERB, "adverb", [EARLY, LATE], (True, True, False, True)),
        (ADVERB, "adverb", [EARLY, EARLY, EARLY, LATE], (True, True, False, False)),
        (ADVERB, "nil", [], (False, False, False, False)),
        (NIL, "nil", [], (True, True, True, True)),
        (NIL, None, [], (False, False, False, False)),
    ],
)
def test_label_order_exact_and_top_three(item, label, readings, expected):
    assert outcome(item, label, readings)[2:] == expected


def test_tables_put_our_figure_before_the_papers():
    cases = [Case(ADVERB, 0, None), Case(NIL, 0, None)]
    outcomes = [outcome(ADVERB, "adverb", [LATE]), outcome(NIL, "noun", [LATE])]
    assert "| All | 0.500 (0.09–0.91) / 0.671 |" in report.paraphrases({"All": outcomes})
    assert "| nil | 1 / 78 | 0 / 13 | 0 / 40 | 0 |" in report.confusion(cases, "All+AMR", outcomes)


def test_the_plot_is_a_png(tmp_path):
    plot_coverage([outcome(ADVERB, "adverb", [reading]) for reading in [EARLY, LATE] * 10], tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
