"""A parsed sentence as plain frozen data, so that it can be cached and sent between processes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from nomcore.document import Span


class Word(NamedTuple):
    """Tags and labels are those of spaCy's English models. A root is its own head."""

    i: int
    text: str
    start: int
    lemma: str
    pos: str
    tag: str
    dep: str
    head: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def lower(self) -> str:
        return self.text.lower()


@dataclass(frozen=True)
class Sentence:
    """One sentence, or two where a rewrite joins them. Offsets are into `text`."""

    text: str
    words: tuple[Word, ...] = field(compare=False, repr=False)

    def __getitem__(self, i: int) -> Word:
        return self.words[i]

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def _children(self) -> dict[int, list[Word]]:
        children: dict[int, list[Word]] = {}
        for word in self.words:
            if word.head != word.i:
                children.setdefault(word.head, []).append(word)
        return children

    def head(self, word: Word) -> Word:
        return self.words[word.head]

    def children(self, word: Word, *deps: str) -> list[Word]:
        """The word's dependents in order: those with one of the labels, or all."""
        return [child for child in self._children.get(word.i, ()) if not deps or child.dep in deps]

    def child(self, word: Word, *deps: str) -> Word | None:
        return next(iter(self.children(word, *deps)), None)

    def ancestors(self, word: Word) -> Iterator[Word]:
        while word.head != word.i:
            word = self.head(word)
            yield word

    def subtree(self, word: Word) -> list[Word]:
        found = [word]
        for member in found:
            found += self.children(member)
        return sorted(found)

    def extent(self, word: Word) -> Span:
        """The span of the word and all that depends on it."""
        words = self.subtree(word)
        return Span(words[0].start, words[-1].end)

    def within(self, span: Span) -> list[Word]:
        """The words that overlap the span."""
        first = bisect_right(self.words, span.start, key=lambda word: word.end)
        return list(self.words[first : bisect_left(self.words, span.end, key=lambda word: word.start)])

    def lower_at(self, i: int) -> str:
        """The word at `i` in lower case; empty beyond either end."""
        return self.words[i].lower if 0 <= i < len(self.words) else ""
