"""Extra training phrases, written and labelled by a language model. No figure is ever measured on them.

Each file of `examples/` is named for a word order, and has one phrase a line: modifier, noun, preposition, object.
Where the modifier becomes an oblique, its preposition follows a bar.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from nomcore import unpack
from nomcore.document import Span
from nomcore.parse import Parser
from nomcore.unpack.compound.candidates import NIL
from nomcore.unpack.compound.parts import Compound

_FOLDER = Path(__file__).parent / "examples"
_FRAME = "We know about the {}."


@dataclass(frozen=True)
class Written:
    compound: Compound
    order: str
    preposition: str


def written_examples(parser: Parser) -> list[Written]:
    lines = [(path.stem, line) for path in sorted(_FOLDER.iterdir()) for line in path.read_text("utf-8").splitlines()]
    phrases = [line.partition("|")[0] for _, line in lines]
    start = _FRAME.index("{")
    found = []
    for (order, line), phrase, sentence in zip(
        lines, phrases, parser.parse_all(map(_FRAME.format, phrases)), strict=True
    ):
        site = unpack.site_at(sentence, Span(start, start + len(phrase)))
        if site and site.complements and site.noun.text == phrase.split()[1]:
            site = replace(site, manner=(), modifier=Span(start, start + phrase.index(" ")))
            found.append(Written(Compound(site), NIL if order == "nil" else order, line.partition("|")[2]))
    return found


def without_objects(examples: list[Written]) -> Iterator[Written]:
    """The phrases cut after their noun, where M keeps its role: the published data has no such phrase."""
    for example in examples:
        order = {"OVM": "VOM" if example.preposition else "VMO", "OVB": "VOB", "MOV": "MVO"}.get(example.order)
        bare = Compound(replace(example.compound.site, complements=()))
        yield Written(bare, order or example.order, example.preposition)
