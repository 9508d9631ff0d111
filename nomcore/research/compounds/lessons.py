"""What one phrase teaches each of the heads that prune the pool."""

from dataclasses import dataclass, replace

from nomcore.rank.scorer import Scorer
from nomcore.rank.slots import OPTIONS
from nomcore.research.compounds.dataset import Item
from nomcore.research.compounds.written import Written
from nomcore.research.matching import matches
from nomcore.research.softmax import Example
from nomcore.unpack.compound.candidates import NIL, OBLIQUE_OVM, OPEN, Candidate
from nomcore.unpack.compound.choices import frame_choice, preposition_choice, wording_choice
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.profile import profile_of
from nomcore.unpack.compound.shortlist import by_frame, distinct_pool, masked_scores
from nomcore.unpack.compound.wording import core

# A written phrase counts for less than an item that people labelled.
_WRITTEN_WEIGHT = 0.5


@dataclass(frozen=True)
class Lesson:
    modifier: str
    frames: list[Example]
    wordings: list[Example]
    prepositions: list[Example]


def right_candidates(compound: Compound, item: Item) -> dict[Candidate, list[str]]:
    """The candidates of the pool that can give a gold answer, each with the prepositions that then fill it."""
    found = {}
    for candidate in distinct_pool(compound):
        if candidate.label != "nil":
            words = OPTIONS["preposition"] if candidate.preposition == OPEN else [candidate.preposition]
            if right := [w for w in words if matches(core(compound, replace(candidate, preposition=w)), item.golds)]:
                found[candidate] = right
    return found


def from_item(compound: Compound, item: Item, scorer: Scorer) -> Lesson:
    right = right_candidates(compound, item)
    orders = set(item.orders or [NIL])
    if "OVM" in orders:
        # Where the pool lacks the gold wording, either kind of OVM may be meant.
        kinds = {candidate.frame for candidate in right if candidate.order == "OVM"}
        orders = orders - {"OVM"} | (kinds or {"OVM", OBLIQUE_OVM})
    frames = by_frame(distinct_pool(compound))
    wordings = [
        Example(wording_choice(compound, members), [member in right for member in members])
        for frame, members in frames.items()
        if frame in orders and frame != NIL
    ]
    blanks = [candidate for candidate in right if candidate.preposition == OPEN and candidate.frame in orders]
    prepositions = [_preposition(compound, blank, right[blank], scorer) for blank in blanks[:1]]
    return Lesson(compound.modifier.lower(), [_frame(compound, orders, scorer)], wordings, prepositions)


def from_written(example: Written, scorer: Scorer) -> Lesson:
    compound = example.compound
    frame = OBLIQUE_OVM if example.order == "OVM" and example.preposition else example.order
    frames = [_marked_as_written(_frame(compound, {frame}, scorer))]
    blanks = by_frame(distinct_pool(compound)).get(frame, []) if example.preposition and compound.complements else []
    kept = [blank for blank in blanks if blank.link == compound.preposition] or blanks
    prepositions = [_marked_as_written(_preposition(compound, b, [example.preposition], scorer)) for b in kept[:1]]
    return Lesson(compound.modifier.lower(), frames, [], prepositions)


def _marked_as_written(example: Example) -> Example:
    """A feature of their own absorbs how often each class was written, which says nothing of real text."""
    choice = example.choice
    features = [{**row, f"written {tags[0]}": 1.0} for row, tags in zip(choice.features, choice.tags, strict=True)]
    return Example(replace(choice, features=features), example.right, _WRITTEN_WEIGHT)


def _frame(compound: Compound, right: set[str], scorer: Scorer) -> Example:
    frames = list(by_frame(distinct_pool(compound)))
    return Example(frame_choice(profile_of(compound, scorer), frames), [frame in right for frame in frames])


def _preposition(compound: Compound, blank: Candidate, right: list[str], scorer: Scorer) -> Example:
    [masked] = masked_scores(compound, [blank], scorer)
    choice = preposition_choice(compound, profile_of(compound, scorer), blank, masked)
    return Example(choice, [word in right for word in masked])
