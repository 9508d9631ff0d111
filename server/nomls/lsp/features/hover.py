"""Hover on a hint or any nominalization: the verb inside it, who does what to whom, and the likely readings."""

import re
from collections.abc import Callable

from lsprotocol import types

from nomcore import lexicon
from nomcore.document import ATOM_TEXT, Span
from nomcore.findings import MAX_REWRITES, Lead
from nomcore.markup import source_span
from nomcore.unpack.nouns import lemma_of
from nomls.lsp.capabilities import capability
from nomls.lsp.inquiry import Inquiry
from nomls.lsp.phrase import Phrase, head_of
from nomls.lsp.server import Server

# What could start markup, HTML, an entity or a bare link.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~|#$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)


async def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    document = ls.documents.get(params.text_document.uri)
    if not document:
        return None
    positions = document.snapshot.positions
    offset = positions.offset(params.position)
    cursor = Span(offset, offset)

    def is_pointed_at(lead: Lead) -> bool:
        return bool(lead.rule) or (lead.site.direction == "unpack" and head_of(lead).covers(cursor))

    formats = capability(ls, "text_document.hover.content_format") or ()
    markdown = types.MarkupKind.Markdown in formats
    for phrase in await Inquiry(ls.services, document, cursor, is_pointed_at).phrases():
        if text := _describe(phrase, markdown):
            kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
            span = phrase.span if phrase.lead.rule else phrase.head
            return types.Hover(types.MarkupContent(kind, text), positions.range(span))
    return None


def _describe(phrase: Phrase, markdown: bool) -> str:
    """Empty where there is nothing to say."""
    if phrase.lead.rule and not phrase.finding:
        return ""

    def words(text: str) -> str:
        text = " ".join(text.replace(ATOM_TEXT, _atom(phrase)).split())
        return _ACTIVE.sub(r"\\\g<0>", text) if markdown else text

    def stressed(text: str) -> str:
        return f"**{words(text)}**" if markdown else f"“{words(text)}”"

    parts = [words(phrase.lead.message)]
    suggestions = phrase.answer.suggestions
    if phrase.lead.site.direction == "unpack":
        parts.append(_origin(phrase, stressed))
        if suggestions and (suggestions[0].subject or suggestions[0].object):
            who, whom = (
                stressed(role) if role else "not said" for role in (suggestions[0].subject, suggestions[0].object)
            )
            parts.append(f"Who or what does it: {who}." + f" To whom or what: {whom}." * bool(suggestions[0].object))
    if readings := list(dict.fromkeys(suggestion.core for suggestion in suggestions))[:MAX_REWRITES]:
        parts.append("Likely readings:" if len(readings) > 1 else "Likely reading:")
        parts.append("\n".join(f"{rank}. {words(reading)}" for rank, reading in enumerate(readings, 1)))
    return "\n\n".join(filter(None, parts))


def _origin(phrase: Phrase, stressed: Callable[[str], str]) -> str:
    site = phrase.lead.site
    noun = site.sentence[site.head].text
    verbs = [
        *(suggestion.verb for suggestion in phrase.answer.suggestions if suggestion.verb),
        *(lexicon.respell(verb, site.spelling) for verb in lexicon.verbs_of(lemma_of(noun))),
        *(f"be {adjective}" for adjective in lexicon.adjectives_of(lemma_of(noun))),
    ]
    return f"{stressed(noun)} holds the verb {stressed(verbs[0])}." if verbs else ""


def _atom(phrase: Phrase) -> str:
    """What to show for a formula or citation. A reading does not say which is which, if there are several."""
    lead = phrase.lead
    places = (Span(*found.span()).shifted(lead.offset) for found in re.finditer(ATOM_TEXT, lead.site.sentence.text))
    atoms = {source_span(lead.prose, place).of(phrase.source) for place in places}
    return "…" if len(atoms) > 1 else next(iter(atoms), ATOM_TEXT)
