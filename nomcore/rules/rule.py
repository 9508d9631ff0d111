"""What every rule provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from nomcore.options import Style
from nomcore.sentence import Sentence
from nomcore.site import Direction, Site


@dataclass(frozen=True)
class Flag:
    site: Site
    message: str
    # The rewrite hangs on a choice that only the models can make, so the hint waits for them.
    needs_models: bool = False


class Rule(ABC):
    """A subclass's docstring is its manual entry, and its examples run as tests.

    After a one-line summary come the headings `What`, `Why`, `Examples` and `Limits`, each as a
    `## ` line. Under `Examples`, a `- ` line and the `+ ` line after it are a sentence and its first
    rewrite, and a `= ` line is a sentence that is left alone.
    """

    name: ClassVar[str]
    direction: ClassVar[Direction]

    @abstractmethod
    def may_match(self, text: str) -> bool:
        """A cheap test on the unparsed sentence: False spares it the parse."""

    @abstractmethod
    def flags(self, sentence: Sentence, style: Style) -> Iterator[Flag]: ...
