"""Which clauses are worth a hint, and which of their rewrites. Most clauses read better as they are."""

from dataclasses import replace
from itertools import pairwise

from nomcore import lexicon
from nomcore.grammar.agreement import is_plural
from nomcore.grammar.words import word_set
from nomcore.nominalize.fit import fitted
from nomcore.nominalize.gain import COMMON_QUALITY, gains_as_a_noun
from nomcore.nominalize.generate import Nominal, pool
from nomcore.nominalize.site import Clause, ClauseSite
from nomcore.pieces import Derive, Replacement, render

_KINDS = ("cause", "concession", "time", "circumstance", "fact", "complement", "infinitive", "deixis", "consequence")
_LONGEST_CLAUSE = 16
_REACH_OF_A_PRONOUN = 20
_LEAST_CONFIDENCE = 0.25
_LEAST_FLUENCY = -4.0
# Hedges and words of contrast or focus, which a noun phrase weakens even where it keeps them.
_TELLING_WORDS = word_set(
    """
    almost already also apparently but certainly even generally however indeed instead just likely never often only
    perhaps possibly presumably probably rather seem seemingly sometimes still too typically usually whereas yet
    """
)
_OPENING_A_CLAUSE = ("CC", "DT", "PRP", "NN", "NNS")
_SINGULAR_PRONOUNS, _PLURAL_PRONOUNS = ("it", "its", "he", "she", "his", "her"), ("they", "them", "their")


def hintable(site: ClauseSite, formal: bool) -> ClauseSite | None:
    """The site as a hint would rewrite it; None where grammar alone shows that no rewrite would be worth one."""
    if site.frame.kind not in _KINDS or site.conjuncts or not _is_plain(site.clause) or not _stands_apart(site):
        return None
    if _holds_antecedent(site) or not (formal or gains_as_a_noun(site)):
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


def _stands_apart(site: ClauseSite) -> bool:
    """Whether the clause is all of its part of the sentence, so that nothing else hangs on its verb."""
    sentence, clause = site.sentence, site.clause
    if site.frame.kind in ("deixis", "consequence") and clause.words[0].i:
        return False
    outside = [word for word in sentence.children(clause.verb) if not site.span.covers(word.span)]
    if site.frame.kind != "consequence" and any(word.dep != "punct" for word in outside):
        return False
    if site.frame.kind in ("complement", "fact") and _may_open_a_list(site):
        return False
    ends = sentence.lower_at(clause.words[-1].i + 1) in (",", ".", ";", ":", "")
    return bool(site.frame.agreeing or site.frame.close) or ends


def _may_open_a_list(site: ClauseSite) -> bool:
    """In "assumes that A is linear, B is constant, and C is small", the later clauses need the "that"."""
    later = site.sentence.words[site.clause.words[-1].i + 1 :]
    has_second_that = any(word.pos == "CCONJ" and after.lower == "that" for word, after in pairwise(later))
    return has_second_that or (len(later) > 1 and later[0].text == "," and later[1].tag in _OPENING_A_CLAUSE)


def _holds_antecedent(site: ClauseSite) -> bool:
    """Whether a later pronoun may stand for the clause or its subject."""
    subject, end = site.clause.topic, site.clause.words[-1].i
    # In "if the test fails, it means", the pronoun stands for the whole clause.
    if (
        any(word.lemma in ("mean", "imply") for word in site.sentence.words[end + 2 : end + 5])
        and not site.frame.agreeing
    ):
        return True
    if not subject or subject.head.pos == "PRON":
        return False
    pronouns = _PLURAL_PRONOUNS if is_plural(site.sentence, subject.head) else _SINGULAR_PRONOUNS
    # After "with", the thing is still named, and only the next subject would dangle: "with priors, they affect".
    reach = 2 if site.frame.kind == "circumstance" else _REACH_OF_A_PRONOUN
    following = site.sentence.words[end + 1 :][:reach]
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
    # A subject before the noun reads as its kind: "the tariff reduction of trade", "quick forest recovery".
    packed |= any(
        a.role == "S" and a.placement.form == "noun" and (site.clause.object or a.phrase.words[0].lower == "the")
        for a in nominal.arguments
    )
    # With the verb gone, "the weight of X" may be one that X has, gives or receives.
    topic = site.clause.topic
    is_owned = topic and topic.head.lower not in ("it", "they") and site.frame.kind != "circumstance"
    packed |= bool(nominal.head.kind == "object" and is_owned and site.clause.words[0].lower != "there")
    is_rare = nominal.head.kind == "quality" and lexicon.frequency(nominal.head.noun) < COMMON_QUALITY
    return (
        shorter
        and not is_rare
        and not packed
        and nominal.head.kind not in ("gerund", "nature", "participle", "lack", "non", "infinitive")
    )
