"""Which clauses are worth a hint, and which of their rewrites. Most clauses read better as they are."""

from dataclasses import replace

from nomcore import lexicon
from nomcore.document import ATOM_TEXT
from nomcore.grammar.agreement import is_plural
from nomcore.nominalize.fit import fitted
from nomcore.nominalize.generate import Nominal, pool
from nomcore.nominalize.site import Clause, ClauseSite
from nomcore.nominalize.verbless import measures
from nomcore.pieces import Derive, Replacement, render

_KINDS = ("cause", "concession", "time", "circumstance", "fact", "complement", "infinitive", "deixis", "consequence")
_LONGEST_CLAUSE = 16
_REACH_OF_A_PRONOUN = 20
_LEAST_CONFIDENCE = 0.25
_LEAST_FLUENCY = -4.0
_COMMON_QUALITY = 3.0
# Hedges and words of contrast or focus, which a noun phrase weakens even where it keeps them.
_TELLING_WORDS = frozenset(
    """
    almost already also apparently but certainly even generally however indeed instead just likely never often only
    perhaps possibly presumably probably rather seem seemingly sometimes still too typically usually whereas yet
    """.split()  # noqa: SIM905
)
_SUPPOSING_VERBS = ("assume", "hope", "mention", "note", "notice", "recall")
# "Assumes that the errors are independent" says "assumes independent errors".
_STIPULATING_VERBS = ("assume", "ensure", "guarantee", "postulate", "require")
_SINGULAR_PRONOUNS, _PLURAL_PRONOUNS = ("it", "its", "he", "she", "his", "her"), ("they", "them", "their")


def hintable(site: ClauseSite, formal: bool) -> ClauseSite | None:
    """The site as a hint would rewrite it; None where grammar alone shows that no rewrite would be worth one."""
    if site.frame.kind not in _KINDS or site.conjuncts or not _is_plain(site.clause) or not _stands_apart(site):
        return None
    if _holds_antecedent(site) or not (formal or (_suits_its_frame(site) and not _is_what_unpacking_gives(site))):
        return None
    site = replace(_with_given(site), spare_words=2 * formal)
    drafts = ((nominal, fitted(site, nominal)) for nominal in pool(site))
    return site if any(new and _is_an_improvement(site, nominal, new) for nominal, new in drafts) else None


def is_worth_a_hint(site: ClauseSite, nominal: Nominal, replacement: Replacement, confidence: float) -> bool:
    # A language model finds "the fact that" and "there is" very probable, which is no reason to keep them.
    is_padded = site.frame.kind == "fact" or site.clause.words[0].lower == "there"
    fluent = nominal.fluency > _LEAST_FLUENCY - 2.5 * is_padded - 2 * site.spare_words
    sure = confidence > _LEAST_CONFIDENCE and fluent
    return sure and _is_an_improvement(site, nominal, replacement)


def _is_plain(clause: Clause) -> bool:
    """One verb and no hedge. Only an adjective's opposite keeps a negation in fewer words."""
    others = [word for word in clause.words if word != clause.verb and word not in clause.auxiliaries]
    if any(word.lower in _TELLING_WORDS or word.tag in ("MD", "WDT", ",", ":", "-LRB-") for word in others):
        return False
    nested = any(word.pos in ("VERB", "AUX") and word.dep != "amod" for word in others)
    emphatic = any(word.lemma == "do" for word in clause.auxiliaries)
    negated = clause.negation and not clause.attribute
    return len(clause.words) <= _LONGEST_CLAUSE and not (nested or emphatic or negated or clause.modal)


def _is_what_unpacking_gives(site: ClauseSite) -> bool:
    """ "Although the wall collapsed" and "because the wall is unstable" are how the unpack rules would put it."""
    clause = site.clause
    if site.frame.kind not in ("cause", "concession") or not clause.topic or clause.topic.head.pos == "PRON":
        return False
    if not clause.attribute:
        return clause.lemma not in ("be", "have")
    qualities = lexicon.qualities_of(clause.attribute.head.lower)
    is_common = any(lexicon.frequency(quality) >= _COMMON_QUALITY for quality in qualities)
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
    if measures(clause) or kind == "circumstance":
        return True
    pronominal = bool(clause.topic and clause.topic.head.pos == "PRON")
    # "Its allowance" and "his regard as an expert" lose the sense of the passive; "its model" is not "it is a model".
    if (clause.passive and (pronominal or clause.obliques)) or (clause.lemma == "be" and clause.object):
        return False
    action = clause.subject and clause.object and not clause.stative
    return kind == "fact" or (not action and len(clause.obliques) <= bool(pronominal or clause.attribute))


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
    """ "With X" says too little of a bare name or formula, and "no correlation" may or may not need an article."""
    thing = clause.object or clause.topic
    if not thing or (len(thing.words) == 1 and (thing.head.pos == "PROPN" or ATOM_TEXT in thing.head.text)):
        return False
    return not (thing.words[0].lower == "no" and thing.head.lower.endswith("ion"))


def _stands_apart(site: ClauseSite) -> bool:
    """Whether the clause is all of its part of the sentence, so that nothing else hangs on its verb."""
    sentence, clause = site.sentence, site.clause
    if site.frame.kind in ("deixis", "consequence") and clause.words[0].i:
        return False
    outside = [word for word in sentence.children(clause.verb) if not site.span.covers(word.span)]
    if site.frame.kind != "consequence" and any(word.dep != "punct" for word in outside):
        return False
    ends = sentence.lower_at(clause.words[-1].i + 1) in (",", ".", ";", ":", "")
    return bool(site.frame.agreeing or site.frame.close) or ends


def _holds_antecedent(site: ClauseSite) -> bool:
    """Whether a later pronoun may stand for the clause's subject."""
    subject = site.clause.topic
    if not subject or subject.head.pos == "PRON" or site.frame.kind == "circumstance":
        return False
    pronouns = _PLURAL_PRONOUNS if is_plural(site.sentence, subject.head) else _SINGULAR_PRONOUNS
    following = site.sentence.words[site.clause.words[-1].i + 1 :][:_REACH_OF_A_PRONOUN]
    return any(word.lower in pronouns for word in following)


def _with_given(site: ClauseSite) -> ClauseSite:
    """A known state that is given as a reason takes "given", which is shorter than "because of"."""
    opener = site.sentence.within(site.span)[0]
    reason = opener.lower in ("since", "as") or (opener.lower == "because" and not opener.i)
    if site.frame.kind != "cause" or not site.clause.stative or not reason:
        return site
    return replace(site, frame=replace(site.frame, lead=(Derive(opener.span, "given"),)))


def _is_an_improvement(site: ClauseSite, nominal: Nominal, replacement: Replacement) -> bool:
    old, new = replacement.span.of(site.sentence.text), render(replacement.pieces, site.sentence.text)
    shorter = (len(new.split()) - site.spare_words, len(new)) < (len(old.split()), len(old))
    packed = any(argument.preposition and argument.placement.form != "after" for argument in nominal.arguments)
    # A doer before the noun reads as its kind: "the tariff reduction of trade".
    packed |= bool(site.clause.object) and any(a.role == "S" and a.placement.form == "noun" for a in nominal.arguments)
    return (
        shorter
        and not packed
        and nominal.head.kind not in ("gerund", "nature", "participle", "lack", "non", "infinitive")
    )
