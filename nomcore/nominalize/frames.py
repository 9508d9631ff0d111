"""How a clause sits in its sentence, and so what must change around a noun phrase in its place."""

import re
from itertools import takewhile

from nomcore.document import Span
from nomcore.nominalize.circumstance import circumstance_lead
from nomcore.nominalize.conjunctions import CONJUNCTIONS, is_adverbial, preposition_for
from nomcore.nominalize.links import linked_frame
from nomcore.nominalize.parts import is_verb
from nomcore.nominalize.site import Clause, Frame, FrameKind, Words, span_of
from nomcore.pieces import Copy, Derive, Insert, Pieces
from nomcore.sentence import Sentence, Word

_FACT = "the fact that"
_MANNER = ("how", "the way", "the way that", "the way in which", "the manner in which")
_PURPOSE = ("in order to", "so as to")
_OPENERS = frozenset([*CONJUNCTIONS, _FACT, *_MANNER, *_PURPOSE, "that", "for", "whereas", "whether"])
_LONGEST_OPENER = 4
_AFTER_PREPOSITION = re.compile(rf"(?:despite|in spite of|due to|owing to|because of|given|in view of) {_FACT} ")
_THEN = re.compile(r",? then\b,?")

# Words that take a noun phrase in the same sense as a that-clause, and the preposition that they then need.
REPORTING_VERBS = {
    **dict.fromkeys(
        """
        accept acknowledge admit announce anticipate assume claim confirm demand demonstrate deny discover document
        doubt emphasize emphasise ensure establish expect fear find guarantee highlight illustrate imply indicate mean
        mention note notice observe postulate predict propose prove recall recognize recognise recommend regret report
        request require reveal show signal stress suggest suspect underline verify
        """.split(),  # noqa: SIM905
        "",
    ),
    **{"agree": "on", "argue": "for", "complain": "of", "hope": "for", "insist": "on", "learn": "of", "warn": "of"},
}
_REPORTING_NOUNS = dict.fromkeys(
    """
    assumption belief chance claim confirmation danger evidence expectation fear hope indication likelihood news
    observation possibility prediction probability proof report risk sign suggestion
    """.split(),  # noqa: SIM905
    "of",
) | {"belief": "in"}
_EXAMINING_VERBS = frozenset(
    "analyse analyze assess describe discuss examine explain explore investigate measure study".split()  # noqa: SIM905
)
_TOPIC_PREPOSITIONS = ("about", "of", "on", "into", "at", "to", "with", "by", "over")
_ENABLING_VERBS = ("allow", "permit", "enable", "encourage", "require", "cause")


def opener_length(words: Words) -> int:
    """How many of the first words are a conjunction, or stand for one."""
    if words and words[0].dep == "prep" and any(word.text == "," for word in takewhile(_is_no_verb, words)):
        return 0  # "before the race, it rained"
    if stated := _AFTER_PREPOSITION.match(_wording(words)):
        return len(stated[0].split())
    for length in range(min(_LONGEST_OPENER, len(words) - 1), 0, -1):
        if _wording(words[:length]) in _OPENERS and words[length - 1].dep not in ("det", "nsubj", "nsubjpass"):
            return length
    # A preposition and its gerund.
    return int(len(words) > 1 and words[0].pos == "ADP" and words[1].tag == "VBG")


def frame_of(sentence: Sentence, words: Words, clause: Clause) -> Frame:
    """`words` are the clause and its conjuncts, without the conjunction."""
    before = sentence.words[max(0, words[0].i - _LONGEST_OPENER) : words[0].i]
    opener = next((before[i:] for i in range(len(before)) if _wording(before[i:]) in _OPENERS), ())
    if clause.first_verb.tag == "VBG" and not clause.subject:
        frame = _gerund_frame(sentence, words, opener, clause)
    elif any(word.tag == "TO" for word in sentence.words[max(0, words[0].i - 1) : clause.first_verb.i][-3:]):
        frame = _infinitive_frame(sentence, words, opener, clause)
    elif linked := not opener and linked_frame(sentence, words, clause):
        return linked
    else:
        frame = _finite_frame(sentence, words, opener, clause)
    # The verb after an opening "the fact that" is the main one, wherever the parser has put it.
    return Frame(frame.kind) if not frame.agreeing and _runs_on(sentence, words, clause.verb) else frame


def _finite_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    wording, span = _wording(opener), span_of((*opener, *words))
    # Straight after a noun, "with" would be read as part of it.
    if wording in ("if", "when") and sentence.lower_at(opener[0].i - 1) in ("", ","):
        alone = words[-1] == clause.words[-1] and is_adverbial(sentence, opener[0], clause)
        lead = circumstance_lead(opener, clause) if alone else ()
        if lead:
            return _adverbial(sentence, "circumstance", span, lead)
    if wording in CONJUNCTIONS:
        kind, preposition = preposition_for(sentence, wording, opener[0], clause)
        return (
            _adverbial(sentence, kind, span, _swapped(opener, preposition))
            if preposition and clause.topic
            else Frame(kind)
        )
    if wording == _FACT:
        return Frame("fact", span, agreeing=_verb_after(sentence, opener[1], words))
    previous = sentence[(*opener, *words)[0].i - 1] if span.start > sentence[0].start else None
    if wording in _MANNER:
        # Not "asked how", "this is how" or "in the way".
        governed = previous and (previous.lemma in _EXAMINING_VERBS or previous.lower in _TOPIC_PREPOSITIONS)
        degree = words[0].pos in ("ADJ", "ADV")  # "how many", "how well"
        return Frame("manner", span) if governed and not (clause.stative or degree) else Frame("manner")
    if previous and wording in ("that", "") and clause.topic:
        return _complement_frame(sentence, previous, span, clause)
    return Frame("bare")


def _adverbial(sentence: Sentence, kind: FrameKind, span: Span, lead: Pieces) -> Frame:
    """Before its main clause, a noun phrase needs a comma, and cannot be taken up by "then"."""
    if then := _THEN.match(sentence.text, span.end):
        return Frame(kind, Span(span.start, then.end()), lead, (Insert(","),))
    following = next((word for word in sentence if word.start >= span.end), None)
    unmarked = span.start == sentence[0].start and following and following.pos in ("DET", "PRON", "NOUN", "PROPN")
    return Frame(kind, span, lead, (Insert(","),) if unmarked else ())


def _complement_frame(sentence: Sentence, governor: Word, span: Span, clause: Clause) -> Frame:
    table = REPORTING_VERBS if governor.pos == "VERB" else _REPORTING_NOUNS
    if governor.lemma not in table:
        return Frame("bare")
    # "It was reported that" has no place for an object, and "the report that we wrote" is a relative clause.
    if sentence.child(governor, "auxpass") or clause.verb.dep == "relcl":
        return Frame("complement")
    return Frame("complement", span, (Insert(table[governor.lemma]),) if table[governor.lemma] else ())


def _gerund_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    if _wording(opener) in ("while", "whilst", "when"):
        return Frame("gerund", span_of((*opener, *words)), _swapped(opener, "during"))
    previous = sentence[words[0].i - 1] if words[0].i else None
    if previous and previous.lower == "by":
        return Frame("gerund", span_of((previous, *words)), _swapped((previous,), "through"))
    after_preposition = previous and (
        previous.pos == "ADP" or previous.lower in ("after", "before", "since", "despite")
    )
    compared = previous and (previous.lower in ("like", "as") or sentence.lower_at(previous.i - 1) == "instead")
    fits = (after_preposition and not compared) or clause.verb.dep in ("csubj", "csubjpass", "nsubj")
    return Frame("gerund", span_of(words) if fits else None)


def _infinitive_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    if _wording(opener) in _PURPOSE:
        return Frame("infinitive", span_of((*opener, *words)), _swapped(opener, "for"))
    start = words[0].i - (words[0].tag != "TO" and sentence.lower_at(words[0].i - 1) == "to")
    governor = sentence[start - 1] if start else None
    if clause.topic:
        enabled = governor and governor.lemma in _ENABLING_VERBS
        return Frame("infinitive", span_of(words) if enabled else None)
    if clause.verb.dep == "advcl" and sentence[start].tag == "TO":
        return Frame("infinitive", span_of((sentence[start], *words)), _swapped((sentence[start],), "for"))
    return Frame("infinitive")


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


def _swapped(opener: Words, preposition: str) -> Pieces:
    if preposition.startswith(_wording(opener)):
        added = preposition.removeprefix(_wording(opener)).strip()
        return (Copy(span_of(opener)), Insert(added)) if added else (Copy(span_of(opener)),)
    return (Derive(opener[-1].span, preposition),)


def _is_no_verb(word: Word) -> bool:
    return not word.tag.startswith("VB")


def _wording(words: Words) -> str:
    return " ".join(word.lower for word in words)
