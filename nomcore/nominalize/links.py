"""Frames in which the next clause refers back to this one: "X. This shows", "X, and so Y"."""

import re

from nomcore.document import Span
from nomcore.nominalize.forms import ARTICLES
from nomcore.nominalize.parts import is_verb
from nomcore.nominalize.site import Clause, Frame, FrameKind, Words
from nomcore.pieces import Insert
from nomcore.sentence import Sentence, Word

# The kind of frame, the preposition that can stand for the link, and its wordings.
_CONNECTIVES: tuple[tuple[FrameKind, str, str], ...] = (
    ("consequence", "because of", "therefore|thus|hence|consequently|accordingly|as a (?:result|consequence)(?! of)"),
    (
        "consequence",
        "because of",
        "for this reason|because of this(?=,)|so(?! that| far| as| much| many| long|.called)",
    ),
    ("time", "after", "afterwards?|subsequently|thereafter|then"),
    ("concession", "despite", "nevertheless|nonetheless|even so|despite this(?=,)"),
    ("deixis", "", "this|that|which"),
)
_LINKS = [
    (kind, preposition, re.compile(rf"(?:\s*[.;,]\s+(?:and,? )?| and )(?P<word>{wordings})\b,?", re.IGNORECASE))
    for kind, preposition, wordings in _CONNECTIVES
]
# The start of a sentence that a rewrite may join to the one before.
LINK = re.compile(rf"(?:{'|'.join(wordings for *_, wordings in _CONNECTIVES)})\b", re.IGNORECASE)
_FINITE = ("VBZ", "VBD", "VBP", "MD")
# "This is because" needs a clause before it.
_CLAUSE_OPENERS = ("because", "why", "how", "where", "when", "what", "to", "so")


def link_after(sentence: Sentence, last: Word) -> Frame | None:
    """The frame that a link straight after `last` makes. Its span is that of the link alone."""
    for kind, preposition, pattern in _LINKS:
        if not (link := pattern.match(sentence.text, last.end)):
            continue
        rest = [word for word in sentence if word.start >= link.end()]
        if kind != "deixis" and _opens_clause(rest):
            return Frame(kind, Span(*link.span()), (Insert(preposition),), (Insert(","),))
        if kind == "deixis" and (verb := _verb_of_pronoun(sentence, link, rest)):
            return Frame(kind, Span(*link.span()), agreeing=verb)
    return None


def linked_frame(sentence: Sentence, words: Words, clause: Clause) -> Frame | None:
    link = link_after(sentence, words[-1])
    if not link or not link.span:
        return None
    before = sentence.words[: words[0].i]
    stands_first = not before or (before[-1].text in (",", ";", ":") and not any(w.pos == "VERB" for w in before))
    finite = clause.first_verb.tag not in ("VBG", "VB") and bool(clause.topic)
    if not (stands_first and finite) or (link.kind == "time" and clause.stative):
        return Frame(link.kind)
    return Frame(link.kind, Span(words[0].start, link.span.end), link.lead, link.close, link.agreeing)


def _opens_clause(words: list[Word]) -> bool:
    """Whether a subject comes before the first finite verb: not so in "and thus reduces the cost"."""
    verb = next((i for i, word in enumerate(words) if word.tag in _FINITE), 0)
    return any(word.pos in ("NOUN", "PROPN", "PRON", "NUM") for word in words[:verb]) and words[0].tag != "VBG"


def _verb_of_pronoun(sentence: Sentence, link: re.Match[str], rest: list[Word]) -> Word | None:
    verb = next((word for word in rest if word.pos != "ADV"), None)
    # Taggers take the verb of "This worried the town" for an adjective, and that of "This limits the use" for a noun.
    before_object = verb and verb.lower.endswith(("ed", "s")) and sentence.lower_at(verb.i + 1) in ARTICLES
    if not verb or verb.lemma == "do" or not (verb.tag in ("VBZ", "VBD", "MD") or (before_object and is_verb(verb))):
        return None
    if verb.lemma == "be" and sentence.lower_at(verb.i + 1) in (*_CLAUSE_OPENERS, ","):
        return None
    # After a comma, "that" and "which" mostly stand for a noun.
    if link[0].split() in ([",", "that"], [",", "which"]):
        relative = sentence.head(verb) if verb.dep in ("aux", "auxpass") else verb
        return verb if link["word"] == "which" and sentence.head(relative).pos in ("VERB", "AUX") else None
    return verb if link["word"].lower() != "which" else None
