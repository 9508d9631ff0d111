"""How a clause sits in its sentence, and so what must change around a noun phrase in its place."""

import re

from nomcore.document import Span
from nomcore.nominalize.circumstance import circumstance_lead
from nomcore.nominalize.complements import complement_frame
from nomcore.nominalize.conjunctions import CONJUNCTIONS, is_adverbial, preposition_for
from nomcore.nominalize.links import linked_frame
from nomcore.nominalize.nonfinite import gerund_frame, infinitive_frame
from nomcore.nominalize.openers import FACT, MANNER, opener_before, swapped, wording_of
from nomcore.nominalize.parts import is_verb
from nomcore.nominalize.site import Clause, Frame, FrameKind, Words, span_of
from nomcore.pieces import Insert, Pieces
from nomcore.sentence import Sentence, Word

_THEN = re.compile(r",? then\b,?")
_EXAMINING_VERBS = frozenset(
    "analyse analyze assess describe discuss examine explain explore investigate measure study".split()  # noqa: SIM905
)
_TOPIC_PREPOSITIONS = ("about", "of", "on", "into", "at", "to", "with", "by", "over")


def frame_of(sentence: Sentence, words: Words, clause: Clause) -> Frame:
    """`words` are the clause and its conjuncts, without the conjunction."""
    opener = opener_before(sentence, words[0])
    conditional = wording_of(opener) in ("if", "when") and is_adverbial(sentence, opener[0], clause)
    if conditional and words[-1] == clause.words[-1] and (lead := circumstance_lead(sentence, opener, clause)):
        frame = _adverbial(sentence, "circumstance", span_of((*opener, *words)), lead)
    elif clause.first_verb.tag == "VBG" and not clause.subject:
        frame = gerund_frame(sentence, words, opener, clause)
    elif any(word.tag == "TO" for word in sentence.words[max(0, words[0].i - 1) : clause.first_verb.i][-3:]):
        frame = infinitive_frame(sentence, words, opener, clause)
    elif linked := not opener and linked_frame(sentence, words, clause):
        return linked
    else:
        frame = _finite_frame(sentence, words, opener, clause)
    # The verb after an opening "the fact that" is the main one, wherever the parser has put it.
    return Frame(frame.kind) if not frame.agreeing and _runs_on(sentence, words, clause.verb) else frame


def _finite_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    wording, span = wording_of(opener), span_of((*opener, *words))
    if wording in CONJUNCTIONS:
        kind, preposition = preposition_for(sentence, wording, opener[0], clause)
        return (
            _adverbial(sentence, kind, span, swapped(opener, preposition))
            if preposition and clause.topic
            else Frame(kind)
        )
    if wording == FACT:
        return Frame("fact", span, agreeing=_verb_after(sentence, opener[1], words))
    previous = sentence[(*opener, *words)[0].i - 1] if span.start > sentence[0].start else None
    if wording in MANNER:
        # Not "asked how", "this is how" or "in the way".
        governed = previous and (previous.lemma in _EXAMINING_VERBS or previous.lower in _TOPIC_PREPOSITIONS)
        degree = words[0].pos in ("ADJ", "ADV")  # "how many", "how well"
        return Frame("manner", span) if governed and not (clause.stative or degree) else Frame("manner")
    if previous and wording in ("that", "") and clause.topic:
        return complement_frame(sentence, previous, span, clause)
    return Frame("bare")


def _adverbial(sentence: Sentence, kind: FrameKind, span: Span, lead: Pieces) -> Frame:
    """Before its main clause, a noun phrase needs a comma, and cannot be taken up by "then"."""
    if then := _THEN.match(sentence.text, span.end):
        return Frame(kind, Span(span.start, then.end()), lead, (Insert(","),))
    following = next((word for word in sentence if word.start >= span.end), None)
    unmarked = span.start == sentence[0].start and following and following.pos in ("DET", "PRON", "NOUN", "PROPN")
    return Frame(kind, span, lead, (Insert(","),) if unmarked else ())


def _runs_on(sentence: Sentence, words: Words, verb: Word) -> bool:
    """Whether what follows belongs to the clause and cannot hang on a noun: an object, a second verb."""
    rest = [word for word in sentence.words[words[-1].i + 1 :] if word.text != ","][:2]
    if len(rest) == 2 and rest[0].tag == "CC":
        joined = any(word.i > words[-1].i and word.tag.startswith("VB") for word in sentence.children(verb, "conj"))
        return joined or rest[1].lower == "that"
    following = sentence[words[-1].i + 1] if words[-1].i + 1 < len(sentence) else None
    if not following or following.pos in ("PUNCT", "ADP", "SCONJ", "VERB", "AUX"):
        return False
    top = [following, *(above for above in sentence.ancestors(following) if above.i > words[-1].i)][-1]
    return sentence.head(top) in words and top.dep not in ("advcl", "ccomp")


def _verb_after(sentence: Sentence, fact: Word, words: Words) -> Word | None:
    if not fact.dep.startswith("nsubj") and fact.i > 1:
        return None
    following = next((word for word in sentence.words[words[-1].i + 1 :] if word.pos not in ("ADV", "PUNCT")), None)
    return following if following and is_verb(following) else None
