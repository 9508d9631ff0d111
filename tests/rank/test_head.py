import numpy as np
import pytest

from nomcore.rank.head import Choice, Head, softmax
from nomcore.rank.policy import PolicyError

HEAD = Head({"short": 2.0, "rare": -1.0}, {"subject": np.array([1, -1, 0.5], np.float32)}, (0.5, -1.0))
CHOICE = Choice([{"short": 1, "unheard of": 9}, {"rare": 3}], [["unheard of"], ["subject"]], np.array([4, 1], "f"))


def test_a_score_adds_features_and_tags_and_ignores_unknown_ones():
    assert HEAD.scores(CHOICE).tolist() == [2.0, -3 + (4 - 1 + 0.5)]


def test_confidence_follows_the_calibration():
    even = Choice([{}, {}])
    assert HEAD.probabilities(even).tolist() == [0.5, 0.5]
    assert HEAD.confidences(even) == pytest.approx([1 / (1 + np.e)] * 2)


def test_a_saved_head_gives_the_same_confidences(tmp_path):
    HEAD.save(tmp_path / "head.safetensors")
    assert Head.load(tmp_path / "head.safetensors").confidences(CHOICE) == pytest.approx(HEAD.confidences(CHOICE))


def test_softmax_survives_the_log_probabilities_of_long_texts():
    assert softmax([-5000.0, -5000.0 - np.log(3)]) == pytest.approx([0.75, 0.25])


def test_vectors_of_another_model_are_refused():
    with pytest.raises(PolicyError, match=r"models\.masked"):
        HEAD.scores(Choice([{}], [["subject"]], np.zeros(5, "f")))
