"""The readings of a site, weighed: by the lexicon alone, or with the models."""

import math
from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.adverbs import adverb_of
from nomcore.grammar.agreement import is_plural
from nomcore.grammar.inflection import inflect
from nomcore.pieces import Copy, Derive, Pieces
from nomcore.rank.scorer import Scorer
from nomcore.unpack import arguments, roles
from nomcore.unpack.clause import Argument, Clause, Reading
from nomcore.unpack.realize import bare
from nomcore.unpack.site import NounSite

# How far the language model's probe counts, against the lexicon's prior.
_PROBE_WEIGHT = 0.8
_PROBED_WORDS = 6


def plain_readings(site: NounSite, scorer: Scorer | None, subject_given: bool) -> list[Reading]:
    """For a phrase with no open modifier. Confidences sum to 1."""
    weighted = [(clause, weight) for clause, weight in roles.clauses(site) if weight > 0]
    if subject_given:
        weighted = [(clause, weight) for clause, weight in weighted if not clause.subject]
    else:
        weighted = [found for found in weighted if found[0].subject or found[0].has_complement] or weighted
        weighted = _probed(site, weighted, scorer) if scorer else weighted
    total = sum(weight for _, weight in weighted)
    found = [Reading(clause, bare(site, clause), _order(site, clause), weight / total) for clause, weight in weighted]
    return sorted(found, key=lambda reading: -reading.confidence)


def as_manner(site: NounSite) -> NounSite | None:
    """The site with its modifier taken as an adverb: "statistical analysis", "analyse statistically"."""
    if not site.modifier or site.role_asked or not adverb_of(site.modifier.of(site.sentence.text).lower()):
        return None
    is_adjective = site.sentence.within(site.modifier)[-1].pos == "ADJ"
    return replace(site, modifier=None, manner=(*site.manner, site.modifier)) if is_adjective else None


def with_other_parts(site: NounSite, clause: Clause) -> Clause | None:
    """Add to a reading of modifier, noun and object whatever else the phrase says; None where it has no place."""
    adverb, owner = arguments.adverb(site), arguments.possessor(site)
    if adverb is None or (adverb and clause.adverb) or (owner and clause.subject):
        return None
    if site.obstructed or site.conjunct or site.content or site.article not in roles.DROPPABLE_DETERMINERS:
        return None
    parts = [part for part in (clause.subject, clause.object, *clause.obliques) if part]
    used = [piece.span for part in parts for piece in part.pieces if isinstance(piece, Copy | Derive)]
    rest = [part for part in site.complements if not any(part.span.overlaps(span) for span in used)]
    return replace(
        clause,
        subject=clause.subject or owner,
        adverb=clause.adverb or adverb,
        negated=site.negated,
        obliques=clause.obliques + tuple(arguments.argument(site, [part]) for part in rest),
    )


def _probed(site: NounSite, weighted: list[roles.Weighted], scorer: Scorer) -> list[roles.Weighted]:
    probes = [_probe(site, clause) for clause, _ in weighted]
    texts = list(dict.fromkeys(filter(None, probes)))
    if len(texts) < 2:
        return weighted
    scores = dict(zip(texts, scorer.log_probabilities(texts, "It is known that"), strict=True))
    best = max(scores.values())
    return [
        (clause, weight * math.exp(_PROBE_WEIGHT * (scores[probe] - best)) if probe else weight)
        for (clause, weight), probe in zip(weighted, probes, strict=True)
    ]


def _probe(site: NounSite, clause: Clause) -> str | None:
    """ "The suburbs have expanded" or "the suburbs have been expanded": the perfect leaves no doubt of the voice."""
    if not site.complements or clause.copular:
        return None
    sentence, first = site.sentence, site.complements[0]
    acts = _starts_at(clause.subject, first.span)
    if not acts and (clause.subject or not clause.has_direct_object):
        return None
    words = sentence.within(first.span)
    last = words[-1] if len(words) <= _PROBED_WORDS else sentence[first.head]
    text = sentence.text[first.span.start : last.end]
    text += " have" if is_plural(sentence, sentence[first.head]) else " has"
    text += f"{'' if acts else ' been'} {inflect(clause.verb.text, 'VBN', site.spelling)}"
    for second in site.complements[1:2]:
        if not (clause.has_direct_object and _starts_at(clause.object, second.span)):
            text += f" {sentence[second.preposition].text}"
        text += " " + " ".join(word.text for word in sentence.within(second.span)[:2])
    return text


def _starts_at(argument: Argument | None, span: Span) -> bool:
    pieces: Pieces = argument.pieces if argument else ()
    return bool(pieces) and isinstance(pieces[0], Copy) and pieces[0].span.start == span.start


def _order(site: NounSite, clause: Clause) -> str:
    acts = bool(site.complements) and _starts_at(clause.subject, site.complements[0].span)
    return ("OV" if acts else "VO" if site.complements else "V") + "B" * bool(clause.adverb)
