"""The forms that a clause's words can take in a noun phrase."""

from dataclasses import dataclass

from nomcore import lexicon
from nomcore.document import ATOM_TEXT
from nomcore.nominalize.parts import verb_lemma
from nomcore.nominalize.site import Phrase, Words, span_of
from nomcore.pieces import Copy, Derive, Pieces
from nomcore.sentence import Word

ARTICLES = ("a", "an", "the")
_MOST_NOUNS = 3
_CHANCE = 0.15  # below this, a noun only looks like the verb
_IRREGULAR_MANNER = {
    "well": "good",
    "often": "frequent",
    "always": "constant",
    "sometimes": "occasional",
    "seldom": "rare",
    "still": "continued",
    "soon": "early",
    "very": "great",
    "more": "greater",
    "less": "lower",
    "most": "greatest",
    **{word: word for word in ("fast", "faster", "first", "further", "early", "earlier", "late", "later", "better")},
    **{word: word for word in ("daily", "weekly", "monthly", "yearly", "outright")},
}
# Their adjectives mean something else: "hardly moved" is no "hard movement".
_NOT_MANNER = frozenset(
    "hardly scarcely barely largely mainly mostly chiefly only merely simply lately shortly really fairly".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Overlay:
    """Word forms to try besides the lexicon's: the paper's Gold setting supplies the right ones."""

    nouns: tuple[str, ...] = ()
    qualities: tuple[str, ...] = ()
    subject_adjectives: tuple[str, ...] = ()
    object_adjectives: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())


def event_nouns(verb: str, particle: Word | None = None) -> list[str]:
    if not particle:
        return [noun for noun in lexicon.nouns_of(verb) if lexicon.relatedness(noun, verb) > _CHANCE][:_MOST_NOUNS]
    closed = verb + particle.lower
    return [*lexicon.nouns_of(f"{verb} {particle.lower}")[:1], *([closed] if lexicon.noun_classes(closed) else [])]


def quality_nouns(adjective: Word) -> list[str]:
    if adjective.lower.endswith("ed") and (nouns := lexicon.nouns_of(verb_lemma(adjective))):
        return [*nouns[:1], *lexicon.qualities_of(adjective.lower)[:1]]
    # WordNet also links an adjective to its opposite's noun: "dependent" to "independence".
    stem = adjective.lemma[:4]
    return [noun for noun in lexicon.qualities_of(adjective.lemma) if not noun[2:].startswith(stem)][:2]


def manner_adjective(adverb: Phrase) -> Pieces | None:
    """The adverb "very rapidly" gives "very rapid", and "slowly and steadily" gives "slow and steady"."""
    pieces: Pieces = ()
    for word, following in zip(adverb.words, (*adverb.words[1:], None), strict=True):
        if word.pos == "CCONJ" or (following and following.pos != "CCONJ"):
            pieces += copied((word,))
        elif adjective := _adjective_of(word.lower):
            pieces += (Derive(word.span, adjective),)
        else:
            return None
    return pieces


def _adjective_of(adverb: str) -> str | None:
    if adverb in _IRREGULAR_MANNER:
        return _IRREGULAR_MANNER[adverb]
    regular = adverb.endswith("ly") and adverb not in _NOT_MANNER
    return next((word for word in lexicon.adjectives_of_adverb(adverb) if regular and word != adverb), None)


def copied(words: Words) -> Pieces:
    """The words as they stand, but for the capital that only begins the sentence."""
    if not words:
        return ()
    first = words[0]
    if first.i or is_name(first) or first.text == first.lower:
        return (Copy(span_of(words)),)
    return (Derive(first.span, first.lower), *copied(words[1:]))


def is_name(word: Word) -> bool:
    if word.text in ("I", ATOM_TEXT) or word.text[1:] != word.lower[1:]:
        return True
    if word.i:
        return word.text != word.lower
    # Taggers miss "Italian" and "Catholics" at the start of a sentence.
    demonym = any(noun[0].isupper() for noun in lexicon.pertainyms_of(word.lemma)[:1])
    return word.pos == "PROPN" or demonym


def is_person(head: Word) -> bool:
    return head.pos in ("PRON", "PROPN") or lexicon.noun_classes(head.lemma).get("person", 0) > 0.5
