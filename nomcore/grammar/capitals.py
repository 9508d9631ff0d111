"""The capital at the start of a sentence, when a rewrite changes which word stands there."""

import re
from collections.abc import Sequence
from dataclasses import replace

from nomcore.document import ATOM_TEXT, Span
from nomcore.pieces import Copy, Derive, Piece, Pieces, Replacement, text_of
from nomcore.sentence import Sentence, Word

_LIST_LABEL = re.compile(r"\(?(?:\d+|[a-z]|[ivx]+)\) ")


def recased(sentence: Sentence, replacement: Replacement) -> Replacement:
    opening = _opening(sentence, sentence.within(replacement.span)[0])
    is_name = opening.i > 0 and sentence[opening.i - 1].text == ":" and _keeps_capital(opening)
    if not opening.text[0].isupper() or is_name or replacement.span.start > opening.start:
        return replacement
    first, *rest = replacement.pieces
    return replace(
        replacement, pieces=(*_with_first_word(sentence, first, upper=True), *uncapitalized(sentence, rest, opening))
    )


def uncapitalized(sentence: Sentence, pieces: Sequence[Piece], near: Word) -> Pieces:
    """Pieces for the middle of a sentence, where its first word has no claim to a capital."""
    opening = _opening(sentence, near)
    found: list[Piece] = []
    for piece in pieces:
        moved = isinstance(piece, Copy) and piece.span.start == opening.start and not _keeps_capital(opening)
        found += _with_first_word(sentence, piece, upper=False) if moved else [piece]
    return tuple(found)


def _opening(sentence: Sentence, near: Word) -> Word:
    """The first word of the sentence, or of the part after a colon, that holds `near`."""
    start = max((word.i + 1 for word in sentence.words[: near.i] if word.text == ":"), default=0)
    label = _LIST_LABEL.match(sentence.text, sentence[start].start)
    words = (word for word in sentence.words[start:] if not label or word.start >= label.end())
    return next((word for word in words if word.text[0].isalnum()), near)


def _keeps_capital(word: Word) -> bool:
    return word.pos == "PROPN" or word.text in ("I", ATOM_TEXT) or (not word.text[1:].islower() and len(word.text) > 1)


def _with_first_word(sentence: Sentence, piece: Piece, upper: bool) -> list[Piece]:
    text = text_of(piece, sentence.text)
    # "mRNA" and "pH" are written so in any place.
    if text[0].isupper() == upper or not text[0].isalpha() or any(map(str.isupper, text.split()[0][1:])):
        return [piece]
    initial = text[0].upper() if upper else text[0].lower()
    if not isinstance(piece, Copy):
        return [replace(piece, text=initial + text[1:])]
    word, *others = sentence.within(piece.span)
    rest = [Copy(Span(others[0].start, piece.span.end))] if others else []
    return [Derive(word.span, initial + word.text[1:]), *rest]
