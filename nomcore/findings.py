"""From a site in a paragraph to a finding with edits to the source."""

from dataclasses import dataclass

from nomcore.document import Edit, Prose, Span
from nomcore.markup import source_span, splice, title_of
from nomcore.pieces import Replacement
from nomcore.site import Answer, Direction, Site

MAX_REWRITES = 3


@dataclass(frozen=True)
class Lead:
    """A site in its document. `rule` is empty where the writer asked and no rule did."""

    prose: Prose
    offset: int  # of the site's sentence in `prose.text`
    site: Site
    rule: str = ""
    message: str = ""
    needs_models: bool = False

    @property
    def span(self) -> Span:
        """Where the phrase stands in the source."""
        return source_span(self.prose, self.site.span.shifted(self.offset))


@dataclass(frozen=True)
class Rewrite:
    title: str
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Finding:
    rule: str
    direction: Direction
    span: Span  # in the source
    message: str
    rewrites: tuple[Rewrite, ...]


def finding(source: str, lead: Lead, answer: Answer) -> Finding | None:
    """None where no suggestion fits the sentence and its markup: every finding has a rewrite."""
    replacements = (suggestion.replacement for suggestion in answer.suggestions if suggestion.replacement)
    spliced = (rewrite(source, lead, replacement) for replacement in replacements)
    rewrites = tuple(dict.fromkeys(filter(None, spliced)))[:MAX_REWRITES]
    return Finding(lead.rule, lead.site.direction, lead.span, lead.message, rewrites) if rewrites else None


def rewrite(source: str, lead: Lead, replacement: Replacement) -> Rewrite | None:
    """None where the replacement would harm the markup."""
    placed = replacement.shifted(lead.offset)
    edits = splice(source, lead.prose, placed)
    return Rewrite(title_of(source, lead.prose, placed), edits) if edits else None
