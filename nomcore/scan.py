"""Finding the sites of a document: those that a rule flags, and those that the writer points at."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cachetools import LRUCache

from nomcore import nominalize, unpack
from nomcore.document import Prose, Span
from nomcore.findings import Lead
from nomcore.markup import prose_span
from nomcore.options import Options, Style
from nomcore.parse import MAX_SENTENCE_LENGTH, Parser, split_sentences
from nomcore.rules import RULES
from nomcore.rules.rule import Flag, Rule
from nomcore.site import Direction, Site

_CACHED_PARAGRAPHS = 50_000
_BATCH = 64

# A flag, its rule's name, and the offset of its sentence in the paragraph.
Located = tuple[Flag, str, int]


class Scanner:
    """Needs no transformer. Results are cached by text, so an edit costs only the sentences it changed."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._paragraphs: LRUCache[tuple[str, Style], list[Located]] = LRUCache(_CACHED_PARAGRAPHS)

    def leads(
        self, document: Sequence[Prose], options: Options, cancelled: Callable[[], bool] = lambda: False
    ) -> list[Lead]:
        """What the rules flag, in order. Once `cancelled` says so, returns nothing, but keeps its work."""
        leads = []
        for prose in document:
            if cancelled():
                return []
            key = prose.text, options.style
            if key not in self._paragraphs:
                self._paragraphs[key] = list(self._flags(prose.text, options.style))
            for flag, rule, offset in self._paragraphs[key]:
                if rule not in options.disabled_rules:
                    leads.append(Lead(prose, offset, flag.site, rule, flag.message, flag.needs_models))
        return leads

    def leads_at(self, document: Sequence[Prose], selection: Span, options: Options) -> list[Lead]:
        """The nominalization and the clause at a cursor or selection in the source, flagged or not."""
        leads = []
        for prose in document:
            if span := prose_span(prose, selection):
                for direction in ("unpack", "nominalize"):
                    if found := self.site_at(prose.text, span, direction):
                        leads.append(Lead(prose, *found))
        return leads

    def site_at(self, text: str, span: Span, direction: Direction) -> tuple[int, Site] | None:
        """The site at a span of plain text, and the offset of its sentence."""
        for window in _windows(text, direction):
            if window.start <= span.start <= window.end:
                sentence = self._parser.parse(window.of(text))
                finder = unpack.site_at if direction == "unpack" else nominalize.site_at
                if site := finder(sentence, span.shifted(-window.start)):
                    return window.start, site
        return None

    def sites(self, text: str, direction: Direction) -> Iterator[tuple[int, Site]]:
        """Every site of plain text, each with the offset of its sentence."""
        finder = unpack.sites if direction == "unpack" else nominalize.sites
        for window in _windows(text, direction):
            for site in finder(self._parser.parse(window.of(text))):
                yield window.start, site

    def _flags(self, text: str, style: Style) -> Iterator[Located]:
        rule: Rule
        for rule in RULES:
            for window in _windows(text, rule.direction):
                if rule.may_match(window.of(text)):
                    for flag in rule.flags(self._parser.parse(window.of(text)), style):
                        yield replace(flag, site=replace(flag.site, hinted=True)), rule.name, window.start


def _windows(text: str, direction: Direction) -> Iterator[Span]:
    """Each sentence; a clause may also need the next one, as in "X. This shows"."""
    sentences = [span for span in split_sentences(text) if span.end - span.start <= MAX_SENTENCE_LENGTH]
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        joins = direction == "nominalize" and following and nominalize.LINK.match(text, following.start)
        yield Span(sentence.start, following.end) if following and joins else sentence
