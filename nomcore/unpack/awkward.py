"""Rewrites that are offered on request but never unasked, whatever their place in the sentence."""

from itertools import pairwise

from nomcore import lexicon
from nomcore.document import ATOM_TEXT, Span
from nomcore.grammar.agreement import is_countable
from nomcore.grammar.inflection import inflect
from nomcore.grammar.words import word_set
from nomcore.lexicon import class_share
from nomcore.pieces import Derive, Replacement, render
from nomcore.unpack.clause import Clause
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import SCALAR_VERBS, object_markers

# Zipf frequencies. "Preliminarily" is too rare to help a reader, and "to except" is far rarer than "exception".
_COMMON_ADVERB = 2.8
_RARER_THAN_ITS_NOUN = 1.4
# These verbs need a listener before their clause: "assures us that".
_TELLING = ("advise", "assure", "convince", "inform", "instruct", "notify", "persuade", "reassure", "remind")
_TAKING_INFINITIVE = word_set(
    """
    agree aim attempt choose consent decide desire fail intend need offer plan prefer promise propose refuse tend
    threaten
    """
)
# These appraise the noun, and say no manner of the verb: "agrees excellently".
_APPRAISALS = word_set("excellently exceptionally freshly generally little reasonably unusually")
_REPORTING = word_set("carry conduct make perform report undertake")
_LIMITING = ("constrain", "limit", "restrict")


def is_awkward(site: NounSite, clause: Clause, replacement: Replacement) -> bool:
    # A formula or acronym cannot be given the capital that opens a sentence.
    if replacement.span.start == 0 and render(replacement.pieces, site.sentence.text).startswith(ATOM_TEXT):
        return True
    return (
        _has_odd_adverb(site, clause)
        or _strands_a_parallel(site, clause)
        or (site.last.pos == "ADV" and not _ends_as_it_did(site, replacement))
        or _leaves_a_gerund_unmatched(site, replacement)
        or _may_describe_the_action(site)
        or _may_name_its_author(site, clause, replacement)
        or _has_a_squinting_adverb(site, clause, replacement)
        or (bool(clause.obliques) and "," in site.span.of(site.sentence.text))  # a list hides what belongs to the verb
        or _doubles_a_gerund(site, replacement)
        or (clause.copular and site.article in ("a", "an") and bool(site.complements))  # "a minority of" counts
        or (not clause.copular and (_has_odd_verb(site, clause) or _names_its_kind(site, clause)))
    )


def _has_odd_adverb(site: NounSite, clause: Clause) -> bool:
    words = render(clause.adverb, site.sentence.text).lower().split()
    is_rare = any(word.endswith("ly") and lexicon.frequency(word) < _COMMON_ADVERB for word in words)
    # "Less rhythmic difference" measures the difference, not the rhythm, and "make full use of" is an idiom.
    is_odd = (
        is_rare or (len(words) == 2 and all(word.endswith("ly") for word in words)) or not _APPRAISALS.isdisjoint(words)
    )
    return is_odd or "less" in words[:1] or (bool(words) and site.noun.lower == "use" and not site.article)


def _has_odd_verb(site: NounSite, clause: Clause) -> bool:
    verb = clause.verb.text
    commonest = max(lexicon.frequency(inflect(verb, tag, "american")) for tag in ("VBN", "VBG", "VBZ"))
    is_rare = lexicon.frequency(lemma_of(site.noun.text)) - commonest > _RARER_THAN_ITS_NOUN
    # In "for an experiment to qualify", the infinitive is not the noun's.
    has_infinitive = site.content is not None and site.content.of(site.sentence.text).startswith("to ")
    takes_no_clause = site.content is not None and not has_infinitive and not lexicon.valency(verb).clausal
    return (
        is_rare
        or takes_no_clause
        or (verb in _TELLING and not clause.object)
        or (has_infinitive and verb not in _TAKING_INFINITIVE)
    )


def _names_its_kind(site: NounSite, clause: Clause) -> bool:
    """In "the constraint of equal slopes", "an analysis of deviance" and "a rise of 5%", "of" marks no object."""
    if site.prepositions[:1] != ("of",) or not site.complements:
        return False
    if clause.verb.text in _LIMITING:
        return not {"to", "on"} & set(site.prepositions)
    first = site.complements[0]
    words = site.sentence.within(first.span)
    is_amount = clause.verb.text in SCALAR_VERBS or len(words) == 1
    if is_amount and any(word.pos == "NUM" for word in words[:2]):
        return True
    head = site.sentence[first.head]
    opening = words[0]
    is_bare = head.tag == "NN" and opening.pos in ("NOUN", "ADJ") and ATOM_TEXT not in first.span.of(site.sentence.text)
    is_kind = is_countable(head.lower) or (opening == head and class_share(head.lemma, "attribute", "state") > 0.3)
    return is_bare and is_kind and site.article in ("a", "an")


def _strands_a_parallel(site: NounSite, clause: Clause) -> bool:
    """Whether later words may match the old phrase: "an effect on X, but not on Y", "a list of X and a map"."""
    sentence = site.sentence
    lost = set(site.prepositions[:2]) & {"of", "between", *object_markers(clause.verb.text)}
    has_own_article = bool(site.complements) and sentence.within(site.complements[0].span)[0].lower in ("a", "an")
    for word in sentence.words[site.head + 1 : -1]:
        following = sentence[word.i + 1]
        if word.lower not in ("and", "or", "but", "not", "nor", "than", "as"):
            continue
        if following.lower in lost:
            return True
        is_second = following.lower in ("a", "an") and not sentence.head(following).dep.startswith("nsubj")
        if (
            is_second
            and word.pos == "CCONJ"
            and site.article in ("a", "an")
            and not has_own_article
            and not site.conjunct
        ):
            return True
    return False


def _leaves_a_gerund_unmatched(site: NounSite, replacement: Replacement) -> bool:
    """ "The entry of data and finding errors" can become a gerund, but not "to enter data and finding errors"."""
    words = site.sentence.words[site.head : site.last.i + 3]
    is_paired = any(
        word.pos == "CCONJ" and after.tag == "VBG" and after.dep == "conj" for word, after in pairwise(words)
    )
    return is_paired and not any(isinstance(p, Derive) and p.text.endswith("ing") for p in replacement.pieces)


def _may_describe_the_action(site: NounSite) -> bool:
    """In "the comparison of models reported by Lee", it may be the comparison that is reported."""
    return any(word.tag == "VBN" and word.lemma in _REPORTING for word in site.sentence.within(site.span)[3:])


def _may_name_its_author(site: NounSite, clause: Clause, replacement: Replacement) -> bool:
    """ "After the analysis of Lee" is not "after Lee was analysed"."""
    words = site.sentence.within(site.complements[0].span) if site.complements else []
    is_name = bool(words) and all(word.pos == "PROPN" or word.text == ATOM_TEXT for word in words)
    is_passive = not clause.subject and not _ends_as_it_did(site, replacement)
    return is_name and is_passive and class_share(lemma_of(site.noun.text), "cognition", "communication") > 0.3


def _has_a_squinting_adverb(site: NounSite, clause: Clause, replacement: Replacement) -> bool:
    """It could go with another verb: "choosing them roughly solves it", "dropping genes that vary quickly"."""
    text = site.sentence.text
    if not clause.adverb or not render(replacement.pieces, text).endswith(render(clause.adverb, text)):
        return False
    following = site.sentence.within(Span(replacement.span.end, len(text)))[:1]
    has_clause = any(word.tag in ("WDT", "WP") for word in site.sentence.within(site.span))
    return has_clause or any(word.pos == "VERB" and word.tag != "VBG" for word in following)


def _ends_as_it_did(site: NounSite, replacement: Replacement) -> bool:
    """A closing adverb must not be carried into a subject: "requires the year only to be adjusted"."""
    return render(replacement.pieces, site.sentence.text).endswith(site.last.text)


def _doubles_a_gerund(site: NounSite, replacement: Replacement) -> bool:
    """ "Avoiding creating" and "focusing on designing" are harder to read than the noun."""
    earlier = [word for word in site.sentence if word.end <= replacement.span.start][-2:]
    first = render(replacement.pieces, site.sentence.text).partition(" ")[0]
    return first.endswith("ing") and any(word.tag == "VBG" and word.pos == "VERB" for word in earlier)
