"""How a clause sits in its sentence, and so what must change around a noun phrase in its place."""

from itertools import takewhile

from nomcore.document import Span
from nomcore.nominalize.conjunctions import CONJUNCTIONS, preposition_for
from nomcore.nominalize.links import linked_frame
from nomcore.nominalize.site import Clause, Frame, Words, span_of
from nomcore.pieces import Copy, Derive, Insert, Pieces
from nomcore.sentence import Sentence, Word

_FACT = "the fact that"
_MANNER = ("how", "the way", "the way that", "the way in which", "the manner in which")
_PURPOSE = ("in order to", "so as to")
_OPENERS = frozenset([*CONJUNCTIONS, _FACT, *_MANNER, *_PURPOSE, "that", "for"])
_LONGEST_OPENER = 4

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
_ENABLING_VERBS = ("allow", "permit", "enable", "encourage", "require", "cause")


def opener_length(words: Words) -> int:
    """How many of the first words are a conjunction, or stand for one."""
    if words and words[0].dep == "prep" and any(word.text == "," for word in takewhile(_is_no_verb, words)):
        return 0  # "before the race, it rained"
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
    return Frame(frame.kind) if _runs_on(sentence, words, clause.verb) else frame


def _finite_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    wording, span = _wording(opener), span_of((*opener, *words))
    if wording in CONJUNCTIONS:
        kind, preposition = preposition_for(sentence, wording, opener[0], clause)
        whole = clause.subject or clause.object
        return Frame(kind, span, _swapped(opener, preposition)) if preposition and whole else Frame(kind)
    if wording == _FACT:
        return Frame("fact", span, agreeing=_verb_after(sentence, opener[1], words))
    previous = sentence[(*opener, *words)[0].i - 1] if span.start > sentence[0].start else None
    if wording in _MANNER:
        # Not "asked how", "this is how" or "in the way".
        governed = (
            not previous or (previous.pos == "ADP" and previous.lower != "in") or previous.lemma in _EXAMINING_VERBS
        )
        return Frame("manner", span) if governed and not clause.stative else Frame("manner")
    if previous and wording in ("that", "") and (clause.subject or clause.passive):
        return _complement_frame(sentence, previous, span, clause)
    return Frame("bare")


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
    fits = after_preposition or clause.verb.dep in ("csubj", "csubjpass", "nsubj")
    return Frame("gerund", span_of(words) if fits else None)


def _infinitive_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    if _wording(opener) in _PURPOSE:
        return Frame("infinitive", span_of((*opener, *words)), _swapped(opener, "for"))
    start = words[0].i - (words[0].tag != "TO" and sentence.lower_at(words[0].i - 1) == "to")
    governor = sentence[start - 1] if start else None
    if clause.subject or (clause.object and clause.passive):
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
    return next((word for word in sentence.words[words[-1].i + 1 :] if word.pos in ("VERB", "AUX")), None)


def _swapped(opener: Words, preposition: str) -> Pieces:
    if preposition.startswith(_wording(opener)):
        added = preposition.removeprefix(_wording(opener)).strip()
        return (Copy(span_of(opener)), Insert(added)) if added else (Copy(span_of(opener)),)
    return (Derive(opener[-1].span, preposition),)


def _is_no_verb(word: Word) -> bool:
    return not word.tag.startswith("VB")


def _wording(words: Words) -> str:
    return " ".join(word.lower for word in words)
