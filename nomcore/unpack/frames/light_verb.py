"""The noun as object of a verb that adds nothing: "we performed an analysis of X"."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from nomcore.document import Span
from nomcore.grammar.agreement import is_plural
from nomcore.grammar.tense import Person, Tense, form_of, tense_of, verb_group
from nomcore.grammar.words import word_set
from nomcore.lexicon import class_share, valency
from nomcore.sentence import Sentence, Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, fits, is_agent, is_writing, shares_object, subject_of
from nomcore.unpack.frames.set_phrase import ABILITIES
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.realize import passive_phrase, verb_phrase
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import SCALAR_VERBS, verbs_of

# Verbs that mean no more than "do".
DOING = word_set("perform conduct undertake make do execute") | {"carry out"}
# These are light only before a noun of saying or thinking: "give a description", but not "give a distribution".
SAYING = word_set("give provide offer present issue") | {"put forward"}
_HELPING = word_set("support assistance protection consideration encouragement approval")
# Verbs that are light only with certain nouns.
_PAIRS = {
    ("take",): "decision look measurement",
    ("reach", "come to", "arrive at"): "agreement conclusion decision judgement judgment realisation realization",
    ("draw",): "comparison conclusion distinction inference",
    ("place", "put", "impose", "lay"): "constraint emphasis limit reliance restriction stress",
    ("have", "exert"): "control effect impact influence",
    ("have", "show", "exhibit", "display"): "dependence preference tendency",
    ("have", "gain", "acquire", "get", "obtain", "develop", "achieve"): "understanding",
    ("rely on", "rest on"): "assumption",
    ("be in",): "agreement conflict contradiction disagreement need violation",
}
_STANDS_ALONE = 0.3
_IN_A_LIST = ("DT", "JJ", "JJR", "NN", "NNS", "VBN", "VBD")
_MADE_BARE = word_set("allowance contact mention progress provision reference use")
_THINKING = word_set("belief discussion intention knowledge need")
# With a noun of change, these say only that the subject brings it about.
_CAUSING = word_set("cause produce achieve") | {"lead to", "result in", "bring about", "give rise to"}
_CAUSATIVE = word_set("alter change cut decrease enhance expand improve increase reduce")
# These say only that the subject itself changes: "prices showed an increase".
_UNDERGOING = word_set("show exhibit display undergo experience")
_EXHIBITS = word_set("analysis curve data datum example figure graph map panel plot study table test")
# The verbs whose subject stands apart from the two things: one distinguishes between them, but does not agree so.
_BETWEEN = word_set("choose compare connect decide differentiate discriminate distinguish link")
# "This chapter contains a discussion of" says "discusses".
_HOLDING = ("be", "contain")
_TEXT_ACTS = word_set(
    """
    analyse analyze assess attempt compare derive describe discuss evaluate examine explain explore implement
    introduce investigate review
    """
)
# "Is an extension of" says "extends".
_RELATING = word_set(
    "approximate confirm contradict demonstrate extend generalize illustrate indicate reflect simplify violate"
)
LIGHT_VERBS = frozenset(
    phrase.split()[0] for group in (DOING, SAYING, _CAUSING, _UNDERGOING, _HOLDING, *_PAIRS) for phrase in group
)


def light_verb(site: NounSite) -> Frame | None:
    sentence = site.sentence
    found = _governing_verb(sentence, site.first)
    if not found or site.possessor or shares_object(sentence, found[0]):
        return None
    verb, lemma = found
    # "Makes the analysis of X easier" has a second complement.
    later = [word for word in sentence.children(verb, "oprd", "ccomp", "acomp") if word.i > site.head]
    later += [
        word for word in sentence.words[site.last.i : site.last.i + 3] if word.pos == "ADJ" and verb.lemma == "make"
    ]
    if not site.content and (site.noun.dep == "nsubj" or later):
        return None
    if not (_is_light(site, verb, lemma) or _is_change(site, lemma)):
        return None
    trigger = Span(verb.start, sentence[site.first.i - 1].end)
    return Frame(Kind.LIGHT_VERB, trigger, lambda clause: _fit(site, verb, lemma, clause), supplies_subject=True)


@lru_cache(maxsize=65536)
def is_light_with(verb: str, noun: str) -> bool:
    """Whether the verb, or a phrasal verb that starts with it, can be light with the noun in any sentence."""

    def among(*groups: Iterable[str]) -> bool:
        return any(phrase.split()[0] == verb for group in groups for phrase in group)

    own = set(verbs_of(noun)[:1])
    return (
        among(DOING, ["undergo"], *(verbs for verbs, nouns in _PAIRS.items() if noun in nouns.split()))
        or (among(SAYING) and (is_speech(noun) or noun in _HELPING))
        or (among(_CAUSING, _UNDERGOING) and bool(own & SCALAR_VERBS))
        or (verb == "have" and noun in _THINKING | ABILITIES)
        or (verb == "be" and bool(own & _RELATING))
        or (verb in _HOLDING and bool(own & _TEXT_ACTS))
        or (verb, noun) == ("take", "consideration")
    )


def is_pair(verb: str, noun: str) -> bool:
    return any(verb in verbs and noun in nouns.split() for verbs, nouns in _PAIRS.items())


def is_speech(noun: str) -> bool:
    return class_share(noun, "communication", "cognition") > 0.4 or bool(_TEXT_ACTS & set(verbs_of(noun)[:1]))


def _governing_verb(sentence: Sentence, first: Word) -> tuple[Word, str] | None:
    """The active verb before the phrase, and its lemma with any particles."""
    for verb in reversed(sentence.words[max(0, first.i - 3) : first.i]):
        if verb.pos in ("VERB", "AUX"):
            passive = sentence.children(verb, "auxpass") or (
                verb.dep in ("acl", "amod", "prep") and verb.tag in ("VBN", "VBD")
            )
            particles = [word.lower for word in sentence.words[verb.i + 1 : first.i]]
            return None if passive else (verb, " ".join([verb.lemma, *particles]))
    return None


def _is_light(site: NounSite, verb: Word, lemma: str) -> bool:
    sentence, noun = site.sentence, lemma_of(site.noun.text)
    if is_pair(lemma, noun):
        return True
    if lemma in _HOLDING and is_writing(sentence, subject_of(sentence, verb)):
        is_what_it_does = bool(_TEXT_ACTS & set(verbs_of(noun)[:1])) and bool(site.prepositions or site.content)
        return is_what_it_does and site.article in ("a", "an")
    if lemma == "have":
        return noun in _THINKING and is_agent(sentence, subject_of(sentence, verb))
    if lemma == "be":
        relates = bool(_RELATING & set(verbs_of(noun)[:1])) and site.prepositions[:1] == ("of",)
        return relates and site.article in ("a", "an") and not sentence.children(verb, "expl")
    if lemma == "undergo":
        return "of" not in site.prepositions[:1] and site.article != "the"
    if lemma in SAYING:
        return noun in _HELPING or (is_speech(noun) and site.article in ("a", "an", "no", ""))
    # A bare singular after "make" is waiting for its adjective: "makes computation of X very fast".
    if lemma == "make" and not site.article and site.noun.tag == "NN":
        return noun in _MADE_BARE
    return lemma in DOING and (lemma != "make" or class_share(noun, "act", "cognition", "communication", "event") > 0.4)


def _is_change(site: NounSite, lemma: str) -> bool:
    if not SCALAR_VERBS & set(verbs_of(lemma_of(site.noun.text))[:1]):
        return False
    names_what_changes = site.prepositions[:1] in (("in",), ("of",))
    return lemma in _CAUSING if names_what_changes else lemma in _UNDERGOING and site.noun.lower != "difference"


def _fit(site: NounSite, verb: Word, lemma: str, clause: Clause) -> Iterator[Fit]:
    sentence = site.sentence
    # A figure that shows an increase does not itself increase.
    shower = subject_of(sentence, verb) if lemma in _UNDERGOING else None
    if shower and (shower.lemma in _EXHIBITS or shower.pos == "PROPN" or is_writing(sentence, shower)):
        return
    if "between" in site.prepositions[:1] and clause.verb.text not in _BETWEEN:
        return
    if lemma in _CAUSING and not (clause.has_direct_object and clause.verb.text in _CAUSATIVE):
        return
    group = verb_group(sentence, verb)
    start, tense = verb, Tense(form_of(sentence, verb))
    if clause.negated:
        if (
            sentence.children(verb, "neg")
            or (len(group) == 1 and tense.form == "participle")
            or any("'" in word.text for word in group)
        ):
            return
        start, tense = group[0], tense_of(sentence, group)
    person: Person = "singular" if group[0].tag == "VBZ" else "plural"
    # With no object, "drew conclusions" names things, and "to effect a change" is not to change oneself.
    needs_object = valency(clause.verb.text).intransitive < _STANDS_ALONE and not clause.has_content
    is_bare = not (clause.object or (clause.obliques and not needs_object) or lemma in _UNDERGOING)
    names_things = is_bare or (site.noun.tag == "NNS" and (not clause.object or site.article == "the"))
    # "Put" is present or past, and more nouns may follow "lead to".
    is_unclear = verb.lower == "put" and len(group) == 1 and tense.form != "base"
    later = pairwise(sentence.words[site.head : site.last.i + 3])
    is_unclear |= lemma in _CAUSING and any(word.text == "," and after.tag in _IN_A_LIST for word, after in later)
    trust = Trust.NONE if names_things or is_unclear else Trust.FULL
    if lemma in SAYING | _CAUSING and trust is Trust.FULL:
        trust = Trust.FAIR
    span = Span(start.start, site.span.end)
    if lemma == "undergo" and clause.verb.text not in SCALAR_VERBS:
        subject = subject_of(sentence, verb)
        person = "plural" if subject and is_plural(sentence, subject) else "singular"
        if subject and not sentence.children(verb, "neg") and not any(word.lemma == "do" for word in group):
            yield from fits(span, passive_phrase(site, clause, tense, person), trust=Trust.FAIR)
        return
    yield from fits(span, verb_phrase(site, clause, tense, person), trust=trust)
