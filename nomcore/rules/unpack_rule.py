"""What the unpack rules share."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from nomcore.options import Style
from nomcore.rules.cues import may_hold_phrase
from nomcore.rules.phrases import MIN_EVENT, STYLE_SHIFT, Phrase, phrases
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence
from nomcore.site import Direction
from nomcore.unpack.drafts import SURE_OF_ROLES, confidence_in
from nomcore.unpack.frames import Kind, Trust


class UnpackRule(Rule):
    direction: ClassVar[Direction] = "unpack"

    def may_match(self, text: str) -> bool:
        return may_hold_phrase(text)

    def flags(self, sentence: Sentence, style: Style) -> Iterator[Flag]:
        for phrase in phrases(sentence):
            if phrase.event >= MIN_EVENT[phrase.frame.kind] + STYLE_SHIFT[style] and self.matches(phrase, style):
                yield Flag(phrase.site, self.message(phrase), needs_models=not _is_certain(phrase))

    @abstractmethod
    def matches(self, phrase: Phrase, style: Style) -> bool: ...

    @abstractmethod
    def message(self, phrase: Phrase) -> str: ...


def _is_certain(phrase: Phrase) -> bool:
    if not phrase.drafts or phrase.frame.kind not in (Kind.LIGHT_VERB, Kind.EXISTENTIAL, Kind.CIRCUMSTANCE):
        return False
    best = phrase.drafts[0].reading
    return (
        phrase.drafts[0].trust is Trust.FULL
        and confidence_in(draft for draft in phrase.drafts if draft.reading.order == best.order) >= SURE_OF_ROLES
    )
