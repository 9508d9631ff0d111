import openpyxl
import pytest

from nomcore.nominalize.generate import pool
from nomcore.pieces import render
from nomcore.research.clauses.dataset import WORKBOOK, read_items, written_items
from nomcore.research.clauses.metrics import judge
from nomcore.scan import Scanner

INPUT = "[[ Although (( the mayor\xa0rejected the plan )) ]] ,\xa0the road was built."


@pytest.fixture
def item(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Input", "referenceN", "referenceSa", "Nominalization", "Label"])
    book.active.append([INPUT, "rejection", None, "Despite (( the mayor's rejection of the plan ))", "SsNO1List"])
    book.active.append([INPUT, "veto", "civic", "Despite (( a civic veto of the plan )) ", "SaNO1List"])
    book.create_sheet().append(["Input", "Nominalization", "Label"])
    book.save(tmp_path / WORKBOOK)
    [only] = read_items(tmp_path)
    return only


def test_the_rows_of_one_input_make_one_item(item):
    assert item.sentence == "Although the mayor rejected the plan, the road was built."
    assert item.span.of(item.sentence) == "the mayor rejected the plan"
    assert item.golds == ("the mayor's rejection of the plan", "a civic veto of the plan")


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("civic veto of the plan", (True, True, True, True)),
        ("the mayor's veto of the plan", (True, True, False, False)),
        ("mayor veto of the plan", (True, False, False, False)),
        ("rejection of the plan by the mayor", (False, False, False, False)),
    ],
)
def test_the_metrics_grow_stricter_in_the_gold_setting(item, parser, output, verdict):
    site = item.site(Scanner(parser))
    [nominal] = [n for n in pool(site, item.forms) if render(n.pieces, item.sentence) == output]
    assert judge(item, site, [nominal]) == verdict


def test_every_written_sentence_has_a_clause_and_an_answer(parser):
    scanner = Scanner(parser)
    assert [item.sentence for item in written_items() if not (item.golds and item.site(scanner))] == []
