"""Writing a replacement into the source as small edits that leave the markup whole."""

import re
from bisect import bisect_right
from difflib import SequenceMatcher
from itertools import accumulate

from nomcore.document import Edit, Kind, Prose
from nomcore.markup.offsets import shared_ends
from nomcore.markup.splice.gaps import Gaps
from nomcore.markup.splice.passage import Passage, UnsafeError
from nomcore.markup.splice.proofread import proofread
from nomcore.markup.splice.wording import NewWord, only_adds, repeated_atoms, reworded
from nomcore.markup.splice.wrappers import wrap
from nomcore.markup.tables import fit_to_cell
from nomcore.pieces import Replacement

_SIGN = re.compile(r"[][(){}<>*_=~^`$|#@\\]")
_ENDS_IN_COMMAND = re.compile(r"\\[a-zA-Z]+\Z")


def splice(source: str, prose: Prose, replacement: Replacement) -> tuple[Edit, ...] | None:
    """The edits, in order and disjoint. None where they would harm the markup, or change nothing."""
    block = prose.block
    # The block's own text has no lone CR, so line ends are taken from the source where there is any.
    has_lone_cr = not block.fixed_width and not source.startswith(block.text, block.start)
    text = source[block.start : block.start + len(block.text)] if has_lone_cr else block.text
    try:
        edits: list[Edit] | None = _edits(Passage(text, prose, replacement), replacement)
    except UnsafeError:
        return None
    if edits and block.fixed_width:
        edits = fit_to_cell(text, edits)
    return tuple(Edit(block.start + edit.start, block.start + edit.end, edit.text) for edit in edits or ()) or None


def _edits(passage: Passage, replacement: Replacement) -> list[Edit]:
    words = reworded(passage, replacement)
    repeated = repeated_atoms(passage, replacement)
    if repeated and not only_adds(passage, words):
        raise UnsafeError("only a gloss may repeat an atom")
    _check_dropped(passage, words)
    _check_quotations(passage, words)
    _check_displays(passage, words)
    old = [part for index, gap in enumerate(passage.gaps) for part in (passage.source_of(index), *gap.parts) if part]
    new = [part for part in _written(passage, words, replacement) if part]
    edits = _difference(old, new, passage.words[0].source_span.start)
    proofread(passage, replacement, edits, repeated)
    return edits


def _check_dropped(passage: Passage, words: list[NewWord]) -> None:
    """A sign in the prose may be markup of a dialect that no scanner knows."""
    kept = {origin for word in words for origin in word.origins}
    for index, word in enumerate(passage.words):
        if index not in kept and (word.kind is not Kind.TEXT or _SIGN.search(word.span.of(passage.prose.text))):
            raise UnsafeError("an atom or a sign would be dropped")


def _check_quotations(passage: Passage, words: list[NewWord]) -> None:
    """A quotation may move, but only whole."""
    quotations = passage.prose.quotations
    first = bisect_right(quotations, passage.span.start, key=lambda quotation: quotation.end)
    last = bisect_right(quotations, passage.span.end, key=lambda quotation: quotation.start)
    new = [(word.origins, word.source) for word in words]
    for quotation in quotations[first:last]:
        quoted = [
            ((index,), passage.source_of(index))
            for index, word in enumerate(passage.words)
            if word.span.overlaps(quotation)
        ]
        if not any(new[start : start + len(quoted)] == quoted for start in range(len(new))):
            raise UnsafeError("a quotation would change")


def _check_displays(passage: Passage, words: list[NewWord]) -> None:
    """Displayed math holds its own punctuation, so no word crosses it and none is put after it."""
    for index, display in enumerate(passage.words):
        if display.kind is not Kind.DISPLAY:
            continue
        position = next((position for position, word in enumerate(words) if index in word.origins), None)
        if position is None or index + 1 not in words[position + 1].origins:
            raise UnsafeError("displayed math would be followed by other words")
        if any((origin < index) != (at < position) for at, word in enumerate(words) for origin in word.origins):
            raise UnsafeError("a word would cross displayed math")


def _written(passage: Passage, words: list[NewWord], replacement: Replacement) -> list[str]:
    around = wrap(passage, words, replacement.span)
    gaps = Gaps(passage, words)
    wrappers = passage.prose.wrappers
    parts = []
    for position, word in enumerate(words[:-1]):
        left, right = around[position : position + 2]
        between = gaps.inner_riders[position], gaps.riders[position], gaps.spaces[position]
        parts.append(word.source)
        if (origin := gaps.kept.get(position)) is not None:
            old = passage.gaps[origin]
            same_wrappers = (left, right) == (passage.words[origin].wrappers, passage.words[origin + 1].wrappers)
            if same_wrappers and between == (old.inner_riders, old.riders, old.space):
                parts += old.parts
                continue
        closes = [wrappers[index].close.of(passage.source) for index in reversed(left) if index not in right]
        opens = [wrappers[index].open.of(passage.source) for index in right if index not in left]
        parts += [part for part in (between[0], *closes, between[1]) if part]
        if between[2][:1].isspace() and _ENDS_IN_COMMAND.search(parts[-1]) and not _was_bare(passage, word):
            parts.append("{}")  # TeX would swallow the space
        parts += between[2], *opens
    return parts


def _was_bare(passage: Passage, word: NewWord) -> bool:
    """Whether a space followed the command before, so that it evidently keeps one."""
    return bool(word.origins) and "".join(passage.gaps[word.origins[-1]].parts)[:1].isspace()


def _difference(old: list[str], new: list[str], start: int) -> list[Edit]:
    """Changes with only a space between them make one edit."""
    head, tail = shared_ends(old, new)
    offsets = list(accumulate(map(len, old), initial=start))[head:]
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    changes: list[tuple[int, int, int, int]] = []
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(" ".__eq__, old, new, False).get_opcodes():
        if tag == "equal":
            continue
        if changes and old[changes[-1][1] : old_start] == [" "]:
            old_start, _, new_start, _ = changes.pop()
        changes.append((old_start, old_end, new_start, new_end))
    return [Edit(offsets[first], offsets[last], "".join(new[left:right])) for first, last, left, right in changes]
