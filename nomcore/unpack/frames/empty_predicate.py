"""The noun as subject of a predicate that adds little: "the measurement of X was carried out"."""

from collections.abc import Iterator
from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.agreement import is_plural
from nomcore.grammar.tense import Tense, tense_of, verb_group
from nomcore.pieces import Copy, Insert
from nomcore.sentence import Word
from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, fits, is_agent
from nomcore.unpack.frames.light_verb import DOING, SAYING, is_pair, is_speech
from nomcore.unpack.frames.subject import main_verb
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.realize import finite
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import SCALAR_VERBS

_DONE = DOING | {"achieve", "accomplish", "effect"}
_PURPOSEFUL = frozenset(["perform", "conduct", "undertake", "do", "require", "need"])
_SEEN = frozenset(["observe", "see", "find", "note"])
_HAPPENING = frozenset(["occur", "happen", "appear", "arise", "take place"])
_NEEDED = frozenset(["necessary", "required", "needed", "essential"])
_POSSIBLE = frozenset(["possible", "impossible"])
# "Our expectation was that" says "we expected that".
_CONTENT_OPENERS = ("that", "to")


def empty_predicate(site: NounSite) -> Frame | None:
    sentence = site.sentence
    verb = main_verb(site)
    if not verb or any(not sentence.children(other, "nsubj", "nsubjpass") for other in sentence.children(verb, "conj")):
        return None
    last, lemma = _predicate(site, verb)
    group = verb_group(sentence, verb)
    group += [word for word in sentence.words[verb.i + 1 : last.i] if word.dep in ("neg", "advmod")]
    if any("'" in word.text for word in group):
        return None
    tense = tense_of(sentence, sorted(group))
    passive = bool(sentence.children(verb, "auxpass"))
    trigger = Span(group[0].start, last.end)
    noun = lemma_of(site.noun.text)
    # "Was made compulsory", "was taken up" and "appears to be" are other verbs.
    if (
        lemma != "be"
        and last == verb
        and sentence.children(verb, "oprd", "prt", "acomp", "xcomp")
        and lemma not in _PURPOSEFUL
    ):
        return None
    if passive and (lemma in _DONE or is_pair(lemma, noun) or (lemma in SAYING and is_speech(noun))):
        return Frame(Kind.LIGHT_VERB, trigger, lambda clause: _done(site, last, tense, clause))
    if passive and lemma == "base" and sentence.lower_at(verb.i + 1) in ("on", "upon") and not tense.negation:
        return Frame(Kind.SUBJECT, trigger, lambda clause: _based(site, verb, tense, clause))
    if (passive and lemma in _SEEN) or (not passive and lemma in _HAPPENING):
        return Frame(Kind.LIGHT_VERB, trigger, lambda clause: _happened(site, last, tense, clause, passive))
    if last.lower in _NEEDED | _POSSIBLE and not (tense.modal or tense.perfect or tense.adverbs):
        return Frame(Kind.MODAL, trigger, lambda clause: _modal(site, last, tense, clause))
    if verb.lemma == "be" and site.possessor and sentence.lower_at(verb.i + 1) in _CONTENT_OPENERS:
        return Frame(Kind.SUBJECT, trigger, lambda clause: _content(site, verb, tense, clause))
    return None


def _predicate(site: NounSite, verb: Word) -> tuple[Word, str]:
    """The last word of the predicate, and its lemma with any particle."""
    sentence = site.sentence
    if (verb.lemma, sentence.lower_at(verb.i + 1)) in (("carry", "out"), ("take", "place")):
        return sentence[verb.i + 1], f"{verb.lemma} {sentence.lower_at(verb.i + 1)}"
    quality = sentence.child(verb, "acomp")
    if verb.lemma == "be" and quality and all(word.dep == "neg" for word in sentence.words[verb.i + 1 : quality.i]):
        return quality, quality.lower
    return verb, verb.lemma


def _done(site: NounSite, last: Word, tense: Tense, clause: Clause) -> Iterator[Fit]:
    sentence = site.sentence
    span = Span(site.span.start, last.end)
    if (clause.subject and not clause.object) or clause.copular:
        return
    agent = sentence.child(sentence[last.i + 1], "pobj") if sentence.lower_at(last.i + 1) == "by" else None
    ends_sentence = agent and sentence.subtree(agent)[-1].i + 2 >= len(sentence)
    if (
        agent
        and ends_sentence
        and is_agent(sentence, agent)
        and clause.object
        and not clause.subject
        and not clause.second_clause
    ):
        doer = Argument((Copy(sentence.extent(agent)),), is_plural(sentence, agent))
        whole = Span(span.start, sentence.extent(agent).end)
        yield from fits(whole, finite(site, replace(clause, subject=doer), tense), weight=30, trust=Trust.FULL)
    yield from fits(span, finite(site, clause, tense), trust=Trust.FULL)


def _based(site: NounSite, based: Word, tense: Tense, clause: Clause) -> Iterator[Fit]:
    """ "The selection of sites was based on cost" says "Sites were selected based on cost"."""
    is_deed = site.noun.tag == "NN" and site.article in ("the", "") and site.prepositions[:1] == ("of",)
    if is_deed and not (clause.subject or clause.copular or tense.adverbs):
        yield from fits(Span(site.span.start, based.end), finite(site, clause, tense), after=(Copy(based.span),))


def _happened(site: NounSite, last: Word, tense: Tense, clause: Clause, seen: bool) -> Iterator[Fit]:
    sentence = site.sentence
    # "An increase was observed by X" and "was found to be" say more than that it happened.
    if seen and (clause.verb.text not in SCALAR_VERBS or sentence.lower_at(last.i + 1) in ("by", "to", "as")):
        return
    if clause.copular:
        return
    pause = (Insert(","),) if clause.adverb and last.i + 1 < len(sentence) and sentence[last.i + 1].pos == "ADV" else ()
    yield from fits(Span(site.span.start, last.end), finite(site, clause, tense), after=pause)


def _modal(site: NounSite, last: Word, tense: Tense, clause: Clause) -> Iterator[Fit]:
    sentence, past = site.sentence, tense.form == "past"
    span = Span(site.span.start, last.end)
    # In "necessary for growth", "for" belongs to the adjective.
    if clause.subject or clause.negated or sentence.lower_at(last.i + 1) in ("for", "and", "or", "but", "by"):
        return
    if last.lower in _POSSIBLE:
        denied = bool(tense.negation) != (last.lower == "impossible")
        modal = ("could not" if past else "cannot") if denied else ("could" if past else "can")
    elif tense.negation:
        modal = "did not have to" if past else "need not"
    else:
        modal = "had to" if past else "must"
    yield from fits(span, finite(site, clause, Tense("present", modal=Insert(modal))), trust=Trust.FULL)


def _content(site: NounSite, verb: Word, tense: Tense, clause: Clause) -> Iterator[Fit]:
    if clause.subject and not (clause.object or clause.obliques or clause.copular):
        opener = site.sentence[verb.i + 1]
        with_content = replace(clause, obliques=(Argument((Copy(opener.span),)),))
        yield from fits(Span(site.span.start, opener.end), finite(site, with_content, tense))
