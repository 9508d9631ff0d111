import json

import pytest

from nomcore.answer import POLICIES
from nomls.cli.marks import MarkError, unmarked


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_marked_line_gets_exactly_one_object(nomls):
    lines = [
        "We performed [[an evaluation of the pumps]].",
        "",
        "The [[green]] door\u2028is open.",
        "This mark [[never ends.",
        "Nothing is here.",
        "They made a decision to wait, and we conducted an inspection of the roof.",
    ]
    done = nomls("unpack", "--format", "json", stdin="\r\n".join(lines).encode("utf-8-sig"), status=2)
    found = answers(done)
    assert [answer["line"] for answer in found] == [1, 3, 4, 6, 6]
    best = found[0]["candidates"][0]
    assert best["sentence"] == "We evaluated the pumps."
    assert "evaluate" in best["core"] and best["order"] and 0 <= best["confidence"] <= 1
    assert found[0]["label"] is None
    assert found[1]["candidates"] == found[2]["candidates"] == []
    assert "inspection" in found[4]["phrase"]
    assert "line 4: [[ has no closing ]]" in done.stderr


def test_a_sentence_is_nominalized_for_a_reader(nomls):
    shown = nomls("nominalize", "The valley flooded [[because the dam collapsed]].").stdout.splitlines()
    assert shown[0].startswith("The valley flooded ") and "dam collapsed]]" in shown[0]
    assert shown[1].startswith("  + The valley flooded ") and "collapse" in shown[1] and "collapsed" not in shown[1]


def test_a_policy_of_the_other_direction_is_refused_with_the_choices(nomls):
    other = min(set(POLICIES["unpack"]) - set(POLICIES["nominalize"]))
    assert ", ".join(POLICIES["nominalize"]) in nomls("nominalize", "--policy", other, "It rains.", status=2).stderr


@pytest.mark.parametrize(
    ("line", "plain", "phrase"),
    [
        ("We saw [[the decline]].", "We saw the decline.", "the decline"),
        ("We saw[[ the decline ]]there.", "We saw the decline there.", "the decline"),
        ("We saw [[the decline [4]]].", "We saw the decline [4].", "the decline [4]"),
        ("It fell [see [[the decline]]].", "It fell [see the decline].", "the decline"),
        ("We saw [[the decline in [0, 1) ]]there.", "We saw the decline in [0, 1) there.", "the decline in [0, 1)"),
    ],
)
def test_marks_are_taken_out(line, plain, phrase):
    text, span = unmarked(line)
    assert (text, span.of(text)) == (plain, phrase)


@pytest.mark.parametrize(
    ("line", "said"),
    [("a [[b", "no closing"), ("[[a]] [[b]]", "only one"), ("a [[ ]]", "nothing between"), ("a " * 2000, "limit")],
    ids=lambda text: text[:12],
)
def test_bad_marks_are_explained(line, said):
    with pytest.raises(MarkError, match=said):
        unmarked(line)
