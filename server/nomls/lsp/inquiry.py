"""The phrases at a place that the writer asks about, flagged or not, with the best answers to be had in time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from nomcore import markup
from nomcore.document import Span
from nomcore.findings import Lead
from nomls.lsp.phrase import Phrase
from nomls.lsp.scheduler import Document, Services
from nomls.lsp.status import State

# Editors block while they wait, and one multiplexer drops a reply that takes 3 s.
_PATIENCE = 1.8
# The first analysis of a whole thesis takes many seconds, and the phrase itself needs only its paragraph.
_PATIENCE_WITH_ANALYSIS = 0.5


class Inquiry:
    def __init__(self, services: Services, document: Document, span: Span, wanted: Callable[[Lead], bool]) -> None:
        self.snapshot = document.snapshot
        # False where time ran out or the models were not ready, so that asking again may bring more.
        self.complete = False
        self._services = services
        self._document = document
        self._span = span
        self._wanted = wanted
        self._phrases: list[Phrase] = []

    async def phrases(self) -> list[Phrase]:
        """Best fit first. A phrase comes once: as its hint if that has a rewrite, and otherwise as asked for."""
        with suppress(TimeoutError, markup.TooLargeError):
            async with asyncio.timeout(_PATIENCE):
                await self._gather()
                await self._rank()
        return [phrase for phrase in self._phrases if not self._is_redundant(phrase)]

    async def _gather(self) -> None:
        services = self._services
        with suppress(TimeoutError):
            await asyncio.wait_for(self._document.analysed(), _PATIENCE_WITH_ANALYSIS)
        hints = self._document.hints
        if hints and hints.snapshot is self.snapshot:
            self._phrases = [hint for hint in hints.at(self._span) if self._wanted(hint.lead)]
        settings = services.configuration.of(self.snapshot)
        scanner = await services.analyst.scanner()
        prose = await self._document.prose(self.snapshot, settings.options.latex)

        def draft() -> list[Phrase]:
            leads = filter(self._wanted, scanner.leads_at(prose, self._span, settings.options))
            return [Phrase(self.snapshot.text, lead, settings) for lead in leads]

        self._phrases += sorted(await services.analyst.run(draft), key=lambda phrase: phrase.distance(self._span))

    async def _rank(self) -> None:
        ranker = self._services.ranker
        ranker.wake()
        complete = True
        for phrase in self._phrases:
            if phrase.ranked or self._is_redundant(phrase):
                continue
            if ranker.state is State.READY or ranker.knows(phrase.question):
                await self._document.rank(phrase, urgent=True)
            else:
                complete = False
        self.complete = complete

    def _is_redundant(self, phrase: Phrase) -> bool:
        if phrase.lead.rule:
            return False
        earlier = [other for other in self._phrases[: self._phrases.index(phrase)] if other.finding]
        # A cursor may mean the noun or the clause around it, but a selection means what it fits best.
        selected = self._span.start < self._span.end
        return any(
            other.head == phrase.head or (selected and other.distance(self._span) <= phrase.distance(self._span))
            for other in earlier
        )
