"""A that-clause after a word that also takes a noun phrase: "report that", "evidence that"."""

from nomcore.document import Span
from nomcore.nominalize.site import Clause, Frame
from nomcore.pieces import Insert
from nomcore.sentence import Sentence, Word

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


def complement_frame(sentence: Sentence, governor: Word, span: Span, clause: Clause) -> Frame:
    table = REPORTING_VERBS if governor.pos == "VERB" else _REPORTING_NOUNS
    if governor.lemma not in table:
        return Frame("bare")
    # "It was reported that" has no place for an object, and "the report that we wrote" is a relative clause.
    if sentence.child(governor, "auxpass") or clause.verb.dep == "relcl":
        return Frame("complement")
    return Frame("complement", span, (Insert(table[governor.lemma]),) if table[governor.lemma] else ())
