"""A rewrite and its original as the models read them: with a few words of context, and long phrases cut short.

This bounds the cost of a request, however long its sentence is.
"""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.nominalize.articles import with_article
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.site import ClauseSite, span_of
from nomcore.pieces import Copy, Insert, Pieces, render

_WORDS_OF_A_PHRASE = 6
_OBLIQUES = 3


def around(site: ClauseSite, before: int, after: int) -> tuple[str, str]:
    """So many words on each side of what a rewrite replaces. The second keeps its leading space."""
    span, text = site.frame.span or site.span, site.sentence.text
    left = [word for word in site.sentence if word.end <= span.start][-before:] if site.frame.span else []
    right = [word for word in site.sentence if word.start >= span.end][:after] if site.frame.span else []
    return text[left[0].start : span.start] if left else "", text[span.end : right[-1].end] if right else "."


def original(site: ClauseSite) -> str:
    return _abridged(site, (Copy(site.frame.span or site.span),))


def rewritten(site: ClauseSite, nominal: Nominal) -> str:
    # A phrase with no place in its sentence is read in one that suits any event.
    lead = site.frame.lead if site.frame.span else (Insert("because of"),)
    text = _abridged(site, (*lead, *with_article(site, nominal), *site.frame.close))
    return text if around(site, 1, 0)[0] else text[0].upper() + text[1:]


def _abridged(site: ClauseSite, pieces: Pieces) -> str:
    clause = site.clause
    phrases = [clause.subject, clause.object, *(oblique.phrase for oblique in clause.obliques[:_OBLIQUES])]
    tails = [phrase.words[max(_WORDS_OF_A_PHRASE, len(phrase.front) + 1) :] for phrase in phrases if phrase]
    cuts = sorted(span_of(words) for words in (*tails, *(o.phrase.words for o in clause.obliques[_OBLIQUES:])) if words)
    kept = [part for piece in pieces for part in (_cut(piece.span, cuts) if isinstance(piece, Copy) else [piece])]
    return " ".join(render(kept, site.sentence.text).split())


def _cut(span: Span, cuts: list[Span]) -> Iterator[Copy]:
    start = span.start
    for cut in filter(span.overlaps, cuts):
        yield Copy(Span(start, max(start, cut.start)))
        start = min(cut.end, span.end)
    yield Copy(Span(start, span.end))
