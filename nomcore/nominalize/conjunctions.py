"""The preposition that says before a noun phrase what a conjunction says before a clause."""

from nomcore import lexicon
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
        # Otherwise it draws a contrast, as "whereas" does.
        lasting = any(word.tag == "VBG" for word in (*clause.auxiliaries, clause.verb))
        return kind, "during" if lasting else ""
    if conjunction == "if":
        # "Asked if", "even if", and the unreal "if it had failed".
        unreal = clause.first_verb.lower in ("had", "were")
        if unreal or clause.verb.dep == "ccomp" or previous in ("even", "as", "what"):
            return kind, ""
        return kind, "in the case of" if clause.stative else "in the event of"
    # A state has no moment, and "without" cannot take a second negative.
    timeless = clause.stative or bool(clause.negation)
    if (timeless and (kind == "time" or conjunction in ("unless", "now that"))) or previous in ("as", "just"):
        return kind, ""
    if conjunction == "when":
        personal = clause.subject is not None and _is_person(clause.subject.head)
        return kind, "" if clause.verb.dep in ("relcl", "ccomp", "pcomp") else "on" if personal else "upon"
    return kind, preposition


def _for_as(clause: Clause) -> str:
    """It gives a reason, goes with a change ("as prices rose"), or cites ("as Smith argues")."""
    valency = lexicon.valency(clause.lemma)
    if clause.stative or clause.negation or (clause.object and not clause.passive):
        return "because of"
    if clause.passive:
        return "because of" if clause.object and valency.clausal < 0.1 else ""
    return "with" if valency.clausal < 0.1 else ""


def _in_perfect(sentence: Sentence, verb: Word) -> bool:
    main = next((above for above in sentence.ancestors(verb) if above.tag.startswith("VB")), verb)
    return any(helper.lemma == "have" for helper in sentence.children(main, "aux"))


def _is_person(head: Word) -> bool:
    return head.pos in ("PRON", "PROPN") or lexicon.noun_classes(head.lemma).get("person", 0) > 0.5
