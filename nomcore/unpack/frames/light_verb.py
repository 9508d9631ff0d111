"""The noun as object of a verb that adds nothing: "we performed an analysis of X"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.tense import Person, Tense, form_of, tense_of, verb_group
from nomcore.sentence import Sentence, Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, fits, is_agent, subject_of
from nomcore.unpack.nouns import class_share, lemma_of
from nomcore.unpack.realize import verb_phrase
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import SCALAR_VERBS, verbs

# Verbs that mean no more than "do".
DOING = frozenset(["perform", "conduct", "carry out", "undertake", "make", "do", "execute", "effect"])
# These are light only before a noun of saying or thinking: "give a description", but not "give a distribution".
SAYING = frozenset(["give", "provide", "offer", "present", "put forward", "issue"])
_PAIRS = {
    "take": {"measurement", "decision", "look"},
    "reach": {"agreement", "conclusion", "decision"},
    "come to": {"agreement", "conclusion", "decision", "realization", "realisation"},
    "arrive at": {"conclusion", "decision", "estimate"},
    "draw": {"comparison", "conclusion", "distinction", "inference"},
    **{verb: {"emphasis", "restriction", "constraint", "limit", "reliance"} for verb in ("place", "put", "impose")},
    **{verb: {"effect", "impact", "influence", "control"} for verb in ("have", "exert")},
    **{verb: {"preference", "tendency", "dependence", "resistance"} for verb in ("show", "exhibit", "display")},
}
_HAVING = frozenset(
    ["preference", "tendency", "knowledge", "understanding", "belief", "discussion", "intention", "need"]
)
_HELPING = frozenset(["support", "assistance", "protection", "consideration", "encouragement", "approval", "guidance"])
# With a noun of change, these say only that the subject brings it about.
_CAUSING = frozenset(["cause", "produce", "lead to", "result in", "bring about", "achieve", "give rise to"])
# "Is an extension of" says "extends".
_RELATING = frozenset(
    """
    approximate confirm contradict demonstrate extend generalize generalise illustrate indicate reflect simplify violate
    """.split()  # noqa: SIM905
)
TRIGGERS = frozenset(
    phrase.split()[0] for phrase in (*DOING, *SAYING, *_PAIRS, *_CAUSING) if phrase.split()[0] != "have"
)


def light_verb(site: NounSite) -> Frame | None:
    found = _governing_verb(site.sentence, site.first)
    if not found or site.possessor:
        return None
    verb, lemma = found
    if not (_is_light(site, verb, lemma) or _is_causative(site, lemma)) or _shares_object(site.sentence, verb):
        return None
    trigger = Span(verb.start, site.sentence[site.first.i - 1].end)
    return Frame(Kind.LIGHT_VERB, trigger, lambda clause: _fit(site, verb, lemma, clause), supplies_subject=True)


def _governing_verb(sentence: Sentence, first: Word) -> tuple[Word, str] | None:
    """The verb before the phrase, and its lemma with any particles."""
    for distance in (1, 2, 3):
        if first.i >= distance and (verb := sentence[first.i - distance]).pos in ("VERB", "AUX"):
            passive = bool(sentence.children(verb, "auxpass")) or (verb.dep == "acl" and verb.tag != "VBG")
            particles = [word.lower for word in sentence.words[verb.i + 1 : first.i]]
            return None if passive else (verb, " ".join([verb.lemma, *particles]))
    return None


def _is_light(site: NounSite, verb: Word, lemma: str) -> bool:
    sentence, noun = site.sentence, lemma_of(site.noun.text)
    # "Makes the analysis of X easier" has a second complement.
    later = [word for word in sentence.children(verb, "oprd", "ccomp", "acomp") if word.i > site.head]
    if not site.content and (site.noun.dep == "nsubj" or later):
        return False
    if noun in _PAIRS.get(lemma, ()):
        return True
    if lemma == "have":
        return noun in _HAVING and (is_agent(sentence, subject_of(sentence, verb)) or noun == "tendency")
    if lemma == "be":
        relates = any(found in _RELATING for found, _ in verbs(site)[:1])
        return relates and site.article in ("a", "an") and not sentence.children(verb, "expl")
    if lemma in SAYING:
        is_speech = class_share(noun, "communication", "cognition") > 0.4 and site.article in ("a", "an", "no", "")
        return noun in _HELPING or is_speech
    return lemma in DOING and (lemma != "make" or class_share(noun, "act", "cognition", "communication", "event") > 0.4)


def _is_causative(site: NounSite, lemma: str) -> bool:
    scalar = any(verb in SCALAR_VERBS for verb, _ in verbs(site)[:1])
    return lemma in _CAUSING and scalar and site.prepositions[:1] in (("in",), ("of",))


def _shares_object(sentence: Sentence, verb: Word) -> bool:
    """ "We designed and performed an analysis": the first verb would lose its object."""
    return verb.i > 1 and sentence[verb.i - 1].pos in ("CCONJ", "PUNCT") and sentence[verb.i - 2].pos == "VERB"


def _fit(site: NounSite, verb: Word, lemma: str, clause: Clause) -> Iterator[Fit]:
    sentence = site.sentence
    if lemma in _CAUSING and not clause.has_direct_object:
        return
    group = verb_group(sentence, verb)
    start, tense = verb, Tense(form_of(sentence, verb))
    if clause.negated:
        if sentence.children(verb, "neg") or any("'" in word.text for word in group):
            return
        start, tense = group[0], tense_of(sentence, group)
    person: Person = "singular" if group[0].tag == "VBZ" else "plural"
    yield from fits(Span(start.start, site.span.end), verb_phrase(site, clause, tense, person))
