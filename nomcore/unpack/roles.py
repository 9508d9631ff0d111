"""Who does what to whom in a nominalization, as far as grammar and the lexicon can tell."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore import lexicon
from nomcore.lexicon import Valency, class_share
from nomcore.pieces import Copy, Derive, Insert
from nomcore.unpack import arguments
from nomcore.unpack.arguments import argument
from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.site import Complement, NounSite
from nomcore.unpack.verbs import NEEDING_AN_AGENT, SCALAR_VERBS, object_markers, prepositions_of, verbs

Weighted = tuple[Clause, float]
Groups = list[list[Complement]]

DROPPABLE_DETERMINERS = ("", "a", "an", "the", "no", "any", "this", "that", "these", "those")
_KEPT = 6


def clauses(site: NounSite) -> list[Weighted]:
    """The readings of a phrase with no open modifier, best first. Weights only compare them with each other."""
    if site.obstructed or site.modifier or site.article not in DROPPABLE_DETERMINERS:
        return []
    found = _coordinated(site, site.conjunct) if site.conjunct else [*_absences(site), *_events(site), *_states(site)]
    return sorted(found, key=lambda weighted: -weighted[1])[:_KEPT]


def _events(site: NounSite) -> Iterator[Weighted]:
    adverb = arguments.adverb(site)
    if adverb is None or _is_absence(site):
        return
    content = (Argument((Copy(site.content),)),) if site.content else ()
    for verb, verb_weight in verbs(site):
        valency = lexicon.valency(verb)
        base = Clause(verb=Derive(site.noun.span, verb), adverb=adverb, negated=site.negated)
        for groups, cut_weight in arguments.groupings(site, prepositions_of(verb)):
            for clause, weight in _assigned(site, base, groups, valency):
                yield replace(clause, obliques=clause.obliques + content), verb_weight * cut_weight * weight


def _assigned(site: NounSite, base: Clause, groups: Groups, valency: Valency) -> Iterator[Weighted]:
    owner = arguments.possessor(site)
    if agent := next((group for group in groups if _is_agent(site, group)), None):
        base, rest = replace(base, subject=argument(site, agent, bare=True)), [g for g in groups if g is not agent]
        if owner:
            yield _with_obliques(site, replace(base, object=owner), rest), 1.0
        else:
            yield from _completed(site, base, rest, valency)
    elif owner:
        yield from _completed(site, replace(base, subject=owner), groups, valency)
        if "of" not in site.prepositions[:1] and not site.content and not _is_personal(site):
            yield _with_obliques(site, replace(base, object=owner), groups), valency.transitive * 0.5
    else:
        yield from _completed(site, base, groups, valency)
        if groups and (weight := _subject_weight(site, base.verb.text, groups, valency)):
            acting = replace(base, subject=argument(site, groups[0], bare=True))
            for clause, share in _completed(site, acting, groups[1:], valency):
                yield clause, weight * share


def _subject_weight(site: NounSite, verb: str, groups: Groups, valency: Valency) -> float:
    """How likely the first complement is to name the subject."""
    preposition = _preposition(site, groups[0])
    is_person = class_share(site.sentence[groups[0][0].head].lemma, "person", "group") > 0.6
    if preposition == "from":
        return 1.0 * (is_person and "from" not in valency.prepositions)
    if preposition in ("of", "for") and site.content:
        return 10.0
    if preposition == "of":
        second = _preposition(site, groups[1]) if groups[1:] else ""
        if second in object_markers(verb):
            return 10.0
        # People act more often than they are acted on: "the perception of the listener".
        return valency.of_subject / (1.01 - valency.of_subject) + 0.4 * is_person + 0.3 * valency.ergative
    if preposition == "in":
        # "An increase in X" does not say that anyone increased it.
        return 20.0 if verb in SCALAR_VERBS - NEEDING_AN_AGENT else 0.0
    are_several = argument(site, groups[0]).plural
    return 1.0 * (preposition in ("between", "among") and are_several and valency.intransitive > 0.3)


def _completed(site: NounSite, base: Clause, groups: Groups, valency: Valency) -> Iterator[Weighted]:
    """The clause with the next complement as its object, as a phrase after the verb, or with nothing."""
    if not groups:
        yield base, 1.0 if site.content or base.subject else max(valency.intransitive, 0.01)
        return
    preposition = _preposition(site, groups[0])
    governed = preposition in valency.prepositions
    direct = _with_obliques(site, replace(base, object=argument(site, groups[0], bare=True)), groups[1:])
    if preposition == "of" or (preposition == "in" and base.verb.text in SCALAR_VERBS and not base.subject):
        yield direct, 1.0 if valency.transitive > 0.5 else 2 * valency.transitive
        if preposition == "in" or not governed:
            return
    elif preposition in object_markers(base.verb.text) and not arguments.is_time(site, groups[0][0]):
        yield direct, 1.0
        if not governed:
            return
    if governed:
        kept = replace(base, object=argument(site, groups[0]))
        yield _with_obliques(site, kept, groups[1:]), 1.0 if base.subject else max(valency.intransitive, 0.2)
    else:
        yield _with_obliques(site, base, groups), 0.8 if base.subject else max(valency.intransitive * 0.8, 0.01)


def _states(site: NounSite) -> Iterator[Weighted]:
    """ "The instability of the catalyst" says that the catalyst is unstable."""
    noun = lemma_of(site.noun.text)
    adverb = arguments.adverb(site, of_adjective=True)
    if adverb is None or site.noun.tag == "NNS":
        return
    weight = 0.2 if _is_absence(site) or verbs(site) else 1.0
    for adjective in lexicon.adjectives_of(noun)[:1]:
        verb = Derive(site.noun.span, adjective)
        base = Clause(verb=verb, adverb=adverb, copular=True, negated=site.negated, subject=arguments.possessor(site))
        if site.content:
            subject = argument(site, site.complements, bare=True) if site.complements else base.subject
            yield replace(base, subject=subject, obliques=(Argument((Copy(site.content),)),)), weight
            return
        for groups, cut_weight in arguments.groupings(site, ("to", "on", "for")):
            if "of" not in site.prepositions[:1] and (base.subject or "between" not in site.prepositions[:1]):
                yield _with_obliques(site, base, groups), weight * cut_weight
            elif not base.subject and groups and _preposition(site, groups[0]) in ("of", "between"):
                clause = replace(base, subject=argument(site, groups[0], bare=True))
                yield _with_obliques(site, clause, groups[1:]), weight * cut_weight


def _absences(site: NounSite) -> Iterator[Weighted]:
    """ "The absence of records" says that there are no records."""
    if not _is_absence(site) or site.manner or site.negated:
        return
    missing = site.sentence.within(site.complements[0].span)
    missing = missing[1:] if missing[0].lower in ("a", "an", "any") else missing
    if missing and missing[0].tag not in ("DT", "PRP$", "PRP", "CD") and not any(w.pos == "CCONJ" for w in missing):
        whole = argument(site, site.complements, bare=True)
        rest = Argument((Copy(site.span._replace(start=missing[0].start)),))
        there = Argument((Insert("there"),), whole.plural)
        yield Clause(verb=Derive(site.noun.span, "no"), copular=True, subject=there, object=rest), 1.0


def _coordinated(site: NounSite, other: NounSite) -> list[Weighted]:
    conjunction = (Copy(site.sentence[other.first.i - 1].span),)
    if site.negated or other.negated or other.conjunct:
        return []
    if site.complements:
        pairs = [(first, second) for first in clauses(replace(site, conjunct=None)) for second in clauses(other)]
        return [(replace(one, second_clause=(conjunction, two)), a * b) for (one, a), (two, b) in pairs]
    if other.manner or other.modifier or other.possessor or other.obstructed:
        return []
    shared = replace(site, conjunct=None, complements=other.complements)
    second_verbs = {(clause.copular, _shape(clause)): clause.verb for clause, _ in reversed(clauses(other))}
    return [
        (replace(clause, second_verb=(conjunction, second_verbs[clause.copular, _shape(clause)])), weight)
        for clause, weight in clauses(shared)
        if (clause.copular, _shape(clause)) in second_verbs
    ]


def _shape(clause: Clause) -> tuple[Argument | None, tuple[Argument, ...]]:
    return clause.object, clause.obliques


def _is_personal(site: NounSite) -> bool:
    return site.first.lower in ("my", "our", "your")


def _is_absence(site: NounSite) -> bool:
    return site.noun.lower in ("absence", "lack") and not site.possessor and site.prepositions[:1] == ("of",)


def _is_agent(site: NounSite, group: list[Complement]) -> bool:
    """ "By" also gives an amount or a means: "by 5%", "by hand", "by heating it"."""
    head = site.sentence[group[0].head]
    is_amount = head.tag == "CD" or head.lower in ("%", "percent", "factor", "means", "order", "orders")
    is_means = head.pos == "VERB" or (head.tag == "NN" and group[0].span == head.span and head.text.islower())
    return _preposition(site, group) == "by" and not is_amount and not is_means


def _with_obliques(site: NounSite, clause: Clause, groups: Groups) -> Clause:
    return replace(clause, obliques=tuple(argument(site, group) for group in groups))


def _preposition(site: NounSite, group: list[Complement]) -> str:
    return site.sentence[group[0].preposition].lower.replace("upon", "on")
