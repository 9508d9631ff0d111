"""The words of a passage after a replacement, each with the source text that spells it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from nomcore.document import ATOM_TEXT, Kind, Span
from nomcore.markup.offsets import block_span, shared_ends
from nomcore.markup.splice.passage import Passage, UnsafeError
from nomcore.pieces import Copy, Derive, Piece, Replacement, spaced, text_of


@dataclass(frozen=True)
class NewWord:
    source: str
    origins: tuple[int, ...] = ()  # the old words whose markup it takes over; none if inserted or repeated
    is_spaced: bool = False  # from the word before
    is_derived: bool = False
    is_replacing: bool = False  # it comes from the replacement, not from the context


def reworded(passage: Passage, replacement: Replacement) -> list[NewWord]:
    """With the two empty words that end the passage."""
    text = passage.prose.text
    before, after = Span(passage.span.start, replacement.span.start), Span(replacement.span.end, passage.span.end)
    pieces = [(False, Copy(before)), *spaced(replacement.pieces, text), (False, Copy(after))]
    words, used, pending_space = [NewWord("", (0,))], set[int](), False
    for number, (space, piece) in enumerate(pieces):
        rendered = text_of(piece, text)
        pending_space |= space or rendered[:1].isspace()
        for source, origins, has_space in _spell(passage, piece):
            is_new = not used.isdisjoint(origins)
            used.update(origins)
            is_spaced = (pending_space or has_space) and len(words) > 1
            is_derived = isinstance(piece, Derive) and piece.text.lower() != piece.span.of(text).lower()
            words.append(
                NewWord(source, () if is_new else origins, is_spaced, is_derived, 0 < number < len(pieces) - 1)
            )
            pending_space = False
        pending_space |= rendered[-1:].isspace()
    return [*words, NewWord("", (len(passage.words) - 1,))]


def only_adds(passage: Passage, words: list[NewWord]) -> bool:
    """Whether every old word stays as it was, as it does before a gloss."""
    kept = [word for word in words if word.origins]
    return [word.origins for word in kept if not word.is_derived] == [(index,) for index in range(len(passage.words))]


def repeated_atoms(passage: Passage, replacement: Replacement) -> Counter[str]:
    uses = Counter(
        index
        for piece in replacement.pieces
        if isinstance(piece, Copy | Derive)
        for index in passage.within(piece.span)
        if passage.words[index].kind is not Kind.TEXT
    )
    return Counter(passage.source_of(index) for index in uses.elements()) - Counter(map(passage.source_of, uses))


def _spell(passage: Passage, piece: Piece) -> Iterator[tuple[str, tuple[int, ...], bool]]:
    """The source, the origins and the space before it, for each word of a piece."""
    if isinstance(piece, Copy) or (isinstance(piece, Derive) and piece.text == piece.span.of(passage.prose.text)):
        for number, index in enumerate(passage.within(piece.span)):
            yield passage.source_of(index), (index,), number > 0 and passage.gaps[index - 1].is_spaced
    elif isinstance(piece, Derive):
        origins = passage.within(piece.span)
        yield _derived(passage, origins, piece.text.strip()), tuple(origins), False
    else:
        for number, word in enumerate(piece.text.split()):
            yield _typed(passage, word), (), number > 0


def _derived(passage: Passage, origins: list[int], new: str) -> str:
    """The new form keeps the source of the letters that it shares with the old: na\\"ive, Na\\"ive."""
    if len(origins) != 1:
        if any(passage.words[index].kind is not Kind.TEXT for index in origins):
            raise UnsafeError("an atom would be lost")
        return _typed(passage, new)
    prose, word = passage.prose, passage.words[origins[0]]
    old = word.span.of(prose.text)
    head, tail = shared_ends(old, new)
    if word.kind is not Kind.TEXT and head < len(old):
        raise UnsafeError("an atom has no other form")
    start, end = word.span
    kept_head = block_span(prose, Span(start, start + head)).of(passage.source)
    kept_tail = block_span(prose, Span(end - tail, end)).of(passage.source)
    return kept_head + _typed(passage, new[head : len(new) - tail]) + kept_tail


def _typed(passage: Passage, text: str) -> str:
    """New text, with the apostrophe that the writer uses nearby."""
    if ATOM_TEXT.lower() in re.findall(r"\w+", text.lower()):
        raise UnsafeError("the placeholder would be written out")
    start = passage.words[0].source_span.start
    return text.replace("'", "’") if "’" in passage.source[max(0, start - 1000) : start + 1000] else text
