import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from nomcore.rank.head import Choice, Head
from nomcore.research.softmax import Example, calibrate, fit


def test_two_candidates_give_logistic_regression():
    random = np.random.default_rng(0)
    vectors = random.normal(5, 1, size=(200, 3)).astype(np.float32)
    truth = vectors[:, 0] - vectors[:, 1] + random.normal(size=200) > 0.5
    choices = [Choice([{"yes": 1}, {}], [["yes"], []], vector) for vector in vectors]
    head = fit([Example(choice, [yes, not yes]) for choice, yes in zip(choices, truth, strict=True)], 0.01, 4)
    expected = LogisticRegression(C=1 / 4).fit(vectors, truth).predict_proba(vectors)[:, 1]
    assert [head.probabilities(choice)[0] for choice in choices] == pytest.approx(expected, abs=0.01)


def test_right_candidates_share_their_example():
    choice = Choice([{"a": 1}, {"b": 1}, {"c": 1}])
    a, b, c = fit([Example(choice, [True, True, False])] * 20).probabilities(choice)
    assert a == pytest.approx(b)
    assert c < 0.1


def test_weights_count_and_unanswerable_examples_do_not():
    choice = Choice([{"a": 1}, {"b": 1}])
    examples = [Example(choice, [True, False], 30), Example(choice, [False, True], 10), Example(choice, [False, False])]
    assert fit(examples, l2=0.01).probabilities(choice) == pytest.approx([0.75, 0.25], abs=0.01)


def test_calibration_tempers_an_overconfident_head():
    head = calibrate(Head({}, {}), [0.99] * 100 + [0.5] * 100, [True] * 70 + [False] * 110 + [True] * 20)
    assert head.calibrated(np.array([0.99, 0.5])) == pytest.approx([0.7, 0.2], abs=0.01)
