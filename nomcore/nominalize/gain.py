"""The kinds of clause that read better as a noun phrase, outside the formal style."""

from nomcore import lexicon
from nomcore.document import ATOM_TEXT
from nomcore.nominalize.site import Clause, ClauseSite
from nomcore.nominalize.verbless import measures

# A Zipf frequency: "instability" has more, and "smallness" less.
COMMON_QUALITY = 3.0
_SUPPOSING_VERBS = ("assume", "hope", "mention", "note", "notice", "recall")
# "Assumes that the errors are independent" says "assumes independent errors".
_STIPULATING_VERBS = ("assume", "ensure", "guarantee", "postulate", "require")


def gains_as_a_noun(site: ClauseSite) -> bool:
    return _suits_its_frame(site) and not _is_what_unpacking_gives(site)


def _is_what_unpacking_gives(site: ClauseSite) -> bool:
    """ "Although the wall collapsed" and "because the wall is unstable" are how the unpack rules would put it."""
    clause = site.clause
    if site.frame.kind not in ("cause", "concession") or not clause.topic or clause.topic.head.pos == "PRON":
        return False
    if not clause.attribute:
        return clause.lemma not in ("be", "have")
    qualities = lexicon.qualities_of(clause.attribute.head.lower)
    is_common = any(lexicon.frequency(quality) >= COMMON_QUALITY for quality in qualities)
    return is_common and not clause.negation and not measures(clause)


def _suits_its_frame(site: ClauseSite) -> bool:
    """A noun phrase improves on a state or a bare event; an action with its participants is clearer as a clause."""
    clause, kind = site.clause, site.frame.kind
    if kind == "time":
        return False
    if kind == "complement" and (verdict := _suits_its_verb(site)) is not None:
        return verdict
    if kind == "infinitive":
        return clause.passive and not (clause.obliques or clause.subject)
    # "Are fixed" names a state, whose noun would name the act; and "this" after "X has Y" is not Y.
    is_state = clause.passive and any(word.tag in ("VBZ", "VBP") and word.lemma == "be" for word in clause.auxiliaries)
    if (kind == "fact" and is_state) or (kind == "deixis" and clause.lemma == "have"):
        return False
    if kind == "circumstance" and not _is_clear_after_with(clause):
        return False
    if clause.words[0].lower == "there" and clause.object:
        # "With danger" is too little to stand for "when there was danger".
        return kind != "circumstance" or any(word.pos == "ADJ" or word.lower == "no" for word in clause.object.front)
    # "As negative weights are not valid" is a rule, where "given invalid negative weights" supposes some.
    is_generic = clause.topic and clause.topic.words[0].tag not in ("DT", "PRP", "PRP$")
    if kind == "cause" and is_generic and not measures(clause):
        return False
    if measures(clause) or kind == "circumstance":
        return True
    pronominal = bool(clause.topic and clause.topic.head.pos == "PRON")
    # "Its allowance" and "his regard as an expert" lose the sense of the passive; "its model" is not "it is a model".
    if (clause.passive and (pronominal or clause.obliques)) or (clause.lemma == "be" and clause.object):
        return False
    action = clause.subject and clause.object and not clause.stative
    return not action and (kind == "fact" or len(clause.obliques) <= bool(pronominal or clause.attribute))


def _suits_its_verb(site: ClauseSite) -> bool | None:
    """Whether a that-clause may become its verb's object; None where that depends on the clause alone."""
    clause, sentence = site.clause, site.sentence
    verb = sentence[sentence.within(site.span)[0].i - 1]
    if verb.lemma in _STIPULATING_VERBS and (clause.attribute or clause.words[0].lower == "there"):
        # "We assume that" is how the unpack rules put "we make the assumption that".
        people = (sentence.child(verb, "nsubj"), clause.topic and clause.topic.head)
        return not clause.obliques and not any(word and word.tag == "PRP" and word.lower != "it" for word in people)
    if verb.lemma in _SUPPOSING_VERBS:
        return False
    # "Suggests that progress is slow" makes a claim, where "suggests slow progress" only names a thing.
    return clause.attribute.words[0].tag in ("JJR", "RBR") if clause.attribute else None


def _is_clear_after_with(clause: Clause) -> bool:
    """ "With X" says too little of one bare word, and "no correlation" may or may not need an article."""
    thing = clause.object or clause.topic
    if not thing or (len(thing.words) == 1 and (thing.head.tag != "NNS" or ATOM_TEXT in thing.head.text)):
        return False
    # "If this is available" doubts it, where "with this" does not.
    if clause.attribute and thing.words[0].lower in ("this", "that", "these", "those", "such"):
        return False
    return not (thing.words[0].lower == "no" and thing.head.lower.endswith("ion"))
