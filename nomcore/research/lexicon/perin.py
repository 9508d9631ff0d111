"""Replays the authors' recorded output of the PERIN parser through the product's AMR rule."""

from pathlib import Path
from typing import Any

from nomcore.rank.amr_rule import Edge, Graph, predicts_noun
from nomcore.research.compounds.dataset import read_items
from nomcore.research.lexicon.records import records
from nomcore.research.study import Study
from nomcore.research.tables import share, table
from nomcore.sentence import Word

_NOUN, _MODIFIER = "noun", "modifier"


def replay(study: Study) -> dict[str, bool]:
    """Whether the rule predicts Noun from each recorded graph: by the record's id, in the workbook's order."""
    found = {}
    for item, record in zip(read_items(study.folder), _recorded(study.folder), strict=True):
        modifier, noun = study.parser.parse(item.sentence).within(item.span)[:2]
        found[record["id"]] = predicts_noun(graph_of(record, noun, modifier), noun, modifier)
    return found


def graph_of(record: dict[str, Any], noun: Word, modifier: Word) -> Graph:
    """The record holds the two nodes and their outgoing edges, whose targets it names by concept."""
    concepts = {node: record[f"{node}_concept"] for node in (_NOUN, _MODIFIER) if record[f"{node}_concept"]}
    edges = frozenset(
        Edge(source, edge["role"], target)
        for source, target in ((_NOUN, _MODIFIER), (_MODIFIER, _NOUN))
        for edge in record[f"{source}_edges"]
        if edge["concept"] == concepts.get(target)
    )
    nodes = {word.i: node for word, node in ((noun, _NOUN), (modifier, _MODIFIER)) if node in concepts}
    return Graph(concepts, edges, nodes)


def evaluate(study: Study) -> str:
    ours = replay(study)
    agreed = [ours[record["id"]] == record["predicted_noun"] for record in _recorded(study.folder)]
    return table("AMR rule", ["Items", "Agreement with the recorded verdicts"], [[len(agreed), share(agreed)]])


def _recorded(folder: Path) -> list[dict[str, Any]]:
    return records(folder / "perin.jsonl")
