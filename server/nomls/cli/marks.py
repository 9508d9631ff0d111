"""The `[[ ]]` that point at a phrase."""

import re

from nomcore.document import Span
from nomcore.parse import MAX_SENTENCE_LENGTH, split_sentences

# The first choice lets a phrase end in a citation: [[the decline of bees [4]]].
_MARKED = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*+|.*?)\]\]", re.DOTALL)


class MarkError(ValueError):
    pass


def is_marked(line: str) -> bool:
    return "[[" in line


def unmarked(line: str) -> tuple[str, Span | None]:
    """The line without its marks, and where they stood."""
    if any(span.end - span.start > MAX_SENTENCE_LENGTH for span in split_sentences(line)):
        raise MarkError(f"a sentence is longer than the limit of {MAX_SENTENCE_LENGTH:,} characters")
    if not is_marked(line):
        return line, None
    found = _MARKED.match(line, line.index("[["))
    if not found:
        raise MarkError("[[ has no closing ]]")
    before, inside, after = line[: found.start()], found[1], line[found.end() :]
    if is_marked(inside + after):
        raise MarkError("mark only one phrase in a line")
    if not inside.strip():
        raise MarkError("there is nothing between [[ and ]]")
    return before + inside + after, Span(len(inside) - len(inside.lstrip()), len(inside.rstrip())).shifted(len(before))
