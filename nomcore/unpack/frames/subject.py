"""The noun as subject of a verb that has its own meaning: "the addition of salt lowers X"."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.agreement import in_case, person_of
from nomcore.grammar.tense import Tense, agreed, time_of, verb_group
from nomcore.grammar.words import word_set
from nomcore.lexicon import class_share
from nomcore.pieces import Insert, Pieces
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, copied, fits, trust_in_deed
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.realize import GERUND, finite, verb_phrase
from nomcore.unpack.site import NounSite

# What these verbs say of a process or a result cannot be said of a gerund: "Developing Emacs began in 1976".
_NOT_OF_GERUNDS = word_set(
    """
    appear arise begin come consist contain continue correlate date decrease depend differ end exist fall follow gain go
    grow have include increase last lie occur proceed range refer remain rest rise seem stand start tend vary
    """
)
# What can be said of a deed, after "is".
_OF_DEEDS = word_set(
    """
    advantageous aim appropriate beneficial challenge challenging component convenient costly critical crucial desirable
    difficult easy essential expensive feasible goal hard helpful important impossible impractical key necessary
    objective possible preferable prerequisite priority problem problematic reasonable simple step straightforward
    sufficient task tedious trivial useful vital way
    """
)


def main_verb(site: NounSite) -> Word | None:
    """The verb whose subject the phrase is, if its group follows the phrase at once."""
    sentence = site.sentence
    before = sentence[site.first.i - 1] if site.first.i else None
    if before and before.pos in ("ADP", "VERB", "AUX", "NOUN", "ADJ") and before.dep != "mark":
        return None
    subjects = [word for word in sentence.within(site.span) if word.dep in ("nsubj", "nsubjpass")]
    verb = next((sentence.head(word) for word in subjects if word.head > site.last.i), None)
    if not verb or verb.pos not in ("VERB", "AUX"):
        return None
    opening = verb_group(sentence, verb)[0]
    is_finite = opening.tag in ("VBZ", "VBP", "VBD", "MD") or (opening.tag == "VBN" and verb.dep == "ROOT")
    between = sentence.words[site.last.i + 1 : opening.i]
    return verb if is_finite and all(word.pos == "ADV" for word in between) else None


def subject(site: NounSite) -> Frame | None:
    verb = main_verb(site)
    return verb and Frame(Kind.SUBJECT, verb.span, lambda clause: _fit(site, verb, clause))


def _fit(site: NounSite, verb: Word, clause: Clause) -> Iterator[Fit]:
    sentence = site.sentence
    opening = verb_group(sentence, verb)[0]
    span, between = Span(site.span.start, opening.end), copied(sentence, site.last, opening)
    several = bool(clause.second_clause or clause.second_verb)
    after: Pieces = ()
    whole = site.span
    # A gerund is singular, whatever the noun was.
    if not several and (opening.tag == "VBP" or opening.lower == "were"):
        if sentence.children(verb, "conj"):
            return
        after, whole = (*between, agreed(opening, "singular", site.spelling)), span
    if not clause.subject:
        if clause.has_complement:
            yield from fits(
                whole, verb_phrase(site, clause, GERUND), after=after, trust=_trust_in_gerund(site, verb, clause)
            )
        return
    if _acts_on_something(site, verb) and clause.has_complement and site.first.i == 0 and not several:
        doer = in_case(clause.subject.pieces, "subject", sentence.text)
        person = person_of(doer, clause.subject.plural, sentence.text)
        main = (Insert(","), *doer, *between, agreed(opening, person, site.spelling))
        means = verb_phrase(site, replace(clause, subject=None), GERUND)
        yield from fits(
            span, means, (Insert("by"),), main, trust=Trust.FAIR if site.possessor and not site.negated else Trust.NONE
        )
    fact = finite(site, clause, Tense(time_of(sentence, verb)))
    yield from fits(whole, fact, (Insert("the fact that"),), after, weight=0.1, trust=Trust.NONE)


def _trust_in_gerund(site: NounSite, verb: Word, clause: Clause) -> Trust:
    sentence = site.sentence
    # A plural names results, and "a review of X" a document.
    is_text = site.article in ("a", "an") and class_share(lemma_of(site.noun.text), "communication", "cognition") > 0.3
    is_plain = site.prepositions[:1] in (("of",), ("in",), ()) and clause.has_direct_object
    if site.noun.tag == "NNS" or is_text or not is_plain or sentence.children(verb, "auxpass"):
        return Trust.NONE
    trust = trust_in_deed(clause)
    if verb.lemma == "be":
        said = {word.lemma for word in sentence.children(verb, "acomp", "attr")}
        return trust if said & _OF_DEEDS else Trust.NONE
    has_complement = sentence.children(verb, "dobj", "ccomp", "xcomp", "prep")
    changes_something = verb.lemma in ("increase", "decrease") and bool(sentence.children(verb, "dobj"))
    suits = verb.lemma not in _NOT_OF_GERUNDS or changes_something or (verb.lemma, clause.verb.text) == ("have", "use")
    return trust if has_complement and suits else Trust.NONE


def _acts_on_something(site: NounSite, verb: Word) -> bool:
    sentence = site.sentence
    plain = not sentence.children(verb, "conj", "auxpass", "neg")
    return (
        plain and bool(sentence.children(verb, "dobj")) and verb.lemma not in _NOT_OF_GERUNDS | {"require", "involve"}
    )
