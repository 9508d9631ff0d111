"""The frames of gerunds and infinitives."""

from nomcore.nominalize.openers import PURPOSE, swapped, wording_of
from nomcore.nominalize.site import Clause, Frame, Words, span_of
from nomcore.sentence import Sentence

_ENABLING_VERBS = ("allow", "permit", "enable", "encourage", "require", "cause")


def gerund_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    if wording_of(opener) in ("while", "whilst", "when"):
        return Frame("gerund", span_of((*opener, *words)), swapped(opener, "during"))
    previous = sentence[words[0].i - 1] if words[0].i else None
    if previous and previous.lower == "by":
        return Frame("gerund", span_of((previous, *words)), swapped((previous,), "through"))
    after_preposition = previous and (
        previous.pos == "ADP" or previous.lower in ("after", "before", "since", "despite")
    )
    compared = previous and (previous.lower in ("like", "as") or sentence.lower_at(previous.i - 1) == "instead")
    fits = (after_preposition and not compared) or clause.verb.dep in ("csubj", "csubjpass", "nsubj")
    return Frame("gerund", span_of(words) if fits else None)


def infinitive_frame(sentence: Sentence, words: Words, opener: Words, clause: Clause) -> Frame:
    if wording_of(opener) in PURPOSE:
        return Frame("infinitive", span_of((*opener, *words)), swapped(opener, "for"))
    start = words[0].i - (words[0].tag != "TO" and sentence.lower_at(words[0].i - 1) == "to")
    governor = sentence[start - 1] if start else None
    if clause.topic:
        enabled = governor and governor.lemma in _ENABLING_VERBS
        return Frame("infinitive", span_of(words) if enabled else None)
    if clause.verb.dep == "advcl" and sentence[start].tag == "TO":
        return Frame("infinitive", span_of((sentence[start], *words)), swapped((sentence[start],), "for"))
    return Frame("infinitive")
