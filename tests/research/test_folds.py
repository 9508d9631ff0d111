import random
from collections import Counter

from nomcore.research.folds import FOLDS, assign_folds

AS_NOUN = "The tidal erosion of the northern cliffs forced the villagers to abandon their lighthouse."
AS_CLAUSE = "[[ (( Tides eroded the northern cliffs )) . That ]] forced the villagers to abandon their lighthouse."


def unrelated(count):
    letters = random.Random(0)
    return [" ".join("".join(letters.choices("abcdefghij", k=5)) for _ in range(8)) for _ in range(count)]


def test_both_forms_of_a_sentence_share_a_fold():
    for seed in range(5):
        folds = assign_folds([AS_NOUN, *unrelated(50), AS_CLAUSE], seed)
        assert folds[AS_NOUN] == folds[AS_CLAUSE]


def test_folds_are_even_and_depend_on_the_seed_alone():
    sentences = unrelated(5 * FOLDS)
    folds = assign_folds(sentences)
    assert Counter(folds.values()) == dict.fromkeys(range(FOLDS), 5)
    assert folds == assign_folds(reversed(sentences))
    assert folds != assign_folds(sentences, seed=1)
