"""The AMR filter of Lee, Lim and Webster (2022, section 6.2.1): does the modifier name a participant of the event?"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from nomcore.sentence import Word


class Edge(NamedTuple):
    """Roles are in lower case, without the colon, and never inverted: "arg0", not ":ARG0-of"."""

    source: str
    role: str
    target: str


@dataclass(frozen=True)
class Graph:
    """A sentence's Abstract Meaning Representation. The empty graph stands for a failed parse."""

    concepts: Mapping[str, str] = field(default_factory=dict)  # by node
    edges: frozenset[Edge] = frozenset()
    nodes: Mapping[int, str] = field(default_factory=dict)  # by the index of the word that each is aligned to

    def roles(self, source: str, target: str) -> set[str]:
        return {edge.role for edge in self.edges if (edge.source, edge.target) == (source, target)}


def verdict(graph: Graph, noun: Word, modifier: Word) -> bool | None:
    """True for the label Noun, False for Adverb or Nil, None where the graph does not relate the two words."""
    event, node = graph.nodes.get(noun.i), graph.nodes.get(modifier.i)
    if event is None or node is None:
        return None
    if any(role.startswith("arg") for role in graph.roles(event, node)):
        return True
    backwards = graph.roles(node, event)
    if "domain" in backwards:
        # AMR writes an adjective as the noun that it pertains to wherever it can.
        return modifier.pos != "ADJ" or graph.concepts[node] != modifier.lower
    # The modifier is a predicate said of the event, as in "the change is radical".
    return False if "arg1" in backwards else None


def predicts_noun(graph: Graph, noun: Word, modifier: Word) -> bool:
    """The paper's filter. As in the authors' recorded verdicts, a silent graph leaves the majority label, Noun."""
    return verdict(graph, noun, modifier) is not False
