"""The compiler's rules, on a WordNet of a few words."""

import pytest

from nomcore.rank.amr_rule import verdict
from nomcore.research.lexicon import complements, deverbal, perin, spellings
from nomcore.research.lexicon.qanom import Mention
from nomcore.research.lexicon.wordnet import Sense, Synset, WordNet
from nomcore.research.lexicon.words import Words
from nomcore.sentence import Word

SOMEBODY_DOES_SOMETHING = 8


def wordnet(*entries):
    """Each entry is a part of speech, the synonyms, a gloss, and whether it is an event."""
    synsets, senses = {"event.n.01": Synset("n", "tops", "something that happens", (), (), (), ())}, []
    for i, (pos, words, gloss, is_event) in enumerate(entries):
        synsets[str(i)] = Synset(pos, "act", gloss, (), tuple(words.split()), ("event.n.01",) * is_event, ())
        senses += [Sense(word, str(i), pos, 0, 0, (), (), (SOMEBODY_DOES_SOMETHING,)) for word in words.split()]
    return WordNet(synsets, senses)


def test_a_gloss_vouches_for_a_pair_and_a_look_alike_stays_apart():
    source = wordnet(
        ("v", "refuse", "say no", False),
        ("n", "refusal", "the act of refusing", True),
        ("v", "pass", "go by", False),
        ("n", "passion", "a strong feeling", True),
    )
    verbs, nouns = deverbal.tables(Words(source))
    assert verbs == {"refusal": {"refuse": pytest.approx(0.9)}}
    assert list(nouns) == ["refuse"]


def test_only_synonyms_are_spellings_of_one_word():
    source = wordnet(
        ("n", "vapour vapor", "a gas", False), ("n", "timbre", "tone", False), ("n", "timber", "wood", False)
    )
    to_american, to_british = spellings.conversions(source)
    assert to_american == {"vapour": "vapor", "vapours": "vapors"}
    assert to_british == {"vapor": "vapour", "vapors": "vapours"}


def test_uses_outweigh_the_frames():
    question = dict.fromkeys(("subj", "obj", "obj2", "prep"), "") | {"wh": "what", "is_passive": "False"}
    mention = Mention(("erosion", "of", "soil"), 0, True, "erode", "", (question | {"answer_range": "2:3"},))
    words = Words(wordnet(("v", "erode", "wear away", False)))
    by_frames = complements.tables(words, [], [])[0]["erode"]
    by_uses = complements.tables(words, [], [mention] * 20)[0]["erode"]
    assert (by_frames["transitive"], by_frames["ergative"], by_frames["of_subject"]) == (1, 0, 0)
    assert by_uses["ergative"] == 1
    assert by_uses["of_subject"] > 0.8


def test_a_recorded_graph_is_judged_by_its_edges_alone():
    modifier, noun = (
        Word(0, "tidal", 0, "tidal", "ADJ", "JJ", "amod", 1),
        Word(1, "erosion", 6, "", "NOUN", "NN", "", 1),
    )
    record = {
        "noun_concept": "erode-01",
        "noun_edges": [{"role": "arg1", "concept": "cliff"}],
        "modifier_concept": "tidal",
        "modifier_edges": [{"role": "domain", "concept": "erode-01"}],
        "predicted_noun": True,
    }
    assert verdict(perin.graph_of(record, noun, modifier), noun, modifier) is False
