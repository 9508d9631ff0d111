"""A trained linear head: a softmax over candidates, in numpy. `nomcore.research.softmax` trains it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

from nomcore.rank.policy import PolicyError

Features = Mapping[str, float]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Choice:
    """The candidates of one site, as a head sees them."""

    features: Sequence[Features]
    # For each candidate, the classes that it belongs to, such as its word order. Each class weighs `vector` its way.
    tags: Sequence[Sequence[str]] = ()
    vector: NDArray[np.float32] | None = None


@dataclass(frozen=True)
class Head:
    """A feature or tag that training never saw counts for nothing."""

    weights: Mapping[str, float]
    tag_weights: Mapping[str, NDArray[np.float32]]  # each ends in an intercept
    # Platt scaling: a slope and an intercept on the log-odds of the softmax.
    calibration: tuple[float, float] = (1.0, 0.0)

    def scores(self, choice: Choice) -> Floats:
        scores = np.array(
            [sum(self.weights.get(name, 0.0) * value for name, value in row.items()) for row in choice.features], float
        )
        if choice.vector is not None:
            if any(len(row) != len(choice.vector) + 1 for row in self.tag_weights.values()):
                raise PolicyError("The trained weights do not fit this masked model. Unset models.masked.")
            by_tag = {tag: float(row[:-1] @ choice.vector + row[-1]) for tag, row in self.tag_weights.items()}
            scores += [sum(by_tag.get(tag, 0.0) for tag in tags) for tags in choice.tags]
        return scores

    def probabilities(self, choice: Choice) -> Floats:
        """Sum to one, as if the right answer were sure to be among the candidates."""
        return softmax(self.scores(choice))

    def confidences(self, choice: Choice) -> Floats:
        """The chance that each candidate is right."""
        return self.calibrated(self.probabilities(choice))

    def calibrated(self, probabilities: Floats) -> Floats:
        slope, intercept = self.calibration
        return np.asarray(1 / (1 + np.exp(-(slope * log_odds(probabilities) + intercept))))

    def save(self, path: Path) -> None:
        tensors = {f"tag:{tag}": np.ascontiguousarray(row, np.float32) for tag, row in self.tag_weights.items()}
        tensors["weights"] = np.array(list(self.weights.values()), np.float32)
        tensors["calibration"] = np.array(self.calibration, np.float32)
        path.parent.mkdir(exist_ok=True)
        save_file(tensors, path, metadata={"features": json.dumps(list(self.weights))})

    @classmethod
    def load(cls, path: Path) -> "Head":
        with safe_open(path, "numpy") as file:
            names = json.loads(file.metadata()["features"])
            tensors = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118 - not a dict
        slope, intercept = tensors.pop("calibration").tolist()
        weights = dict(zip(names, tensors.pop("weights").tolist(), strict=True))
        return cls(weights, {key.removeprefix("tag:"): row for key, row in tensors.items()}, (slope, intercept))


def softmax(scores: Sequence[float] | Floats) -> Floats:
    raised: Floats = np.exp(np.asarray(scores, float) - np.max(scores))
    return raised / float(raised.sum())


def log_odds(probabilities: Sequence[float] | Floats) -> Floats:
    clipped = np.clip(np.asarray(probabilities, float), 1e-4, 1 - 1e-4)
    return np.asarray(np.log(clipped / (1 - clipped)))
