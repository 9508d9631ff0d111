import pytest

from nomcore.grammar.inflection import genitive, indefinite_article, inflect, plural, singular
from nomcore.grammar.tense import Tense, auxiliaries
from nomcore.pieces import Insert, render


@pytest.mark.parametrize(
    ("lemma", "tag", "spelling", "expected"),
    [
        ("choose", "VBN", "american", "chosen"),
        ("model", "VBG", "british", "modelling"),
        ("model", "VBG", "american", "modeling"),
        ("control", "VBD", "american", "controlled"),
        ("reveal", "VBD", "british", "revealed"),
        ("anonymise", "VBZ", "british", "anonymises"),
        ("carry out", "VBD", "american", "carried out"),
    ],
)
def test_inflect(lemma, tag, spelling, expected):
    assert inflect(lemma, tag, spelling) == expected


def test_nouns():
    assert (singular("analyses"), singular("analysis"), plural("air mass")) == ("analysis", "analysis", "air masses")
    assert (genitive("unions", True), genitive("children", True), genitive("gas", False)) == ("'", "'s", "'s")


def test_indefinite_article():
    words = ["hour", "error", "uninformed", "MRI", "unit", "European", "house", "unimodal"]
    assert [indefinite_article(word) for word in words] == ["an"] * 4 + ["a"] * 4


@pytest.mark.parametrize(
    ("tense", "person", "voice", "helpers", "tag"),
    [
        (Tense("present"), "singular", "active", "", "VBZ"),
        (Tense("past", negation=Insert("not")), "plural", "active", "did not", "VB"),
        (Tense("present", perfect=True), "plural", "passive", "have been", "VBN"),
        (Tense("present", modal=Insert("may"), negation=Insert("not")), "singular", "passive", "may not be", "VBN"),
        (Tense("past", progressive=True), "plural", "passive", "were being", "VBN"),
        (Tense("present"), "first", "copular", "am", None),
        (Tense("gerund", negation=Insert("not")), "singular", "passive", "not being", "VBN"),
    ],
)
def test_auxiliaries(tense, person, voice, helpers, tag):
    pieces, found = auxiliaries(tense, person, voice)
    assert (render(pieces, ""), found) == (helpers, tag)
