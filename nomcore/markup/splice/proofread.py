"""The last guard: the edited source is read again, and must say what the replacement says."""

import re
from collections import Counter
from collections.abc import Sequence

from nomcore.document import ATOM_TEXT, Edit, Kind, Prose, Span, apply_edits
from nomcore.markup.blocks import scanned
from nomcore.markup.characters import plain, with_line_feeds
from nomcore.markup.offsets import prose_span
from nomcore.markup.splice.passage import Passage, UnsafeError
from nomcore.pieces import Replacement

# Of a longer block only the passage is read again, so that one giant paragraph costs linear time.
_MAX_REREAD = 6000

_BLANK_LINE = re.compile(r"\n[^\S\n]*(?=\n)")
_ATOM_OR_SPACE = re.compile(rf"{ATOM_TEXT}s?|\s")


def proofread(passage: Passage, replacement: Replacement, edits: Sequence[Edit], repeated: Counter[str]) -> None:
    window = _window(passage)
    shifted = [Edit(edit.start - window.start, edit.end - window.start, edit.text) for edit in edits]
    old = window.of(passage.source)
    old, new = with_line_feeds(old), with_line_feeds(apply_edits(old, shifted))
    if new.count("\n") != old.count("\n") or len(_BLANK_LINE.findall(new)) != len(_BLANK_LINE.findall(old)):
        raise UnsafeError("a line would be lost or left blank")
    before, after = (scanned(text, passage.prose.block.scan) for text in (old, new))
    if len(before.prose) != len(after.prose) or len(before.headings) != len(after.headings):
        raise UnsafeError("the words would be read as markup")
    number, expected = _expected(passage, replacement, before.prose, window.start)
    texts = [expected if index == number else prose.text for index, prose in enumerate(before.prose)]
    if list(map(_letters, texts)) != [_letters(prose.text) for prose in after.prose]:
        raise UnsafeError("the source would not read as intended")
    if _markup(before.prose[number]) + Counter(map(_unsealed, repeated.elements())) != _markup(after.prose[number]):
        raise UnsafeError("an atom, rider or wrapper would change")


def _window(passage: Passage) -> Span:
    if len(passage.source) <= _MAX_REREAD:
        return Span(0, len(passage.source))
    return Span(passage.words[0].source_span.start, passage.words[-1].source_span.end)


def _expected(passage: Passage, replacement: Replacement, before: Sequence[Prose], offset: int) -> tuple[int, str]:
    """Which of the window's prose holds the passage, and its text with the replacement made."""
    old = passage.span.of(passage.prose.text)
    new = replacement.shifted(-passage.span.start).apply(old)
    first = passage.words[1].source_span.shifted(-offset)
    for number, prose in enumerate(before):
        if found := prose_span(prose, first):
            head, rest = _letters(prose.text[: found.start]), _letters(prose.text[found.start :])
            if rest.startswith(_letters(old)):
                return number, f"{head} {new} {rest.removeprefix(_letters(old))}"
    raise UnsafeError("the passage cannot be read on its own")


def _letters(text: str) -> str:
    """Atoms are compared apart, since a citation may be a noun before the rewrite and a rider after it."""
    return _ATOM_OR_SPACE.sub("", plain(text))


def _markup(prose: Prose) -> Counter[str]:
    spans = [segment.source_span for segment in prose.segments if segment.kind not in (Kind.TEXT, Kind.SPACE)]
    spans += [span for wrapper in prose.wrappers for span in (wrapper.open, wrapper.close)]
    return Counter(_unsealed(span.of(prose.block.text)) for span in spans)


def _unsealed(source: str) -> str:
    return with_line_feeds(source).removesuffix("{}")
