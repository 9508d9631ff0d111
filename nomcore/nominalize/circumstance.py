"""A condition that only names a thing: "when a filter is used" is "with a filter"."""

from nomcore.nominalize.site import Clause, Words
from nomcore.pieces import Derive, Pieces
from nomcore.sentence import Sentence

_USING_VERBS = ("use", "apply", "employ", "utilize", "utilise")
_SUPPLYING_VERBS = ("provide", "present", "supply", "include")
_AT_HAND = ("present", "available")
ANYONE = ("we", "you", "one")


def only_names_a_thing(clause: Clause) -> bool:
    """As in "a filter is used", "we use a filter", "using a filter" and "a filter is present"."""
    if clause.obliques or clause.adverbs or clause.twin or clause.particle:
        return False
    if clause.attribute:
        return clause.attribute.words[0].lower in _AT_HAND
    if clause.passive:
        return clause.lemma in (*_USING_VERBS, *_SUPPLYING_VERBS) and not clause.subject
    anyone = clause.subject.head.lower in ANYONE if clause.subject else clause.verb.tag == "VBG"
    if not anyone or not clause.object:
        return False
    return clause.lemma in _USING_VERBS or (clause.lemma == "have" and any(w.pos == "ADJ" for w in clause.object.front))


def circumstance_lead(sentence: Sentence, opener: Words, clause: Clause) -> Pieces:
    """Empty where the clause is an event, or is about a pronoun."""
    thing = clause.object or clause.subject
    if not thing or thing.head.pos not in ("NOUN", "PROPN") or clause.negation or clause.first_verb.lower == "had":
        return ()
    previous = sentence[opener[0].i - 1] if opener[0].i else None
    fronted = not previous or previous.text == ","
    # Straight after a noun, "with" would be read as part of it.
    if previous and not fronted and previous.pos not in ("VERB", "ADJ", "ADV"):
        return ()
    # A later "if" mostly defines or restricts: "we call it stable if there is a bound".
    if not fronted and opener[0].lower == "if" and not only_names_a_thing(clause):
        return ()
    existential = clause.words[0].lower == "there" and clause.lemma == "be"
    # "If the amplitude is high" is about any amplitude; "if this amplitude is high" is not.
    described = clause.attribute and clause.lemma == "be" and not clause.obliques and thing.words[0].lower == "the"
    if not (existential or described or only_names_a_thing(clause)):
        return ()
    if thing.words[0].lower == "no":
        return (Derive(thing.words[0].span, "without"),)
    return (Derive(opener[0].span, "with"),)
