"""Trains and scores the classifier of `nomcore.rank.literality` on LexComp's data."""

from nomcore.document import Span
from nomcore.rank import literality
from nomcore.research.lexicon.records import records
from nomcore.research.softmax import Example, fit
from nomcore.research.study import Study, progress
from nomcore.research.tables import share, table

_VECTOR_L2 = 30.0  # chosen on the validation split


def labelled(study: Study, split: str) -> list[tuple[str, Span, bool]]:
    rows = records(study.folder / "literality" / f"{split}.jsonl")
    if split == "train":
        # A second sentence for the same word of the same compound teaches little.
        rows = list({(row["nc"], row["target_word"]): row for row in rows}.values())
    found = []
    for row in rows:
        tokens = row["sentence"].split()
        end = len(" ".join(tokens[: row["target_index"] + 1]))
        found.append((" ".join(tokens), Span(end - len(row["target_word"]), end), row["label"] == "LITERAL"))
    return found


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
