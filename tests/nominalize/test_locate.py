import pickle

import pytest

from nomcore import nominalize


def text_of(site, phrase):
    return phrase and phrase.span.of(site.sentence.text)


@pytest.mark.parametrize(
    "marked",
    [
        "The town flooded [[because the dam collapsed suddenly]].",
        "The town flooded because [[the dam collapsed suddenly]].",
        "The town flooded [[because the dam collapsed suddenly.]]",
        "The town flooded because the dam coll[[]]apsed suddenly.",
        "The town flooded because the [[dam]] collapsed suddenly.",
        "The town flooded [[]]because the dam collapsed suddenly.",
        "The town flooded because the dam [[collapsed suddenly]].",
        "[[The town flooded because the dam collapsed suddenly.]]",
    ],
)
def test_marks_cursors_and_loose_selections_find_one_clause(site_of, marked):
    site = site_of(marked)
    assert site.span.of(site.sentence.text) == "because the dam collapsed suddenly"
    assert (text_of(site, site.clause.subject), site.clause.lemma) == ("the dam", "collapse")


@pytest.mark.parametrize(
    "marked",
    ["The [[]]town flooded because the dam collapsed.", "We read [[the annual report]].", "[[...]]", "Results[[]]"],
)
def test_there_is_no_site_outside_a_clause(site_of, marked):
    assert site_of(marked) is None


def test_a_passive_is_read_as_its_active_form(site_of):
    site = site_of("After [[the fort was captured by the rebels in 1810]], the war ended.")
    assert (text_of(site, site.clause.subject), text_of(site, site.clause.object)) == ("the rebels", "the fort")


def test_a_second_sentence_has_its_own_turn(parser):
    sentence = parser.parse("The lake shrank. This worried the town because the wells failed.")
    assert [site.frame.kind for site in nominalize.sites(sentence)] == ["deixis"]


def test_a_site_can_be_sent_to_a_worker_and_used_as_a_key(site_of):
    site = site_of("[[Although the crew protested]], the ship sailed.")
    assert {site: True}[pickle.loads(pickle.dumps(site))]


@pytest.mark.parametrize(
    ("text", "joins"), [("This shows", True), ("Therefore, we", True), ("Thistles grow", False), ("Some do", False)]
)
def test_link(text, joins):
    assert bool(nominalize.LINK.match(text)) == joins
