import pytest

from nomcore.research.matching import matches, same_wording


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the tide erodes a shore", "Tides eroded these shores"),
        ("a child studies analyses", "children studied an analysis"),
        ("the mayor's off-road trip", "mayor off road trip"),
        ("women were tired", "a woman is tired"),
    ],
)
def test_determiners_inflection_and_punctuation_do_not_count(one, other):
    assert same_wording(one, other)
    assert same_wording(other, one)


@pytest.mark.parametrize(
    "other",
    ["shores erode tides", "tides erode at shores", "tides erode", "tides eroding shores", "its tides erode shores"],
)
def test_order_prepositions_and_other_words_do(other):
    assert not same_wording("tides erode shores", other)


def test_any_gold_answer_will_do():
    assert matches("cut by hand", ["cut with hands", "cut by hand"])
    assert not matches("cut by hand", [])
