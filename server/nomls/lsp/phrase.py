"""A phrase of a document with its best answer so far: first from grammar alone, then from the models."""

import logging
from dataclasses import replace

from nomcore.answer import answer
from nomcore.document import Edit, Span
from nomcore.findings import Finding, Lead, Rewrite, finding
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
        block = lead.prose.block
        # All that a finding depends on, apart from the answer and how far down the document it stands.
        self._context = source[block.start : block.start + len(block.text)], lead.prose[:-1], lead.offset, settings
        # None while the phrase waits for the models, and where no rewrite is left.
        self.finding: Finding | None
        if earlier and earlier._context == self._context:
            self.finding = earlier.finding and _shifted(earlier.finding, self.span.start - earlier.span.start)
        else:
            self.finding = finding(source, lead, self.answer)

    @property
    def head(self) -> Span:
        return head_of(self.lead)

    def distance(self, selection: Span) -> int:
        """Least for the phrase that the selection fits best, and for a cursor, the shortest around it."""
        return abs(self.span.start - selection.start) + abs(self.span.end - selection.end)


def head_of(lead: Lead) -> Span:
    """Where the phrase's noun, or the clause's verb, stands in the source."""
    return source_span(lead.prose, lead.site.sentence[lead.site.head].span.shifted(lead.offset))


def _shifted(found: Finding, offset: int) -> Finding:
    """Far cheaper than splicing every rewrite of a thesis again at each keystroke."""
    if not offset:
        return found
    rewrites = tuple(
        Rewrite(rewrite.title, tuple(Edit(edit.start + offset, edit.end + offset, edit.text) for edit in rewrite.edits))
        for rewrite in found.rewrites
    )
    return replace(found, span=found.span.shifted(offset), sentence=found.sentence.shifted(offset), rewrites=rewrites)


def _draft(site: Site) -> Answer:
    try:
        return answer(site)
    except Exception:  # one odd sentence must not cost a document all its hints
        _log.exception("Could not rewrite a phrase")
        return Answer()
