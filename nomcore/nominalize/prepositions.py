"""The noun's own preposition, from the masked language model: an effect on, a rise in, a visit to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nomcore.grammar.agreement import in_case
from nomcore.grammar.words import word_set
from nomcore.nominalize.forms import copied
from nomcore.nominalize.generate import OPEN_BUT_OF, Nominal
from nomcore.nominalize.head import Head
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import Insert, Slot, render
from nomcore.rank.scorer import BLANK, Scorer

PREPOSITIONS = ("of", "in", "on", "to", "for", "over", "with", "from", "into", "between", "among", "against", "towards")
# What changes in amount follows "in": a rise in prices, but the rise of a dynasty.
CHANGES = word_set(
    """
    change decline decrease deterioration drop fall fluctuation gain improvement increase jump reduction rise shift
    surge variation
    """
)
_RIVALS = 2
_UNLIKELY = -4.5  # a log-probability


def with_prepositions(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> list[Nominal]:
    """Each noun phrase with "of" in its open place, and with the other likely prepositions."""
    scores = _scores(site, nominals, scorer)
    return [filled for nominal in nominals for filled in _filled(nominal, scores.get(id(nominal.head), {}))]


def with_best_preposition(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> list[Nominal]:
    scores = _scores(site, nominals, scorer)
    options = (list(_filled(nominal, scores.get(id(nominal.head), {}))) for nominal in nominals)
    return [max(filled, key=lambda nominal: nominal.preposition_score or 0) for filled in options if filled]


def _scores(site: ClauseSite, nominals: Sequence[Nominal], scorer: Scorer) -> dict[int, dict[str, float]]:
    """One short question for each head, not one for each order of its arguments."""
    heads = {id(n.head): n.head for n in nominals if n.head.kind != "gerund" and _slot_of(n)}
    questions = [_question(site, head) for head in heads.values()]
    answers = scorer.fill(questions, PREPOSITIONS) if questions else []
    return {key: blanks[0] for key, blanks in zip(heads, answers, strict=True)}


def _question(site: ClauseSite, head: Head) -> str:
    text = site.sentence.text
    phrase = head.object or head.subject
    assert phrase
    # With its subject in front, a noun cannot take it after "of": "their effect on", not "the effect of".
    opening = "Their" if head.object and head.subject else "The"
    return f"{opening} {render(head.pieces, text)} {BLANK} {_gist(phrase, text).replace(BLANK, '')}."


def _gist(phrase: Phrase, text: str) -> str:
    words = phrase.words if len(phrase.words) <= 5 else (*phrase.front, phrase.head)
    return render(in_case(copied(words), "object", text), text)


def _slot_of(nominal: Nominal) -> Slot | None:
    return next((piece for piece in nominal.pieces if isinstance(piece, Slot)), None)


def _filled(nominal: Nominal, scores: dict[str, float]) -> Iterator[Nominal]:
    if not (slot := _slot_of(nominal)):
        yield nominal
        return
    rivals = sorted((word for word in scores if word != "of" and scores[word] > _UNLIKELY), key=lambda w: -scores[w])
    # The masked model may read "the fall" as a season.
    if scores and nominal.head.noun in CHANGES and "in" not in rivals[:_RIVALS]:
        rivals.insert(0, "in")
    role = "O" if nominal.head.object else "S"
    for word in ["of"] * (slot != OPEN_BUT_OF) + rivals[:_RIVALS]:
        yield replace(
            nominal,
            pieces=tuple(Insert(word) if piece is slot else piece for piece in nominal.pieces),
            links=(*nominal.links, f"{role} open {word}"),
            preposition_score=scores.get(word, 0.0),
        )
