"""Sentences past the length limit, of which the writer is told."""

from collections.abc import Iterable

from nomcore.document import Prose, Span
from nomcore.markup import source_span
from nomcore.parse import MAX_SENTENCE_LENGTH, split_sentences

MESSAGE = f"This sentence is not checked: it is longer than {MAX_SENTENCE_LENGTH:,} characters."


def overlong(document: Iterable[Prose]) -> list[int]:
    """Where each starts in the source."""
    return [
        source_span(prose, Span(sentence.start, sentence.start + 1)).start
        for prose in document
        if len(prose.text) > MAX_SENTENCE_LENGTH
        for sentence in split_sentences(prose.text)
        if sentence.end - sentence.start > MAX_SENTENCE_LENGTH
    ]
