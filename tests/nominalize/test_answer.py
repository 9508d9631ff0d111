"""With the real models."""

import pytest

from nomcore import nominalize

FIRST_REWRITES = """
[[Because turnout fell sharply]], the vote was void. -> Because of the sharp fall in turnout, the vote was void.
[[Because she visited Lisbon]], we met. -> Because of her visit to Lisbon, we met.
[[After the wreck was discovered]], divers came. -> After the discovery of the wreck, divers came.
We left [[because he resigned and she retired]]. -> We left because of his resignation and her retirement.
We left [[because they lack staff and rely on gifts]]. -> We left because of their lack of staff and reliance on gifts.
"""


@pytest.mark.parametrize("case", FIRST_REWRITES.strip().splitlines())
def test_first_rewrite(rewrites, case):
    marked, expected = case.split(" -> ")
    assert rewrites(marked)[0] == expected


def test_suggestions_come_best_first_and_differ_in_more_than_articles(site_of, scorer):
    suggestions = nominalize.answer(site_of("[[Because the jury rejected the claim]], we left."), scorer).suggestions
    confidences = [suggestion.confidence for suggestion in suggestions]
    assert confidences == sorted(confidences, reverse=True)
    assert 0 < confidences[-1] < confidences[0] < 1
    assert len({suggestion.core.replace("the ", "") for suggestion in suggestions}) == 3


def test_a_clause_with_no_frame_still_gets_its_noun_phrase(site_of, scorer):
    best = nominalize.answer(site_of("She said that [[he resigned]]."), scorer).suggestions[0]
    assert (best.core, best.replacement) == ("his resignation", None)


def test_a_sentence_that_the_original_does_not_entail_is_withheld(site_of, scorer, monkeypatch):
    monkeypatch.setattr(scorer, "entailment", lambda pairs: [0.0] * len(pairs))
    suggestions = nominalize.answer(site_of("[[Because he resigned]], we left."), scorer).suggestions
    assert suggestions
    assert not any(suggestion.replacement for suggestion in suggestions)


def test_without_the_models_nothing_is_offered(site_of):
    assert nominalize.answer(site_of("[[Because he resigned]], we left.")).suggestions == ()


@pytest.mark.parametrize("policy", nominalize.POLICIES)
def test_every_policy_nominalizes(site_of, scorer, policy):
    site = site_of("[[Because the jury rejected the claim]], we left.")
    assert "rejection" in nominalize.answer(site, scorer, policy).suggestions[0].core
