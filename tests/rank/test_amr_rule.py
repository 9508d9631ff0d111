import pytest

from nomcore.rank.amr_rule import Edge, Graph, predicts_noun, verdict
from nomcore.sentence import Word

ADJECTIVE = Word(0, "Tidal", 0, "tidal", "ADJ", "JJ", "amod", 1)
NOUN_MODIFIER = Word(0, "Tide", 0, "tide", "NOUN", "NN", "compound", 1)
NOUN = Word(1, "erosion", 6, "erosion", "NOUN", "NN", "ROOT", 1)


def graph(concept, *edges):
    return Graph(
        {"e": "erode-01", "m": concept, "c": "cliff"}, frozenset(Edge(*e.split()) for e in edges), {0: "m", 1: "e"}
    )


@pytest.mark.parametrize(
    ("found", "modifier", "expected"),
    [
        (graph("tide", "e arg0 m"), ADJECTIVE, True),
        (graph("tidal", "e arg1 m", "m domain e"), ADJECTIVE, True),
        (graph("tide", "m domain e"), ADJECTIVE, True),
        (graph("tide", "m domain e"), NOUN_MODIFIER, True),
        (graph("tidal", "m domain e"), ADJECTIVE, False),
        (graph("tidal-01", "m arg1 e"), ADJECTIVE, False),
        (graph("tide", "e arg1 c", "m domain c"), ADJECTIVE, None),
        (Graph(), ADJECTIVE, None),
    ],
)
def test_verdict(found, modifier, expected):
    assert verdict(found, NOUN, modifier) is expected
    assert predicts_noun(found, NOUN, modifier) is (expected is not False)
