"""Sentence splitting and spaCy's dependency parse."""

import re
import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from cachetools import LRUCache

from nomcore.document import Span
from nomcore.sentence import Sentence, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

# In characters. A longer run without a full stop is a list or a table, and is not analysed.
MAX_SENTENCE_LENGTH = 2000
_CACHED_SENTENCES = 512
_BATCH = 64

_BOUNDARY = re.compile(r"""(?<![.!?])[.!?]+["'”’)\]]*(\s+)(?=["'“‘(\[]*[^\W_a-z])""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|e\.g|i\.e|cf|vs|viz|ca|approx|al|pp?|Dr|Mrs?|Ms|Prof|St|Nos?|Vol"
    r"|[Ff]igs?|[Ee]qs?|[Ee]qn|[Tt]ab|[Ss]ect?|[Cc]h|[Cc]hap|[Rr]efs?))\.$"
)


def split_sentences(text: str) -> list[Span]:
    """Split without parsing, so that a sentence that cannot hold a finding costs no parse."""
    spans, start = [], len(text) - len(text.lstrip())
    for boundary in _BOUNDARY.finditer(text):
        end = boundary.start(1)
        if not _ABBREVIATION.search(text, max(start, end - 8), end):
            spans.append(Span(start, end))
            start = boundary.end(1)
    end = len(text.rstrip())
    return [*spans, Span(start, end)] if start < end else spans


class Parser:
    def __init__(self, folder: Path) -> None:
        import spacy

        # Nothing reads the vectors' 700,000 strings, and the saved tokenizer is the default one: a second saved.
        self._nlp = spacy.load(folder, exclude=["ner", "senter", "strings", "tokenizer"])
        self._cache: LRUCache[str, Sentence] = LRUCache(_CACHED_SENTENCES)
        self._lock = threading.Lock()

    def parse(self, text: str) -> Sentence:
        return next(self.parse_all([text]))

    def parse_all(self, texts: Iterable[str]) -> Iterator[Sentence]:
        remaining = iter(texts)
        while batch := list(islice(remaining, _BATCH)):
            # The zone frees the words that spaCy would otherwise intern for ever.
            with self._lock, self._nlp.memory_zone():
                parsed = {text: self._cache.get(text) for text in batch}
                for doc in self._nlp.pipe(self._tokenized(text) for text, known in parsed.items() if known is None):
                    parsed[doc.text] = self._cache[doc.text] = _frozen(doc)
            yield from (sentence for text in batch if (sentence := parsed[text]) is not None)

    def _tokenized(self, text: str) -> "Doc":
        doc = self._nlp.make_doc(text)
        starts = {span.start for span in split_sentences(text)}
        # Set at once, since setting one token's flag costs a pass over all of them.
        flags = np.array([1 if token.i == 0 or token.idx in starts else -1 for token in doc], dtype=np.int64)
        return doc.from_array(["SENT_START"], flags.astype(np.uint64))  # type: ignore[arg-type]


def _frozen(doc: "Doc") -> Sentence:
    words = (Word(t.i, t.text, t.idx, t.lemma_.lower(), t.pos_, t.tag_, t.dep_, t.head.i) for t in doc)
    return Sentence(doc.text, tuple(words))
