"""From a site in a paragraph to a finding with edits to the source."""

from collections.abc import Callable
from dataclasses import dataclass, field

from nomcore.document import Edit, Prose, Span
from nomcore.markup import source_span, splice, title_of
from nomcore.pieces import Replacement
from nomcore.site import Answer, Direction, Site
from nomcore.unpack import NounSite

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
    # Whether a rewrite would draw a hint in the other direction. It may parse, the first time it is asked.
    reverses: Callable[[Replacement], bool] = field(default=lambda _: False, compare=False, repr=False)

    @property
    def span(self) -> Span:
        """Where the phrase stands in the source."""
        return source_span(self.prose, self.site.span.shifted(self.offset))

    @property
    def sentence(self) -> Span:
        """Where its sentence stands in the source."""
        return source_span(self.prose, Span(self.offset, self.offset + len(self.site.sentence.text)))

    @property
    def term(self) -> str:
        """The words that, listed under `terms`, would silence this lead; empty for a clause."""
        return self.site.term if isinstance(self.site, NounSite) else ""


@dataclass(frozen=True)
class Rewrite:
    title: str
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Finding:
    rule: str
    direction: Direction
    span: Span  # in the source
    sentence: Span
    message: str
    rewrites: tuple[Rewrite, ...]


def finding(source: str, lead: Lead, answer: Answer) -> Finding | None:
    """None where no suggestion fits the sentence and its markup: every finding has a rewrite."""
    replacements = (suggestion.replacement for suggestion in answer.suggestions if suggestion.replacement)
    spliced = (rewrite(source, lead, replacement) for replacement in replacements if not lead.reverses(replacement))
    rewrites = tuple(dict.fromkeys(filter(None, spliced)))[:MAX_REWRITES]
    if not rewrites:
        return None
    return Finding(lead.rule, lead.site.direction, lead.span, lead.sentence, lead.message, rewrites)


def rewrite(source: str, lead: Lead, replacement: Replacement) -> Rewrite | None:
    """None where the replacement would harm the markup."""
    placed = replacement.shifted(lead.offset)
    edits = splice(source, lead.prose, placed)
    return Rewrite(title_of(source, lead.prose, placed), edits) if edits else None
