"""The work that follows each change to one open document: wait, analyse, publish, rank, publish again."""

import asyncio
import logging
from contextlib import nullcontext
from dataclasses import dataclass

from nomcore import markup
from nomcore.document import Prose
from nomcore.findings import finding
from nomcore.options import LatexOptions
from nomcore.overlong import overlong
from nomls.lsp.analyst import Analyst
from nomls.lsp.configuration import Configuration
from nomls.lsp.diagnostics import Publisher
from nomls.lsp.hints import Hints
from nomls.lsp.phrase import Phrase
from nomls.lsp.ranker import Ranker
from nomls.lsp.snapshot import Snapshot
from nomls.lsp.status import Status
from nomls.lsp.tasks import spawn
from nomls.settings import Settings

_DEBOUNCE = 0.1
# Ranking cannot be interrupted, so it does not start on a sentence that is still being typed.
_PAUSE_BEFORE_RANKING = 0.3
_SLOW_TO_OPEN = 100_000  # characters
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all documents share."""

    status: Status
    configuration: Configuration
    analyst: Analyst
    ranker: Ranker
    publisher: Publisher


class Document:
    def __init__(self, snapshot: Snapshot, services: Services) -> None:
        self.snapshot = snapshot
        self._services = services
        self._settings: Settings | None = None
        self._hints: Hints | None = None
        self._read: tuple[Snapshot, LatexOptions, list[Prose]] | None = None
        self._refused = False
        self._analysed = asyncio.Event()
        self._task = spawn(self._check(0))

    @property
    def hints(self) -> Hints | None:
        """None until the analysis has caught up with the text."""
        return self._hints if self._hints and self._hints.snapshot is self.snapshot else None

    def change(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._recheck(_DEBOUNCE)

    def apply_settings(self) -> None:
        if self._services.configuration.of(self.snapshot) != self._settings:
            self._recheck(0)

    def close(self) -> None:
        self._task.cancel()
        self._services.publisher.clear(self.snapshot.uri)

    async def rank(self, phrase: Phrase, urgent: bool = False) -> None:
        """Get the models' answer, which may bring a hint into view or withdraw it."""
        ranked = await self._services.ranker.rank(phrase.question, urgent)
        was_shown = bool(phrase.finding)
        if ranked is not None:  # where the models fail on a phrase, its draft stands
            found = await self._services.analyst.run(lambda: finding(phrase.source, phrase.lead, ranked))
            phrase.answer, phrase.finding = ranked, found
        phrase.ranked = True
        if phrase.lead.rule and bool(phrase.finding) != was_shown and self.hints:
            self._services.publisher.publish(self.hints)

    async def analysed(self) -> None:
        await self._analysed.wait()

    async def prose(self, snapshot: Snapshot, latex: LatexOptions) -> list[Prose]:
        def read() -> list[Prose]:
            if not self._read or self._read[:2] != (snapshot, latex):
                self._read = snapshot, latex, markup.read(snapshot.text, snapshot.format, latex)
            return self._read[2]

        return await self._services.analyst.run(read)

    def _recheck(self, delay: float) -> None:
        self._task.cancel()
        self._analysed.clear()
        self._task = spawn(self._check(delay))

    async def _check(self, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            hints = await self._analyse()
        except markup.TooLargeError as error:
            self._refuse(f"{self.snapshot.name} is not checked: it is {error}.")
        except Exception:
            _log.exception("Could not check a document")
            self._refuse(f"{self.snapshot.name} could not be checked, through a fault in nomls. The log has details.")
        else:
            self._hints, self._refused = hints, False
            self._analysed.set()
            self._services.publisher.publish(hints)
            await self._rank_all(hints)

    async def _analyse(self) -> Hints:
        services, snapshot = self._services, self.snapshot
        if len(snapshot.text) > markup.MAX_SOURCE_LENGTH:
            markup.read(snapshot.text, snapshot.format)  # refuses at once, without waiting for the parser
        await services.configuration.asked()
        settings = self._settings = services.configuration.of(snapshot)
        services.analyst.use(settings.models.parser)
        scanner = await services.analyst.scanner()
        services.ranker.use(settings.models)
        services.ranker.wake()
        is_slow = not self._hints and len(snapshot.text) > _SLOW_TO_OPEN
        async with services.status.progress(f"nomls: checking {snapshot.name}") if is_slow else nullcontext():
            prose = await self.prose(snapshot, settings.options.latex)
            leads = await services.analyst.run_in_turns(lambda stop: scanner.leads(prose, settings.options, stop))
            hints = Hints(snapshot, settings, await services.analyst.run(lambda: overlong(prose)), self._hints)
            await services.analyst.run_in_turns(lambda stop: hints.draft(leads, stop))
        return hints

    async def _rank_all(self, hints: Hints) -> None:
        """Nearest to the last edit first, because that is what the writer sees."""
        await asyncio.sleep(_PAUSE_BEFORE_RANKING)
        for phrase in sorted(hints.all, key=lambda phrase: abs(phrase.span.start - hints.snapshot.edited_at)):
            if not phrase.ranked:
                await self.rank(phrase)

    def _refuse(self, message: str) -> None:
        self._hints = None
        self._analysed.set()
        self._services.publisher.refuse(self.snapshot, message)
        if not self._refused:
            self._refused = True
            self._services.status.warn(message)
