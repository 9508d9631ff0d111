"""The engine in one process: what the commands and the Python API use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from nomcore import markup
from nomcore.answer import DEFAULT_POLICY, answer
from nomcore.document import Span
from nomcore.findings import Finding, Lead, finding
from nomcore.habits import spelling_of
from nomcore.options import Options
from nomcore.overlong import overlong
from nomcore.parse import Parser
from nomcore.rank.scorer import Scorer
from nomcore.scan import Scanner
from nomcore.site import Answer, Direction, Label, Suggestion

_DEFAULTS = Options()


@dataclass(frozen=True)
class Advice:
    """The answer for one phrase of a plain text. All its offsets are into that text."""

    text: str
    span: Span
    label: Label | None = None
    suggestions: tuple[Suggestion, ...] = ()

    def rewritten(self, suggestion: Suggestion) -> str | None:
        return suggestion.replacement.apply(self.text) if suggestion.replacement else None


class Engine:
    """Without a scorer, it reports only what needs no transformer."""

    def __init__(self, parser: Parser, scorer: Scorer | None = None, policy: str = DEFAULT_POLICY) -> None:
        # Every noun phrase needs the models, so without them no clause is worth a parse.
        self._scanner = Scanner(parser) if scorer else Scanner(parser, ["unpack"])
        self._scorer = scorer
        self._policy = policy

    def check(
        self,
        source: str,
        format: str = "text",
        options: Options = _DEFAULTS,
        track: Callable[[list[Lead]], Iterable[Lead]] = iter,
        on_overlong: Callable[[int], None] = lambda _: None,
    ) -> list[Finding]:
        """The findings of a document, in order.

        `track` wraps the slow loop, to show progress. `on_overlong` gets the offset of each sentence too long to check.
        """
        document = markup.read(source, format, options.latex)
        for offset in overlong(document):
            on_overlong(offset)
        leads = self._scanner.leads(document, options)
        rankable = [lead for lead in leads if self._scorer or not lead.needs_models]
        findings = (finding(source, lead, answer(lead.site, self._scorer, self._policy)) for lead in track(rankable))
        return sorted(filter(None, findings), key=lambda found: found.span)

    def suggest(
        self, text: str, direction: Direction, span: Span | None = None, options: Options = _DEFAULTS
    ) -> list[Advice]:
        """Advice on the phrase at `span`, always exactly one; without a span, on every phrase found."""
        if span is None:
            located = list(self._scanner.sites(text, direction))
        elif found := self._scanner.site_at(text, span, direction):
            located = [found]
        else:
            return [Advice(text, span)]
        spelling = spelling_of(text) if options.spelling == "auto" else options.spelling
        return [
            _advice(text, site.span, offset, answer(replace(site, spelling=spelling), self._scorer, self._policy))
            for offset, site in located
        ]


def _advice(text: str, span: Span, offset: int, found: Answer) -> Advice:
    suggestions = tuple(
        replace(
            suggestion,
            replacement=suggestion.replacement and suggestion.replacement.shifted(offset),
            gloss=suggestion.gloss and suggestion.gloss.shifted(offset),
        )
        for suggestion in found.suggestions
    )
    return Advice(text, span.shifted(offset), found.label, suggestions)
