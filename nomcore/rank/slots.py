"""Function words from the masked language model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nomcore.pieces import Insert, Pieces, Slot, render
from nomcore.rank.scorer import BLANK, Scorer

OPTIONS: Mapping[str, Sequence[str]] = {
    "preposition": (
        *("of", "in", "to", "for", "with", "on", "at", "by", "from", "as", "into", "about", "through"),
        *("over", "between", "against", "during", "under", "among", "across", "along", "within"),
    ),
    "determiner": ("the", "a", "an"),
    "light-verb": ("have", "make", "give", "take", "do", "get", "provide", "conduct", "perform", "undergo", "suffer"),
}


def slot_scores(
    drafts: Sequence[Pieces],
    text: str,
    scorer: Scorer,
    context: str = "",
    options: Mapping[str, Sequence[str]] = OPTIONS,
) -> list[list[dict[str, float]]]:
    """For each slot of each draft, the log-probability of each word of its kind. `context` goes before the draft."""
    slots = [[piece for piece in draft if isinstance(piece, Slot)] for draft in drafts]
    masked = [context + _masked(draft, text) for draft in drafts]
    asked = list(dict.fromkeys(query for query, found in zip(masked, slots, strict=True) if found))
    words = list(dict.fromkeys(word for kind in options.values() for word in kind))
    blanks = dict(zip(asked, scorer.fill(asked, words) if asked else [], strict=True))
    return [
        [{word: blanks[query][i][word] for word in options[slot.kind]} for i, slot in enumerate(found)]
        for query, found in zip(masked, slots, strict=True)
    ]


def fill_slots(
    drafts: Sequence[Pieces],
    text: str,
    scorer: Scorer,
    context: str = "",
    options: Mapping[str, Sequence[str]] = OPTIONS,
) -> list[Pieces]:
    """The drafts with the likeliest word in each slot, from one batch."""
    filled = []
    for draft, scores in zip(drafts, slot_scores(drafts, text, scorer, context, options), strict=True):
        words = (max(score, key=score.__getitem__) for score in scores)
        filled.append(tuple(replace(piece, text=next(words)) if isinstance(piece, Slot) else piece for piece in draft))
    return filled


def _masked(draft: Pieces, text: str) -> str:
    # A mask token in the writer's own words would be taken for a slot.
    harmless = text.replace(BLANK, BLANK.replace("[", "(").replace("]", ")"))
    return render([Insert(BLANK) if isinstance(piece, Slot) else piece for piece in draft], harmless) + "."
