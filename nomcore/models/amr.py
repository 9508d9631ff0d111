"""An AMR parser from the user's folder, through amrlib, which the extra `nomls[amr]` installs."""

from pathlib import Path

import torch
from cachetools import LRUCache

from nomcore.lexicon import pertainyms_of, respell, verbs_of
from nomcore.models.store import ModelError
from nomcore.rank.amr_rule import Edge, Graph
from nomcore.sentence import Sentence, Word

_CACHED_GRAPHS = 256


class AmrParser:
    def __init__(self, folder: Path, device: torch.device) -> None:
        try:
            import amrlib
            import amrlib.alignments.rbw_aligner  # fails now, not at the first sentence, if the extra is incomplete
        except ImportError as error:
            raise ModelError("An AMR model is set, but amrlib is missing. Run: pip install 'nomls[amr]'") from error
        # amrlib would otherwise go to the network for the base model's tokenizer.
        own_tokenizer = {"tok_name_or_path": str(folder)} if (folder / "tokenizer_config.json").exists() else {}
        try:
            self._model = amrlib.load_stog_model(str(folder), device=str(device), **own_tokenizer)
        except Exception as error:  # amrlib checks nothing, so a wrong folder fails in many ways
            raise ModelError(f"{folder} does not hold an amrlib parse model: {error}") from error
        if not hasattr(self._model, "parse_sents"):
            raise ModelError(f"{folder} holds an amrlib model that generates text. Name a parse model.")
        self._graphs: LRUCache[str, Graph] = LRUCache(_CACHED_GRAPHS)

    def graph(self, sentence: Sentence) -> Graph:
        if sentence.text not in self._graphs:
            [notation] = self._model.parse_sents([sentence.text], add_metadata=False)
            self._graphs[sentence.text] = aligned(notation, sentence) if notation else Graph()
        return self._graphs[sentence.text]


def aligned(notation: str, sentence: Sentence) -> Graph:
    """Read a graph in PENMAN notation, and tie its nodes to the sentence's words."""
    import penman
    from amrlib.alignments.rbw_aligner import RBWAligner
    from penman.models.noop import NoOpModel

    parsed = penman.decode(notation, model=NoOpModel())
    if not parsed.top:
        return Graph()
    aligner = RBWAligner(parsed, [word.text for word in sentence], [_concept_of(word) for word in sentence])
    edges = frozenset(_edge(source, role, str(target)) for source, role, target in parsed.edges())
    # A word of a name is aligned to the name's spelling, but stands for the thing named.
    named = {edge.target: edge.source for edge in edges if edge.role == "name"}
    nodes = {i: match.triple[0] for i, match in enumerate(aligner.alignments) if match and match.is_concept()}
    concepts = {node: str(concept) for node, _, concept in parsed.instances() if concept}
    return Graph(concepts, edges, {i: named.get(node, node) for i, node in nodes.items()})


def _concept_of(word: Word) -> str:
    """The aligner compares spellings, so it needs telling that "mental" is "mind" and "erosion" is "erode"."""
    relatives = pertainyms_of(word.lemma) if word.pos == "ADJ" else verbs_of(word.lemma) if word.pos == "NOUN" else ()
    return respell(next(iter(relatives), word.lemma), "american")


def _edge(source: str, role: str, target: str) -> Edge:
    role = role.removeprefix(":").lower()
    if role.endswith("-of"):
        source, role, target = target, role.removesuffix("-of"), source
    return Edge(target, "domain", source) if role == "mod" else Edge(source, role, target)
