"""A phrase or clause that can be rewritten, and the engine's answer for it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from nomcore.document import Span
from nomcore.options import Spelling
from nomcore.pieces import Replacement
from nomcore.sentence import Sentence

Direction = Literal["unpack", "nominalize"]
DIRECTIONS: tuple[Direction, ...] = ("unpack", "nominalize")
Label = Literal["noun", "adverb", "nil"]


@dataclass(frozen=True, kw_only=True)
class Site:
    """Offsets are into `sentence.text`, so a site is its own cache key wherever the sentence moves."""

    direction: ClassVar[Direction]

    sentence: Sentence
    span: Span
    head: int
    spelling: Spelling = "american"
    # A hint must be safe unasked; on request, the writer also sees the less certain rewrites.
    hinted: bool = False


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    core: str  # the papers' output: the bare active clause, or the bare noun phrase
    order: str  # the papers' word order
    confidence: float
    replacement: Replacement | None  # None where it cannot be fitted into the sentence
    gloss: Replacement | None = None  # keeps the phrase, and adds the clause after it
    verb: str = ""
    subject: str = ""
    object: str = ""


@dataclass(frozen=True)
class Answer:
    """Suggestions come best first. `label` is the paraphrasability of a noun's modifier."""

    label: Label | None = None
    suggestions: tuple[Suggestion, ...] = ()
