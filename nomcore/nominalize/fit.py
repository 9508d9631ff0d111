"""Putting a noun phrase in its clause's place."""

from collections.abc import Sequence

from nomcore.document import Span
from nomcore.grammar.capitals import recased
from nomcore.grammar.tense import agreed
from nomcore.nominalize.forms import ARTICLES
from nomcore.nominalize.site import Clause, ClauseSite
from nomcore.pieces import Copy, Derive, Pieces, Replacement
from nomcore.sentence import Word

_DISPENSABLE = (*ARTICLES, "also", "already", "then", "there", "any", "place", ",", "to", "be")
# These verbs hedge, or mark a change, which their adjective's noun would not.
_TELLING_COPULAS = ("seem", "appear", "become", "grow")
# "The objection of no patient" is no way to say that no patient objected.
_NEGATIVE = ("no", "none", "nobody", "nothing", "neither", "nor", "few", "little", "only", "not")


def fitted(site: ClauseSite, pieces: Pieces, plural: bool) -> Replacement | None:
    """None where the frame takes no noun phrase, or where this one leaves out part of the meaning."""
    frame = site.frame
    clauses = (site.clause, *(conjunct.clause for conjunct in site.conjuncts))
    if not frame.span or any(lost_words(clause, pieces) or _is_awkward(clause, pieces) for clause in clauses):
        return None
    span, pieces = frame.span, (*frame.lead, *pieces, *frame.close)
    if frame.agreeing and plural and not isinstance(verb := agreed(frame.agreeing, "plural", site.spelling), Copy):
        if site.sentence.child(frame.agreeing, "conj"):
            return None
        between = site.sentence.within(Span(span.end, frame.agreeing.start))
        span, pieces = Span(span.start, frame.agreeing.end), (*pieces, *(Copy(word.span) for word in between), verb)
    return recased(site.sentence, Replacement(span, pieces))


def lost_words(clause: Clause, pieces: Pieces) -> list[Word]:
    """The words that carry meaning and that no piece copies or derives from."""
    left_out = _left_out(clause.words, pieces)
    return [word for word in left_out if not _is_dispensable(clause, word)]


def _left_out(words: Sequence[Word], pieces: Pieces) -> list[Word]:
    kept = [piece.span for piece in pieces if isinstance(piece, Copy | Derive)]
    return [word for word in words if not any(start < word.end and word.start < end for start, end in kept)]


def _is_dispensable(clause: Clause, word: Word) -> bool:
    if word == clause.verb:
        return clause.lemma not in _TELLING_COPULAS
    if word in clause.auxiliaries:
        return word.tag != "MD"
    dummy = word.lower == "it" and clause.lemma in ("rain", "snow")
    return word.lower in _DISPENSABLE or word.pos == "ADP" or word.text.isspace() or dummy


def _is_awkward(clause: Clause, pieces: Pieces) -> bool:
    phrases = [phrase for phrase in (clause.subject, clause.object) if phrase]
    derived = [piece.span for piece in pieces if isinstance(piece, Derive)]
    if any(phrase.words[0].lower in _NEGATIVE and phrase.words[0].span not in derived for phrase in phrases):
        return True
    # A question word, a reflexive or a comparison needs a verb to hang on.
    if any(phrase.words[0].tag.startswith("W") or phrase.head.lower.endswith(("self", "selves")) for phrase in phrases):
        return True
    compared = any(word.lower in ("than", "enough", "too") for word in clause.words)
    return compared and bool(clause.attribute or clause.adverbs)
