import pytest

from nomcore import Span, unpack
from tests.checks import unmarked


def site(parser, marked):
    text, span = unmarked(marked)
    return unpack.site_at(parser.parse(text), span)


@pytest.mark.parametrize(
    "marked",
    [
        "We made a careful mea[[]]surement of the depth.",
        "We made a careful [[measurement]] of the depth.",
        "We made a careful measurement of the [[]]depth.",
        "We [[made a careful measurement]] of the depth.",
        "We made [[a careful measurement of the depth]].",
    ],
)
def test_a_cursor_or_selection_finds_the_whole_phrase(parser, marked):
    found = site(parser, marked)
    assert found.span.of(found.sentence.text) == "a careful measurement of the depth"


def test_parts(parser):
    found = site(parser, "We admire [[the team's very rapid chemical analysis of the soil in May]].")
    text = found.sentence.text
    assert found.possessor.of(text) == "the team"
    assert [span.of(text) for span in found.manner] == ["very rapid"]
    assert found.modifier.of(text) == "chemical"
    assert [part.span.of(text) for part in found.complements] == ["the soil", "May"]


def test_no_site_without_a_nominalization(parser):
    assert unpack.site_at(parser.parse("The cat is asleep."), Span(4, 7)) is None
