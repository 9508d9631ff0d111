"""The article that a noun phrase needs. The papers' metrics ignore it, so it is chosen by rule and costs no model."""

from nomcore.grammar.agreement import is_countable
from nomcore.grammar.inflection import indefinite_article
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.site import INDEFINITE_FRAMES, ClauseSite
from nomcore.pieces import Insert, Pieces, render

# Frames that bring up an event, where others take it as known.
_INTRODUCING = ("complement", "condition", "concession", "infinitive")


def with_article(site: ClauseSite, nominal: Nominal) -> Pieces:
    article = "" if nominal.determined else _article(site, nominal)
    if article == "a":
        article = indefinite_article(render(nominal.pieces, site.sentence.text))
    return (Insert(article), *nominal.pieces) if article else nominal.pieces


def _article(site: ClauseSite, nominal: Nominal) -> str:
    head = nominal.head
    after = [argument for argument in nominal.arguments if argument.placement.form == "after"]
    link = _first_link(site, nominal)
    if head.kind == "lack":
        return "a" if head.noun == "lack" and not after else "the"
    if head.letter not in ("N", "An"):
        own = head.article
        if head.kind == "adjective" and site.frame.kind in INDEFINITE_FRAMES:
            return "a" if own and not head.plural and is_countable(head.noun) else ""
        return "the" if own == "the" or (link == "of" and after and after[0].role == "S") else own[:1]
    if link == "of" or head.kind in ("nature", "infinitive"):
        return "the"
    if head.kind == "gerund" or not is_countable(head.noun):
        named = any(argument.phrase.head.pos == "PROPN" for argument in nominal.arguments if argument not in after)
        return "the" if named or (after and head.kind == "quality") else ""
    return "a" if site.frame.kind in _INTRODUCING else "the"


def _first_link(site: ClauseSite, nominal: Nominal) -> str:
    """The word straight after the head."""
    at = nominal.pieces.index(nominal.head.pieces[-1]) + 1
    return render(nominal.pieces[at : at + 1], site.sentence.text).partition(" ")[0]
