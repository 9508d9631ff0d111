"""The policies, with the real models and the shipped weights, on phrases that they were not trained on."""

import pytest

from nomcore.rank.amr_rule import Edge, Graph
from nomcore.rank.policy import PolicyError
from nomcore.research.matching import same_wording
from nomcore.unpack.compound import POLICIES, readings


@pytest.mark.parametrize(
    ("phrase", "order", "core"),
    [
        ("Norwegian rejection of the treaty", "MVO", "Norway rejects the treaty"),
        ("farmer reliance on credit", "MVO", "farmers rely on credit"),
        ("salt consumption by sailors", "OVM", "sailors consume salt"),
        ("seed distribution to villages", "VMO", "distribute seeds to villages"),
        ("canal transport of timber", "VOM", "transport timber by canal"),
        ("drastic simplification of the form", "VOB", "simplify the form drastically"),
        ("dramatic growth of the harbour", "OVB", "the harbour grows dramatically"),
    ],
)
def test_first_reading(site_of, scorer, phrase, order, core):
    label, found = readings(site_of(phrase), scorer)
    assert (label, found[0].order) == ("adverb" if "B" in order else "noun", order)
    assert same_wording(found[0].core, core), found[0].core


@pytest.mark.parametrize("phrase", ["whirlwind tour of the capitals", "kitchen table of the cottage"])
def test_nil_has_no_reading(site_of, scorer, phrase):
    assert readings(site_of(phrase), scorer) == ("nil", [])


def test_a_phrase_needs_no_object(site_of, scorer):
    _, found = readings(site_of("It led to [[habitat destruction]]."), scorer)
    assert found[0].order == "VM"
    assert same_wording(found[0].core, "destroy habitats")


def test_readings_differ_in_more_than_articles_and_share_one_probability(site_of, scorer):
    _, found = readings(site_of("regional inspection of dairies"), scorer)
    assert len(found) >= 3
    assert not any(same_wording(one.core, other.core) for one in found for other in found if one is not other)
    assert 0 < sum(reading.confidence for reading in found) <= 1


def test_an_ambiguous_modifier_lowers_the_confidence(site_of, scorer):
    [clear, *_] = readings(site_of("salt consumption by sailors"), scorer)[1]
    [unclear, *_] = readings(site_of("It began with [[employee evaluation]]."), scorer)[1]
    assert clear.confidence > max(0.6, unclear.confidence)


@pytest.mark.parametrize("policy", [name for name in POLICIES if name not in ("default", "amr")])
def test_each_baseline_leaves_no_word_open(site_of, scorer, policy):
    label, found = readings(site_of("regional inspection of dairies"), scorer, policy)
    assert bool(found) == (label != "nil")
    assert not any("?" in reading.core for reading in found)
    if policy.startswith("gold-"):
        assert label == policy.removeprefix("gold-")


def test_the_amr_policy_says_what_it_needs(site_of, scorer):
    with pytest.raises(PolicyError, match=r"models\.amr"):
        readings(site_of("regional inspection of dairies"), scorer, "amr")


@pytest.mark.parametrize("policy", ["default", "amr"])
@pytest.mark.parametrize(("edge", "is_noun"), [(Edge("i", "arg0", "r"), True), (Edge("r", "domain", "i"), False)])
def test_an_amr_graph_decides_the_label(site_of, scorer, monkeypatch, policy, edge, is_noun):
    site = site_of("regional inspection of dairies")
    graph = Graph({"i": "inspect-01", "r": "regional"}, frozenset([edge]), {site.head: "i", site.head - 1: "r"})
    monkeypatch.setattr(scorer, "amr", lambda _sentence: graph)
    assert (readings(site, scorer, policy)[0] == "noun") == is_noun
