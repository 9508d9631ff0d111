"""A nominalization whose object is another: "the evaluation of the implementation of X"."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.frames.question import INQUIRING, how
from nomcore.unpack.nouns import is_nominalization
from nomcore.unpack.phrase import phrase
from nomcore.unpack.readings import plain_readings
from nomcore.unpack.site import NounSite


def inner_site(site: NounSite) -> NounSite | None:
    if site.prepositions[:1] != ("of",) or site.conjunct:
        return None
    noun = site.sentence[site.complements[0].head]
    if not is_nominalization(noun) or site.sentence.lower_at(noun.i + 1) != "of":
        return None
    return phrase(site.sentence, noun, site.complements[0].span._replace(end=site.span.end))


def with_inner_unpacked(site: NounSite, clause: Clause) -> Iterator[Clause]:
    """After a verb of inquiry, the inner noun becomes a question: "evaluate how X was implemented"."""
    inner = inner_site(site)
    if not inner or clause.subject or not clause.has_direct_object or clause.verb.text not in INQUIRING:
        return
    for reading in plain_readings(inner, None, subject_given=False)[:1]:
        for fit in how(inner, reading.clause):
            yield replace(clause, object=None, obliques=(Argument(fit.replacement.pieces),))
