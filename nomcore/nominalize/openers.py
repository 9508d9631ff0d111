"""The words that open a clause: a conjunction, "the fact that", "in order to"."""

import re
from itertools import takewhile

from nomcore.nominalize.conjunctions import CONJUNCTIONS
from nomcore.nominalize.site import Words, span_of
from nomcore.pieces import Copy, Derive, Insert, Pieces
from nomcore.sentence import Sentence, Word

FACT = "the fact that"
MANNER = ("how", "the way", "the way that", "the way in which", "the manner in which")
PURPOSE = ("in order to", "so as to")
_OPENERS = frozenset([*CONJUNCTIONS, FACT, *MANNER, *PURPOSE, "that", "for", "whereas", "whether"])
_LONGEST_OPENER = 4
_AFTER_PREPOSITION = re.compile(rf"(?:despite|in spite of|due to|owing to|because of|given|in view of) {FACT} ")


def opener_length(words: Words) -> int:
    """How many of the first words are a conjunction, or stand for one."""
    if words and words[0].dep == "prep" and any(word.text == "," for word in takewhile(_is_no_verb, words)):
        return 0  # "before the race, it rained"
    if stated := _AFTER_PREPOSITION.match(wording_of(words)):
        return len(stated[0].split())
    for length in range(min(_LONGEST_OPENER, len(words) - 1), 0, -1):
        if wording_of(words[:length]) in _OPENERS and words[length - 1].dep not in ("det", "nsubj", "nsubjpass"):
            return length
    # A preposition and its gerund.
    return int(len(words) > 1 and words[0].pos == "ADP" and words[1].tag == "VBG")


def opener_before(sentence: Sentence, first: Word) -> Words:
    before = sentence.words[max(0, first.i - _LONGEST_OPENER) : first.i]
    return next((before[i:] for i in range(len(before)) if wording_of(before[i:]) in _OPENERS), ())


def swapped(opener: Words, preposition: str) -> Pieces:
    if preposition.startswith(wording_of(opener)):
        added = preposition.removeprefix(wording_of(opener)).strip()
        return (Copy(span_of(opener)), Insert(added)) if added else (Copy(span_of(opener)),)
    return (Derive(opener[-1].span, preposition),)


def wording_of(words: Words) -> str:
    return " ".join(word.lower for word in words)


def _is_no_verb(word: Word) -> bool:
    return not word.tag.startswith("VB")
