"""The flagged phrases of one version of a document."""

from collections.abc import Callable, Sequence

from nomcore.document import Span
from nomcore.findings import Lead
from nomls.lsp.phrase import Phrase
from nomls.lsp.snapshot import Snapshot
from nomls.lsp.wire import Question
from nomls.settings import Settings

_MOST_AT_ONE_PLACE = 3


class Hints:
    def __init__(self, snapshot: Snapshot, settings: Settings, overlong: list[int], earlier: "Hints | None") -> None:
        self.snapshot = snapshot
        self.settings = settings
        self.overlong = overlong  # where the sentences start that are too long to check
        self.all: list[Phrase] = []
        same_models = earlier and earlier.settings.models == settings.models
        self._earlier = {phrase.question: phrase for phrase in earlier.all} if earlier and same_models else {}

    @property
    def shown(self) -> list[Phrase]:
        return [phrase for phrase in self.all if phrase.finding]

    def at(self, span: Span) -> list[Phrase]:
        """Shown or not, best fit first."""
        touched = [phrase for phrase in self.all if phrase.span.start <= span.end and span.start <= phrase.span.end]
        return sorted(touched, key=lambda phrase: phrase.distance(span))[:_MOST_AT_ONE_PLACE]

    def draft(self, leads: Sequence[Lead], cancelled: Callable[[], bool]) -> None:
        """Give each lead its earlier answer, or one that needs no model. Goes on from where it was cancelled."""
        for lead in leads[len(self.all) :]:
            if cancelled():
                return
            earlier = self._earlier.get(Question(lead.site, self.settings.policy))
            self.all.append(Phrase(self.snapshot.text, lead, self.settings, earlier))
        self._earlier = {}
        self.all.sort(key=lambda phrase: phrase.span)
