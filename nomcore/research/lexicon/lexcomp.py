"""Trains and scores the classifier of `nomcore.rank.literality` on LexComp's data."""

from collections import defaultdict
from typing import Any

from nomcore.document import Span
from nomcore.rank import literality
from nomcore.research.lexicon.records import records
from nomcore.research.softmax import Example, fit
from nomcore.research.study import Study, progress
from nomcore.research.tables import share, table

_VECTOR_L2 = 30.0  # chosen on the validation split
_LITERAL_WORDS = 900
_SENTENCES = 5

Row = dict[str, Any]


def labelled(study: Study, split: str) -> list[tuple[str, Span, bool]]:
    rows = records(study.folder / "literality" / f"{split}.jsonl")
    if split == "train":
        rows = _sample(rows)
    found = []
    for row in rows:
        tokens = row["sentence"].split()
        end = len(" ".join(tokens[: row["target_index"] + 1]))
        found.append((" ".join(tokens), Span(end - len(row["target_word"]), end), row["label"] == "LITERAL"))
    return found


def _sample(rows: list[Row]) -> list[Row]:
    """Literal words are twenty times as many, so the others get several sentences each."""
    by_word = defaultdict(list)
    for row in rows:
        by_word[row["label"], row["nc"], row["target_word"]].append(row)
    literal = [found[-1] for (label, *_), found in by_word.items() if label == "LITERAL"]
    others = [row for (label, *_), found in by_word.items() if label != "LITERAL" for row in found[-_SENTENCES:]]
    return others + literal[:_LITERAL_WORDS]


def train(study: Study) -> None:
    examples = [
        Example(literality.choice(text, word, study.scorer), [literal, not literal])
        for text, word, literal in progress(labelled(study, "train"), "Literality")
    ]
    fit(examples, vector_l2=_VECTOR_L2).save(literality.WEIGHTS)


def evaluate(study: Study) -> str:
    words = labelled(study, "test")
    right = [(literality.literal_probability(text, word, study.scorer) >= 0.5) == gold for text, word, gold in words]
    rows = [["Always literal", share([gold for _, _, gold in words])], ["Classifier", share(right)]]
    return table(f"Literality: LexComp's test set, {len(words)} words", ["System", "Accuracy"], rows)
