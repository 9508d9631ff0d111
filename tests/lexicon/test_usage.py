import subprocess
import sys

import pytest

from nomcore.lexicon import Valency, frequency, is_compound_term, noun_classes, relational_share, valency


@pytest.mark.parametrize("verb", ["expand", "increase", "corrode", "evaporate", "decline", "oxidise"])
def test_a_thing_can_undergo_it_alone(verb):
    assert valency(verb).ergative > 0.35


@pytest.mark.parametrize("verb", ["remove", "measure", "analyse", "identify", "destroy", "re-evaluate", "anonymise"])
def test_it_needs_an_object(verb):
    found = valency(verb)
    assert found.transitive == 1
    assert max(found.ergative, found.of_subject) < 0.15


@pytest.mark.parametrize("verb", ["arrive", "emerge", "participate"])
def test_it_takes_no_object(verb):
    assert valency(verb).transitive < 0.15
    assert valency(verb).of_subject > 0.8


def test_clauses():
    assert valency("argue").clausal > 0.5 > 0.1 > valency("remove").clausal


@pytest.mark.parametrize(
    ("verb", "first"),
    [("rely", ("on",)), ("respond", ("to",)), ("comply", ("with",)), ("oppose", ()), ("discuss", ()), ("decide", ())],
)
def test_governed_prepositions(verb, first):
    assert valency(verb).prepositions[:1] == first


def test_an_unknown_word_gives_nothing():
    assert valency("qzx") == Valency()
    assert noun_classes("qzx") == {}
    assert frequency("qzx") == 0
    assert relational_share("qzx") is None


@pytest.mark.parametrize(("noun", "kind"), [("removal", "act"), ("neighbour", "person"), ("microscope", "artifact")])
def test_the_main_class_comes_first(noun, kind):
    assert next(iter(noun_classes(noun))) == kind
    assert sum(noun_classes(noun).values()) == pytest.approx(1, abs=0.05)


def test_relational_share():
    assert relational_share("tidal") == 1
    assert relational_share("rapid") == 0


def test_compound_terms():
    assert is_compound_term("Natural selection")
    assert is_compound_term("colour vision")
    assert not is_compound_term("careful selection")


def test_frequency():
    assert frequency("The") > 7 > frequency("removal") > 4 > frequency("ablation") > 2


def test_look_ups_load_no_heavy_library():
    code = "import sys, nomcore.lexicon.events as e; e.verbs_of('removal'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"nltk", "wordfreq", "torch", "sklearn"} & set(loaded)
