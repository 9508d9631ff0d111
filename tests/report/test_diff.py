from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from nomcore.document import Edit, Span
from nomcore.findings import Rewrite
from nomls.report.diff import excerpts, word_diff

TEXTS = st.text(alphabet="ab é'.\\{🧪", max_size=30)


@settings(derandomize=True, max_examples=200)
@given(TEXTS, TEXTS)
def test_a_diff_spells_both_texts(before, after):
    runs = word_diff(before, after)
    assert "".join(run.text for run in runs if run.kind != "added") == before
    assert "".join(run.text for run in runs if run.kind != "removed") == after


def test_a_diff_changes_whole_words():
    runs = word_diff("We made an analysis of it.", "We analysed it.")
    assert runs == [("kept", "We"), ("removed", " made an analysis of"), ("added", " analysed"), ("kept", " it.")]


def test_an_excerpt_is_the_sentence_on_one_line_and_is_cut_between_words():
    source = "Before. On the seventh day\r\n  we took a rest under the tallest tree. After."
    phrase = Span(source.index("took"), source.index(" under"))
    rewrite = Rewrite("", (Edit(*phrase, "rested"),))
    finding = SimpleNamespace(span=phrase, sentence=Span(8, source.index(" After")), rewrites=[rewrite])
    assert excerpts(source, finding) == (
        "On the seventh day we took a rest under the tallest tree.",
        ["On the seventh day we rested under the tallest tree."],
    )
    assert excerpts(source, finding, 14)[1] == ["… day we rested under the …"]
