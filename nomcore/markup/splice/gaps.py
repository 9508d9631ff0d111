"""What stands between the new words: riders follow their words, and line ends stay near their places."""

import re
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from nomcore.markup.splice.passage import Passage, UnsafeError
from nomcore.markup.splice.wording import NewWord

# White space that may go with a dropped word. Anything else holds a line end, a comment or a command.
_DISPOSABLE = re.compile(r"(?:[ \t~\u00a0\u00ad\u2000-\u200f\u202f\u2060\ufeff]|\\[ ,;:!/@-]|&#?\w+;)*")
_SAFE_AT_LINE_START = re.compile(r"[^\W\d]|\\[a-zA-Z]")


class Gaps:
    """Gap `n` follows word `n`, among the old words and among the new."""

    def __init__(self, passage: Passage, words: list[NewWord]) -> None:
        self._passage = passage
        self._words = words
        self._position = {origin: position for position, word in enumerate(words) for origin in word.origins}
        # For each new gap that lies between the same two words as before, the old one.
        self.kept = {
            position: left.origins[-1]
            for position, (left, right) in enumerate(pairwise(words))
            if left.origins
            and right.origins[:1] == (left.origins[-1] + 1,)
            and passage.gaps[left.origins[-1]].is_spaced == right.is_spaced
        }
        self.inner_riders = [""] * (len(words) - 1)
        self.riders = [""] * (len(words) - 1)
        self.spaces = [self._plain_space(position) for position in range(len(words) - 1)]
        self._place_riders()
        self._place_line_ends()

    def _plain_space(self, position: int) -> str:
        left, right = self._words[position : position + 2]
        gaps = self._passage.gaps
        if position in self.kept:
            return gaps[self.kept[position]].space
        if not right.is_spaced:
            return ""
        # A tie belongs to the word after it; the spacing after a full stop, to the word before.
        before = gaps[right.origins[0] - 1] if right.origins else None
        if before and before.is_spaced and _DISPOSABLE.fullmatch(before.space) and before.space in ("~", "\u00a0"):
            return before.space
        after = gaps[left.origins[-1]].space if left.origins else ""
        return after if after == "\\ " or (after == "  " and left.source[-1] in ".!?") else " "

    def _place_riders(self) -> None:
        for origin, gap in enumerate(self._passage.gaps):
            if not gap.inner_riders and not gap.riders:
                continue
            position = self._position[origin] if origin in self._position else self._heir(origin)
            if position not in self.kept and self._words[position + 1].source.startswith(("'", "’")):
                position += 1
            if self._words[position].origins[-1:] == (origin,) and not self.riders[position]:
                self.inner_riders[position] += gap.inner_riders
                self.riders[position] += gap.riders
            else:
                self.riders[position] += gap.inner_riders + gap.riders

    def _heir(self, dropped: int) -> int:
        """The nearest word that stays: the one before, unless the one after is the rewritten word."""
        before = self._position[max(origin for origin in self._position if origin < dropped)]
        after = self._position[min(origin for origin in self._position if origin > dropped)]
        is_last = after == len(self._words) - 1
        has_own_line = self._passage.gaps[dropped].riders.lstrip(" \t").startswith(("\r", "\n"))
        takes_over = self._words[after].is_derived and not self._words[before].is_derived and not has_own_line
        return after if (takes_over or before == 0) and not is_last else before

    def _place_line_ends(self) -> None:
        passage, words = self._passage, self._words
        free = {position for position, space in enumerate(self.spaces) if space and _DISPOSABLE.fullmatch(space)}
        free = {position for position in free if words[position + 1].is_spaced}
        unmoved = self._unmoved()
        offsets = list(accumulate(len(word.source) + word.is_spaced for word in words))
        old_offset = 0
        for origin, gap in enumerate(passage.gaps):
            old_offset += len(passage.source_of(origin)) + (origin > 0 and passage.gaps[origin - 1].is_spaced)
            if origin in self.kept.values() or _DISPOSABLE.fullmatch(gap.space):
                continue
            same_follower = self._position.get(origin + 1, 0) - 1
            anchors = [same_follower] * (origin + 1 in unmoved) + [self._position.get(origin)] * (origin in unmoved)
            if gap.space.strip():
                anchors.insert(0, self._position.get(origin))  # a comment stays with the word before it
            safe = [at for at in free if at == same_follower or _SAFE_AT_LINE_START.match(words[at + 1].source)]
            if not safe:
                raise UnsafeError("no place is left for a line end")
            first = self._position[max((other for other in unmoved if other <= origin), default=0)]
            last = self._position[min((other for other in unmoved if other > origin), default=len(passage.gaps))]
            nearest = min(safe, key=lambda at: (not first <= at < last, abs(offsets[at] - old_offset), at))
            position = next((at for at in anchors if at is not None and at in safe), nearest)
            self.spaces[position] = gap.space
            free.remove(position)

    def _unmoved(self) -> set[int]:
        old = range(len(self._passage.words))
        new = [origin for word in self._words for origin in word.origins]
        runs = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        return {origin for run in runs for origin in range(run.a, run.a + run.size)}
