"""Where emphasis, links and groups open and close among the new words."""

from itertools import combinations

from nomcore.document import Span
from nomcore.markup.splice.passage import Passage, UnsafeError
from nomcore.markup.splice.wording import NewWord, only_adds


def wrap(passage: Passage, words: list[NewWord], replaced: Span) -> list[tuple[int, ...]]:
    """The wrappers around each new word, outermost first."""
    indexes = sorted({index for word in passage.words for index in word.wrappers})
    ranges = {index: _range(passage, words, index, replaced) for index in indexes}
    for (_, one), (_, other) in combinations(ranges.items(), 2):
        if one.overlaps(other) and not one.covers(other) and not other.covers(one):
            raise UnsafeError("two wrappers would cross")
    widest_first = sorted(indexes, key=lambda index: ranges[index].start - ranges[index].end)
    return [
        tuple(index for index in widest_first if ranges[index].start <= position < ranges[index].end)
        for position in range(len(words))
    ]


def _range(passage: Passage, words: list[NewWord], index: int, replaced: Span) -> Span:
    wrapper = passage.prose.wrappers[index]
    holds_all = wrapper.prose_span.covers(replaced) and not only_adds(passage, words)
    runs: list[list[int]] = [[]]
    for position, word in enumerate(words):
        if any(index in passage.words[origin].wrappers for origin in word.origins) or (holds_all and word.is_replacing):
            runs[-1].append(position)
        elif word.origins and runs[-1]:
            runs.append([])
    # An end of the wrapper that lies outside the passage cannot move.
    ends = {position for position in (0, len(words) - 1) if any(position in run for run in runs)}
    possible = [run for run in runs if run and ends.issubset(run)]
    if possible:
        best = max(possible, key=lambda run: sum(len(words[position].source) for position in run))
        return Span(best[0], best[-1] + 1)
    derived = [position for position, word in enumerate(words) if word.is_derived]
    if ends or not wrapper.emphasis or not derived:
        raise UnsafeError("a wrapper would be left without words")
    # The stress on a dropped word passes to the word that now does its work.
    return Span(derived[0], derived[0] + 1)
