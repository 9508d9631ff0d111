"""The preposition that says before a noun phrase what a conjunction says before a clause."""

from nomcore import lexicon
from nomcore.nominalize.forms import is_person
from nomcore.nominalize.site import Clause, FrameKind
from nomcore.sentence import Sentence, Word

# An empty preposition depends on the clause.
CONJUNCTIONS: dict[str, tuple[FrameKind, str]] = {
    "because": ("cause", "because of"),
    "given that": ("cause", "given"),
    "considering that": ("cause", "considering"),
    "now that": ("cause", "after"),
    "on the grounds that": ("cause", "on the grounds of"),
    "since": ("cause", ""),
    "as": ("cause", ""),
    "although": ("concession", "despite"),
    "though": ("concession", "despite"),
    "even though": ("concession", "despite"),
    "after": ("time", "after"),
    "before": ("time", "before"),
    "until": ("time", "until"),
    "once": ("time", "after"),
    "as soon as": ("time", "immediately after"),
    "by the time": ("time", "by the time of"),
    "when": ("time", ""),
    "while": ("time", ""),
    "whilst": ("time", ""),
    "if": ("condition", ""),
    "in case": ("condition", "in case of"),
    "in the event that": ("condition", "in the event of"),
    "provided that": ("condition", "subject to"),
    "on condition that": ("condition", "on condition of"),
    "unless": ("condition", "without"),
}
_ASKING_VERBS = frozenset(
    "ask assess check decide determine examine investigate judge know see test verify wonder".split()  # noqa: SIM905
)
_SPANS_OF_TIME = ("ever", "time", "years", "months", "weeks", "days", "decades", "hours", "centuries", "anniversary")


def preposition_for(sentence: Sentence, conjunction: str, first: Word, clause: Clause) -> tuple[FrameKind, str]:
    """An empty preposition where none keeps the meaning. `first` is the conjunction's first word."""
    kind, preposition = CONJUNCTIONS[conjunction]
    previous = sentence.lower_at(first.i - 1)
    if conjunction == "since":
        temporal = clause.past and (previous in _SPANS_OF_TIME or _in_perfect(sentence, clause.verb))
        return ("time", "since") if temporal and not clause.stative else (kind, "because of")
    if conjunction == "as":
        return kind, _for_as(clause) if previous in ("", ",") else ""
    if conjunction in ("while", "whilst"):
        # Of one and the same thing it concedes; of two it draws a contrast, as "whereas" does.
        if not first.i and clause.attribute and not clause.past and _is_taken_up(sentence, clause):
            return "concession", "despite"
        lasting = any(word.tag == "VBG" for word in (*clause.auxiliaries, clause.verb))
        return kind, "during" if lasting else ""
    if conjunction in ("if", "when") and not is_adverbial(sentence, first, clause):
        return kind, ""
    if conjunction == "if":
        unreal = clause.first_verb.lower in ("had", "were")
        return kind, "" if unreal else "in the case of" if clause.stative else "in the event of"
    # A state has no moment, and "without" cannot take a second negative.
    timeless = clause.stative or bool(clause.negation)
    if (timeless and (kind == "time" or conjunction in ("unless", "now that"))) or previous in ("as", "just"):
        return kind, ""
    if conjunction == "now that" and previous not in ("", ","):
        return kind, ""
    if conjunction == "when":
        personal = clause.topic is not None and is_person(clause.topic.head)
        return kind, "on" if personal else "upon"
    return kind, preposition


def is_adverbial(sentence: Sentence, conjunction: Word, clause: Clause) -> bool:
    """Not so in "asked if", "even if", "if only", "this is when" or "the year when"."""
    previous = sentence[conjunction.i - 1].lemma if conjunction.i else ""
    governed = clause.verb.dep in ("relcl", "ccomp", "pcomp") and previous not in ("", ",")
    bound = previous in _ASKING_VERBS or previous in ("even", "as", "what", "be", "and", "or", "/")
    return not (governed or bound or clause.words[0].lower == "only")


def _for_as(clause: Clause) -> str:
    """It gives a reason, goes with a change ("as prices rose"), or cites ("as Smith argues")."""
    if clause.stative or clause.negation:
        return "because of"
    if clause.passive or lexicon.valency(clause.lemma).clausal > 0.3 or not clause.subject:
        return ""
    if clause.object or clause.first_verb.lemma == "have":
        return "" if is_person(clause.subject.head) and clause.subject.head.lower != "it" else "because of"
    return "" if clause.subject.head.pos != "NOUN" or is_person(clause.subject.head) else "with"


def _is_taken_up(sentence: Sentence, clause: Clause) -> bool:
    """Whether one clause's subject is a pronoun, which then stands for the other's."""
    subjects = {clause.words[0].lower, sentence.lower_at(clause.words[-1].i + 2)}
    return len(subjects & {"it", "they"}) == 1 and not any(
        oblique.phrase.words[0].tag == "TO" for oblique in clause.obliques
    )


def _in_perfect(sentence: Sentence, verb: Word) -> bool:
    main = next((above for above in sentence.ancestors(verb) if above.tag.startswith("VB")), verb)
    return any(helper.lemma == "have" for helper in sentence.children(main, "aux"))
