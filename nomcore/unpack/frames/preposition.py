"""The noun after a preposition that also takes a verb: "through the allocation of X", "by allocating X"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.pieces import Copy, Derive
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.circumstance import is_fronted, words_before
from nomcore.unpack.frames.frame import Fit, Frame, Kind, fits
from nomcore.unpack.frames.question import how
from nomcore.unpack.realize import GERUND, INFINITIVE, verb_phrase
from nomcore.unpack.site import NounSite


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MEANS = frozenset(["by means of", "by way of", "through", "via", "by"])
_PURPOSE = frozenset(["for the purpose of", "for purposes of", "with the aim of", "with a view to", "for"])
# After these verbs "by" names a cause or a companion, not a way of doing something.
_NOT_BY_MEANS = _words(
    """
    accompany affect cause characterise characterize complicate define describe dominate drive explain follow give
    govern hamper hinder influence limit mark mean motivate precede replace represent go pass run
    """
)
# The words after which "for the X of" is a purpose, which an infinitive says better.
_FOR_A_PURPOSE = _words(
    "use employ utilize utilise apply design need require necessary sufficient choose select develop"
)
# For each preposition, the words before it that invite a gerund: "a method for estimating", "aimed at reducing".
_BEFORE_GERUND = {
    "for": _words(
        """
        algorithm approach basis criterion crucial essential formula foundation framework guideline helpful ideal
        important instrument key mechanism means method methodology model procedure process protocol responsible scheme
        software strategy suit suitable suited system technique tool useful valuable vital
        """
    ),
    "in": _words(
        """
        aid assist challenge consist crucial difficulty effective engage essential help helpful important instrumental
        interested involve participate problem role step succeed success successful use useful valuable
        """
    ),
    "of": _words(
        """
        advantage aim benefit capable challenge cost difficulty goal importance instead means method necessity
        objective possibility problem process purpose task way
        """
    ),
    "on": _words("concentrate depend focus rely work"),
    "at": _words("aim direct"),
    "to": _words("amount approach contribute dedicate devote key reduce commit"),
    "with": _words("concern concerned deal help assist"),
    "towards": _words("direct step work progress"),
    "toward": _words("direct step work progress"),
}
_ASKING = _words(
    "analysis hypothesis information insight investigation knowledge question research study understanding"
)


def preposition(site: NounSite) -> Frame | None:
    sentence = site.sentence
    if site.first.i == 0 or sentence[site.first.i - 1].pos != "ADP" or sentence[site.first.i - 1].dep == "prt":
        return None
    last = sentence[site.first.i - 1]
    first, trigger = words_before(site, _MEANS | _PURPOSE) or (last, last.lower)
    # In "for X and for Y", one half cannot change alone.
    if (
        any(word.i > site.last.i or word.i < first.i for word in sentence.children(first, "conj"))
        or first.dep == "conj"
    ):
        return None
    span = Span(first.start, last.end)
    if trigger in _MEANS:
        return Frame(Kind.CIRCUMSTANCE, span, lambda clause: _means(site, first, clause))
    kind = Kind.CIRCUMSTANCE if trigger in _PURPOSE else Kind.PREPOSITION
    return Frame(kind, span, lambda clause: _other(site, first, trigger, clause))


def _means(site: NounSite, first: Word, clause: Clause) -> Iterator[Fit]:
    governor = site.sentence.head(first)
    safe = governor.pos in ("VERB", "AUX") and governor.lemma not in _NOT_BY_MEANS
    by = Copy(first.span) if first.lower == "by" else Derive(first.span, "by")
    if clause.object:
        yield from fits(Span(first.start, site.span.end), verb_phrase(site, clause, GERUND), (by,), safe=safe)


def _other(site: NounSite, first: Word, trigger: str, clause: Clause) -> Iterator[Fit]:
    sentence = site.sentence
    governors = {sentence.head(first).lemma, sentence[first.i - 1].lemma} if first.i else set()
    if clause.subject:
        if trigger in ("about", "into", "on", "of") and governors & _ASKING:
            yield from how(site, clause)
        return
    if not clause.object:
        return
    if trigger in _PURPOSE:
        is_verbal = sentence.head(first).pos != "NOUN" and sentence.head(first).lemma in _FOR_A_PURPOSE
        if trigger != "for" or is_verbal or is_fronted(site, first):
            whole, to = Span(first.start, site.span.end), (Derive(first.span, "to"),)
            yield from fits(whole, verb_phrase(site, clause, INFINITIVE), to, weight=10)
            if trigger != "for" or is_fronted(site, first):
                return
    invited = trigger == "without" or bool(governors & _BEFORE_GERUND.get(trigger, frozenset()))
    yield from fits(site.span, verb_phrase(site, clause, GERUND), safe=invited)
