"""The pool, before any model has chosen: an open preposition reads as "of"."""

import pytest

from nomcore.nominalize.generate import pool
from nomcore.pieces import render


@pytest.fixture
def orders(site_of):
    def generate(clause):
        site = site_of(f"We stopped because [[{clause}]].")
        return {render(nominal.pieces, site.sentence.text): nominal.order for nominal in pool(site)}

    return generate


@pytest.mark.parametrize(
    ("clause", "phrase", "order"),
    [
        ("the mayor made a complaint", "the mayor's complaint", "SsO1"),
        ("the pilot was blind", "the pilot's blindness", "SsAn"),
        ("voters rejected the treaty", "rejection of the treaty by voters", "NO1S"),
        ("the port suffered heavy damage", "heavy damage of the port", "O1S"),
        ("the maps were unreliable", "unreliable maps", "AS"),
        ("the company reduces its costs", "the company's reduction of its costs", "SsNO1"),
        ("the mayor was reducing taxes", "the mayor's tax reduction", "SsO1N"),
        ("the barn was used for storage", "storage use of the barn", "O2NO1"),
        ("the field was used for industry", "industrial use of the field", "O2aNO1"),
        ("the president approved the budget", "presidential approval of the budget", "SaNO1"),
        ("the witness disappeared suddenly", "sudden disappearance of the witness", "NS"),
        ("they objected", "their objection", "SsN"),
        ("the miners resisted", "the miners' resistance", "SsN"),
        ("she relied on hearsay", "her reliance on hearsay", "SsNO1"),
        ("a fire occurred in the archive", "fire in the archive", "SO1"),
        ("it is simple and robust", "its simplicity and robustness", "SsAn"),
        ("the seeds were collected and identified", "collection and identification of the seeds", "NO1"),
    ],
)
def test_the_papers_edits(orders, clause, phrase, order):
    assert orders(clause).get(phrase) == order


@pytest.mark.parametrize(
    ("clause", "phrase"),
    [
        ("the tenant did not reply", "the tenant's failure to reply"),
        ("the tenant could not pay the rent", "the tenant's inability to pay the rent"),
        ("the firm did not comply", "the firm's non-compliance"),
        ("the ward had no nurses", "the ward's lack of nurses"),
        ("there was no consensus", "absence of consensus"),
        ("the rules were not clear", "unclear rules"),
    ],
)
def test_a_negation_lives_on_in_every_candidate(orders, clause, phrase):
    found = orders(clause)
    assert phrase in found
    assert all(
        any(sign in text for sign in ("failure", "inability", "non-", "lack", "absence", "un")) for text in found
    )


def test_a_prefix_that_does_not_negate_is_not_used(orders):
    assert "invaluable coins" not in orders("the coins were not valuable")


def test_an_adjective_never_gets_its_opposites_noun(orders):
    found = orders("it is dependent on aid")
    assert "its dependence on aid" in found
    assert "its independence on aid" not in found


def test_a_pronoun_takes_the_case_of_its_new_place(orders):
    found = orders("they were excluded")
    assert {"their exclusion", "exclusion of them"} <= set(found)
    assert not any("they" in text.split() for text in found)


def test_a_preposition_with_meaning_of_its_own_is_never_dropped(orders):
    assert all("against" in text for text in orders("the union campaigned against closure"))


def test_the_verbs_own_spelling_is_kept(orders):
    assert "its modernisation" in orders("it was modernised")
    assert "its modernization" in orders("it was modernized")
