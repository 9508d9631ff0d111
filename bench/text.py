"""Text to measure on, with no paragraph repeated, so that no cache can shorten the work."""

import random
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from nomcore import markup
from nomls import files

_GRAMMAR = {
    name: entries.split() if isinstance(entries, str) else entries
    for name, entries in tomllib.loads(Path(__file__).with_name("sentences.toml").read_text("utf-8")).items()
}
_NUMBERS = {"n": (2, 400), "year": (1950, 2024)}
_HEAVY_SHARE = 0.07  # gives the rules a little more to flag than real chapters do


class Writer:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)

    def sentence(self, kind: str = "") -> str:
        """`kind` names a list of sentences.toml; without it, the mix of a thesis."""
        return self._expand(kind or ("heavy" if self._chance.random() < _HEAVY_SHARE else "plain"))

    def marked(self, kind: str) -> tuple[str, str]:
        """A sentence, and the words in it that stood between [[ and ]]."""
        before, phrase, after = re.split(r"\[\[|\]\]", self.sentence(kind))
        return before + phrase + after, phrase

    def paragraphs(self) -> Iterator[str]:
        while True:
            yield " ".join(self.sentence() for _ in range(self._chance.randint(3, 8)))

    def _expand(self, name: str) -> str:
        if name in _NUMBERS:
            return str(self._chance.randint(*_NUMBERS[name]))
        text = re.sub(r"\{(\w+)\}", lambda slot: self._expand(slot[1]), self._chance.choice(_GRAMMAR[name.lower()]))
        return text[0].upper() + text[1:] if name[0].isupper() else text


def real_paragraphs(folder: Path) -> Iterator[str]:
    for path in files.walk([folder]):
        document = markup.read(files.read_text(path), markup.format_of(path.name) or "text")
        yield from (prose.text for prose in document)


def take(paragraphs: Iterable[str], words: int) -> str:
    """Distinct paragraphs until there are this many words, or no more."""
    taken: dict[str, None] = {}
    for paragraph in paragraphs:
        if words <= 0:
            break
        if paragraph not in taken:
            taken[paragraph] = None
            words -= len(paragraph.split())
    return "\n\n".join(taken) + "\n\n"
