"""Putting a noun phrase in its clause's place."""

from nomcore.document import Span
from nomcore.grammar.capitals import recased
from nomcore.grammar.tense import agreed
from nomcore.nominalize.articles import with_article
from nomcore.nominalize.circumstance import ANYONE, only_names_a_thing
from nomcore.nominalize.forms import ARTICLES
from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.obstacles import is_clumsy, resists
from nomcore.nominalize.site import Clause, ClauseSite
from nomcore.pieces import Copy, Derive, Pieces, Replacement
from nomcore.sentence import Word

_DISPENSABLE = (*ARTICLES, "also", "already", "then", "there", "any", "place", ",", "to", "be")
# These verbs hedge, or mark a change, which their adjective's noun would not.
_TELLING_COPULAS = ("seem", "appear", "become", "grow")


def fitted(site: ClauseSite, nominal: Nominal, conjoined: Pieces = ()) -> Replacement | None:
    """None where the frame takes no noun phrase, or where this one would lose meaning or break the grammar."""
    frame, sentence = site.frame, site.sentence
    pieces = (*frame.lead, *with_article(site, nominal), *conjoined, *frame.close)
    clauses = (site.clause, *(conjunct.clause for conjunct in site.conjuncts))
    if not frame.span or is_clumsy(site, nominal):
        return None
    if any(lost_words(clause, pieces) or resists(sentence, clause) for clause in clauses):
        return None
    plural = nominal.head.plural or any(conjunct.joiner.lower == "and" for conjunct in site.conjuncts)
    verb = agreed(frame.agreeing, "plural", site.spelling) if frame.agreeing and plural else None
    if not frame.agreeing or not isinstance(verb, Derive):
        return recased(sentence, Replacement(frame.span, pieces))
    if sentence.child(frame.agreeing, "conj"):
        return None
    between = (Copy(word.span) for word in sentence.within(Span(frame.span.end, verb.span.start)))
    return recased(sentence, Replacement(Span(frame.span.start, verb.span.end), (*pieces, *between, verb)))


def lost_words(clause: Clause, pieces: Pieces) -> list[Word]:
    """The words that carry meaning and that no piece copies or derives from."""
    kept = [piece.span for piece in pieces if isinstance(piece, Copy | Derive)]
    left_out = (word for word in clause.words if not any(span.overlaps(word.span) for span in kept))
    return [word for word in left_out if not _is_dispensable(clause, word)]


def _is_dispensable(clause: Clause, word: Word) -> bool:
    if word == clause.verb:
        return clause.lemma not in _TELLING_COPULAS
    if word in clause.auxiliaries:
        return word.lemma in ("be", "have", "do", "get")
    if clause.attribute and word == clause.attribute.head:
        return only_names_a_thing(clause)
    weather = word.lower == "it" and clause.lemma in ("rain", "snow")
    dummy = weather or (word.lower in ANYONE and only_names_a_thing(clause))
    return word.lower in _DISPENSABLE or word.pos == "ADP" or word.text.isspace() or dummy
