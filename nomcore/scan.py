"""Finding the sites of a document: those that a rule flags, and those that the writer points at."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from nomcore import nominalize, unpack
from nomcore.document import Prose, Span
from nomcore.findings import Lead
from nomcore.flagging import Flagged, Flagger, windows
from nomcore.habits import Habits, Usage, usage_of
from nomcore.markup import prose_span
from nomcore.options import Options, Spelling, Style
from nomcore.parse import Parser
from nomcore.site import DIRECTIONS, Direction, Site

# Paragraphs are parsed this many characters at a time, between which a scan can be cancelled.
_BATCH = 20_000
# Paragraphs that no recent scan has met are forgotten after this many scans.
_REMEMBERED_SCANS = 200


@dataclass
class _Paragraph:
    flagged: list[Flagged]
    usage: Usage
    last_scan: int


class Scanner:
    """Needs no transformer. Results are cached by text, so an edit costs only the paragraph that it changed."""

    def __init__(self, parser: Parser, flagged: Sequence[Direction] = DIRECTIONS) -> None:
        self._parser = parser
        self._flagger = Flagger(parser, flagged)
        self._paragraphs: dict[tuple[str, Style], _Paragraph] = {}
        self._scans = 0

    def leads(
        self, document: Sequence[Prose], options: Options, cancelled: Callable[[], bool] = lambda: False
    ) -> list[Lead]:
        """What the rules flag, in order. Once `cancelled` says so, returns nothing, but keeps its work."""
        for batch in _batches([prose for prose in document if (prose.text, options.style) not in self._paragraphs]):
            if cancelled():
                return []
            found = self._flagger.flags([prose.text for prose in batch], options.style)
            for prose, flagged in zip(batch, found, strict=True):
                self._paragraphs[prose.text, options.style] = _Paragraph(flagged, usage_of(prose), self._scans)
        paragraphs = [self._paragraphs[prose.text, options.style] for prose in document]
        self._remember(paragraphs)
        habits = Habits(paragraph.usage for paragraph in paragraphs)
        return [
            lead
            for prose, paragraph in zip(document, paragraphs, strict=True)
            for lead in self._leads(prose, paragraph.flagged, habits, options)
        ]

    def leads_at(self, document: Sequence[Prose], selection: Span, options: Options) -> list[Lead]:
        """The nominalization and the clause at a cursor or selection in the source, flagged or not."""
        leads = []
        for prose in document:
            if (span := prose_span(prose, selection)) is None:
                continue
            known = (self._paragraphs.get((other.text, options.style)) for other in document)
            habits = Habits([usage_of(prose), *(paragraph.usage for paragraph in known if paragraph)])
            for direction in DIRECTIONS:
                if found := self.site_at(prose.text, span, direction):
                    leads.append(Lead(prose, found[0], replace(found[1], spelling=_spelling(habits, options))))
        return leads

    def site_at(self, text: str, span: Span, direction: Direction) -> tuple[int, Site] | None:
        """The site at a span of plain text, and the offset of its sentence."""
        finder = unpack.site_at if direction == "unpack" else nominalize.site_at
        for window in windows(text, direction):
            if window.overlaps(span) or window.covers(span):
                inside = Span(max(span.start, window.start), min(span.end, window.end))
                if site := finder(self._parser.parse(window.of(text)), inside.shifted(-window.start)):
                    return window.start, site
        return None

    def sites(self, text: str, direction: Direction) -> Iterator[tuple[int, Site]]:
        """Every site of plain text, each with the offset of its sentence."""
        finder = unpack.sites if direction == "unpack" else nominalize.sites
        seen = set()
        for window in windows(text, direction):
            for site in finder(self._parser.parse(window.of(text))):
                if (span := site.span.shifted(window.start)) not in seen:
                    seen.add(span)
                    yield window.start, site

    def _leads(self, prose: Prose, flagged: list[Flagged], habits: Habits, options: Options) -> Iterator[Lead]:
        taken: list[Span] = []
        for flag, rule, offset in flagged:
            site = flag.site
            span, head = site.span.shifted(offset), site.sentence[site.head].span.shifted(offset)
            if rule.name in options.disabled_rules or any(other.covers(head) for other in taken[-4:]):
                continue
            if _is_exempt(prose, site, offset, options) or (isinstance(site, unpack.NounSite) and habits.is_term(site)):
                continue
            taken += [head] if flag.needs_models else [span]
            spelt = replace(site, spelling=_spelling(habits, options))
            reverses = partial(self._flagger.reverses, site, options.style)
            yield Lead(prose, offset, spelt, rule.name, flag.message, flag.needs_models, reverses)

    def _remember(self, paragraphs: list[_Paragraph]) -> None:
        self._scans += 1
        for paragraph in paragraphs:
            paragraph.last_scan = self._scans
        if self._scans % _REMEMBERED_SCANS == 0:
            oldest = self._scans - _REMEMBERED_SCANS
            self._paragraphs = {key: found for key, found in self._paragraphs.items() if found.last_scan > oldest}


def _batches(document: Sequence[Prose]) -> Iterator[list[Prose]]:
    batch: list[Prose] = []
    size = 0
    for prose in document:
        batch.append(prose)
        size += len(prose.text)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _spelling(habits: Habits, options: Options) -> Spelling:
    return habits.spelling if options.spelling == "auto" else options.spelling


def _is_exempt(prose: Prose, site: Site, offset: int, options: Options) -> bool:
    """Quoted, ignored by a comment, or one of the writer's listed terms."""
    text, head = site.sentence.text, site.sentence[site.head].span
    if any(offset <= place <= offset + len(text) for place in prose.ignored):
        return True
    if any(quotation.covers(head.shifted(offset)) for quotation in prose.quotations):
        return True
    patterns = (rf"(?i)(?<!\w){re.escape(' '.join(term.split()))}(?:e?s)?(?!\w)" for term in options.terms)
    return any(Span(*found.span()).covers(head) for pattern in patterns for found in re.finditer(pattern, text))
