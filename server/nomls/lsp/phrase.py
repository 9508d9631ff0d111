"""A phrase of a document with its best answer so far: first from grammar alone, then from the models."""

import logging

from nomcore.answer import answer
from nomcore.document import Span
from nomcore.findings import Finding, Lead, finding
from nomcore.markup import source_span
from nomcore.site import Answer, Site
from nomls.lsp.wire import Question
from nomls.settings import Settings

_log = logging.getLogger(__name__)


class Phrase:
    def __init__(self, source: str, lead: Lead, settings: Settings, earlier: "Phrase | None" = None) -> None:
        """May parse, so it belongs on the analysis thread. `earlier` is this phrase in an earlier text."""
        self.source = source
        self.lead = lead
        self.span = lead.span
        self.question = Question(lead.site, settings.policy)
        self.severity = settings.severities.get(lead.rule, "hint")
        self.ranked: bool = earlier.ranked if earlier else False
        self.answer: Answer = earlier.answer if earlier else Answer() if lead.needs_models else _draft(lead.site)
        # None while the phrase waits for the models, and where no rewrite is left.
        self.finding: Finding | None = finding(source, lead, self.answer)

    @property
    def head(self) -> Span:
        return head_of(self.lead)

    def distance(self, selection: Span) -> int:
        """Least for the phrase that the selection fits best, and for a cursor, the shortest around it."""
        return abs(self.span.start - selection.start) + abs(self.span.end - selection.end)


def head_of(lead: Lead) -> Span:
    """Where the phrase's noun, or the clause's verb, stands in the source."""
    return source_span(lead.prose, lead.site.sentence[lead.site.head].span.shifted(lead.offset))


def _draft(site: Site) -> Answer:
    try:
        return answer(site)
    except Exception:  # one odd sentence must not cost a document all its hints
        _log.exception("Could not rewrite a phrase")
        return Answer()
