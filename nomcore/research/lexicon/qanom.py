"""QANom (Klein et al. 2020): nouns that a crowd marked as events or not, with questions about their roles."""

import csv
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path


@dataclass(frozen=True)
class Mention:
    tokens: tuple[str, ...]
    index: int
    is_event: bool
    verb: str
    annotator: str
    questions: tuple[dict[str, str], ...]  # in the dataset's own columns


def participants(question: dict[str, str]) -> list[range]:
    """The tokens of each answer, if the question asks who or what."""
    answers = question["answer_range"].split("~!~") if question["wh"] in ("who", "what") else []
    return [range(*map(int, answer.split(":"))) for answer in answers if answer]


def mentions(folder: Path, split: str) -> list[Mention]:
    with (folder / "qanom" / f"annot.{split}.csv").open(encoding="utf-8", newline="") as file:
        rows = sorted(csv.DictReader(file), key=_place)
    return [_mention(list(group)) for _, group in groupby(rows, _place)]


def _place(row: dict[str, str]) -> tuple[str, int]:
    return row["qasrl_id"], int(row["target_idx"])


def _mention(rows: list[dict[str, str]]) -> Mention:
    first, questions = rows[0], tuple(row for row in rows if row["question"])
    tokens = tuple(first["sentence"].split(" "))
    return Mention(
        tokens,
        int(first["target_idx"]),
        first["is_verbal"] == "True",
        first["verb_form"],
        first["worker_id"],
        questions,
    )
