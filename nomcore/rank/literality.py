"""LexComp (Shwartz and Dagan 2019): is a word of a noun compound meant literally? "Rat" in "rat race" is not."""

from functools import cache
from pathlib import Path

from nomcore.document import Span
from nomcore.rank.head import Choice, Head
from nomcore.rank.scorer import Scorer

WEIGHTS = Path(__file__).parent / "weights" / "literality.safetensors"


def literal_probability(text: str, word: Span, scorer: Scorer) -> float:
    """`word` is one word of a compound in `text`. The weights fit the default masked model's vectors."""
    return float(_head().probabilities(choice(text, word, scorer))[0])


def choice(text: str, word: Span, scorer: Scorer) -> Choice:
    """Literal is the first of the two candidates."""
    return Choice([{"literal": 1.0}, {}], [["literal"], []], scorer.vectors(text, [word])[0])


@cache
def _head() -> Head:
    return Head.load(WEIGHTS)
