"""Training the default policy's heads, for shipping and for each fold of the cross-validation."""

from collections.abc import Sequence
from functools import cached_property

from nomcore.rank.head import Head
from nomcore.research.compounds.cases import Case
from nomcore.research.compounds.lessons import Lesson, from_item, from_written
from nomcore.research.compounds.written import without_objects, written_examples
from nomcore.research.folds import FOLDS
from nomcore.research.matching import matches
from nomcore.research.softmax import Example, fit
from nomcore.research.study import Study, progress
from nomcore.unpack.compound import ranker
from nomcore.unpack.compound.heads import Heads
from nomcore.unpack.compound.wording import core

_VECTOR_L2 = 200.0
# Every third written phrase is also learnt without its object.
_CUT_EVERY = 3
_UNTRAINED = Head({}, {})


class Trainer:
    """The final head learns from shortlists whose pruning heads had not seen the item, as with new text."""

    def __init__(self, study: Study, cases: Sequence[Case], use_written: bool = True) -> None:
        self._scorer = study.scorer
        self._cases = [(case, compound) for case in cases if (compound := case.compound)]
        self._lessons = [from_item(c, case.item, study.scorer) for case, c in progress(self._cases, "Reading items")]
        written = written_examples(study.parser) if use_written else []
        written += list(without_objects(written[::_CUT_EVERY]))
        self._written = [from_written(example, study.scorer) for example in progress(written, "Reading phrases")]

    def heads(self, held_out: int | None = None) -> Heads:
        """Trained on all the data, or without one fold."""
        pruning = self._pruning(None) if held_out is None else self.pruning_by_fold[held_out]
        examples = [example for fold, example in self._shortlists if fold != held_out]
        return pruning._replace(final=fit(examples))

    @cached_property
    def pruning_by_fold(self) -> list[Heads]:
        return [self._pruning(fold) for fold in progress(range(FOLDS), "Training folds")]

    def _pruning(self, held_out: int | None) -> Heads:
        by_fold = [(case.fold, lesson) for (case, _), lesson in zip(self._cases, self._lessons, strict=True)]
        # The writer of the extra phrases had read the items, so none that shares a held-out modifier may help.
        unseen = {lesson.modifier for fold, lesson in by_fold if fold == held_out}
        lessons: list[Lesson] = [lesson for fold, lesson in by_fold if fold != held_out]
        lessons += [lesson for lesson in self._written if lesson.modifier not in unseen]
        return Heads(
            frame=fit([example for lesson in lessons for example in lesson.frames], vector_l2=_VECTOR_L2),
            wording=fit([example for lesson in lessons for example in lesson.wordings]),
            preposition=fit([example for lesson in lessons for example in lesson.prepositions], vector_l2=_VECTOR_L2),
            final=_UNTRAINED,
        )

    @cached_property
    def _shortlists(self) -> list[tuple[int, Example]]:
        found = []
        for case, compound in progress(self._cases, "Scoring shortlists"):
            shortlisted = ranker.policy(self.pruning_by_fold[case.fold]).shortlisted(compound, self._scorer)
            candidates, choice = ranker.judged(compound, shortlisted, self._scorer)
            right = [bool(c.verb) and matches(core(compound, c), case.item.golds) for c in candidates]
            if not any(right):
                right = [not c.verb and c.label == case.item.label for c in candidates]
            found.append((case.fold, Example(choice, right)))
        return found
