"""A condition that only names a thing: "when a filter is used" is "with a filter"."""

from nomcore.nominalize.site import Clause, Words
from nomcore.pieces import Derive, Pieces

_USING_VERBS = ("use", "apply", "employ", "utilize", "utilise", "provide", "present", "supply", "include")
_AT_HAND = ("present", "available")


def only_names_a_thing(clause: Clause) -> bool:
    if clause.passive:
        return clause.lemma in _USING_VERBS and not (clause.subject or clause.obliques or clause.adverbs)
    return bool(clause.attribute and clause.attribute.words[0].lower in _AT_HAND and not clause.obliques)


def circumstance_lead(opener: Words, clause: Clause) -> Pieces:
    """Empty where the clause is an event, or is about a pronoun."""
    existential = bool(clause.subject) and clause.words[0].lower == "there" and clause.lemma == "be"
    thing = clause.object if clause.passive or existential else clause.subject
    if not thing or thing.head.pos not in ("NOUN", "PROPN") or clause.negation or clause.first_verb.lower == "had":
        return ()
    # "If the amplitude is high" is about any amplitude; "if this amplitude is high" is not.
    described = clause.attribute and clause.lemma == "be" and not clause.obliques and thing.words[0].lower == "the"
    if not (existential or described or only_names_a_thing(clause)):
        return ()
    if thing.words[0].lower == "no":
        return (Derive(thing.words[0].span, "without"),)
    return (Derive(opener[0].span, "with"),)
