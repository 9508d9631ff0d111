import pytest

from nomcore.lexicon import respell, spelling_of

PAIRS = """organise>organize analysed>analyzed utilisations>utilizations colour>color behavioural>behavioral
    centre>center centred>centered modelling>modeling travelled>traveled fulfilment>fulfillment defence>defense
    anonymised>anonymized re-organising>re-organizing haemoglobin>hemoglobin Colour>Color COLOUR>COLOR"""


@pytest.mark.parametrize(("british", "american"), [pair.split(">") for pair in PAIRS.split()])
def test_both_ways(british, american):
    assert respell(british, "american") == respell(american, "american") == american
    assert respell(american, "british") == respell(british, "british") == british
    assert (spelling_of(british), spelling_of(american)) == ("british", "american")


SHARED = """exercise comprise advise supervise improvise promise otherwise size prize seize analyses four hour error
    controlled compelled filled install timber timbre demon medieval humorous marshal meter program practice dialogue
    McDonald"""


@pytest.mark.parametrize("word", [*SHARED.split(), ""])
def test_a_shared_word_stays(word):
    assert respell(word, "british") == respell(word, "american") == word
    assert spelling_of(word) is None


def test_british_verbs_in_se():
    assert respell("practiced", "british", verb=True) == "practised"
    assert respell("practised", "american") == "practiced"
    assert respell("license", "british", verb=True) == "license"
