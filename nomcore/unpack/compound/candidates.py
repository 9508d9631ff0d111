"""The candidate paraphrases of the first paper's Table 3, as recipes that `wording` turns into words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nomcore import lexicon
from nomcore.grammar.inflection import singular
from nomcore.site import Label
from nomcore.unpack.compound.noun_forms import NounForm, noun_forms
from nomcore.unpack.compound.parts import Compound

# A word that is left to the masked language model.
OPEN = "?"

LABELS: dict[str, Label] = {
    **dict.fromkeys(["MVO", "OVM", "VMO", "VOM", "MOV"], "noun"),
    **dict.fromkeys(["VOB", "BVO", "OVB", "OBV"], "adverb"),
    # The phrase itself, M as a predicate, and the noun after a light verb without and with O as its subject.
    **dict.fromkeys(["MNO", "NOM", "vMNO", "OvMN"], "nil"),
}
NIL = "MNO"
OBLIQUE_OVM = "OVpM"
# The paper counts these as one order.
SAME_ORDER = {"BVO": "VOB", "OBV": "OVB"}

_MAX_GOVERNED = 2


@dataclass(frozen=True, slots=True)
class Candidate:
    order: str
    verb: str = ""
    noun: NounForm | None = None  # M, where it becomes a noun
    link: str = ""  # the verb's own preposition, before its object
    preposition: str = ""  # before M as an oblique, or before O where it follows M
    passive: bool = False
    # The default policy's first estimates: of its frame, and of its wording given the frame.
    frame_probability: float = 1.0
    wording_probability: float = 1.0

    @property
    def label(self) -> Label:
        return LABELS[self.order]

    @property
    def frame(self) -> str:
        """The order, which leaves open whether the M of OVM is an object or an oblique."""
        return OBLIQUE_OVM if self.order == "OVM" and self.preposition else self.order

    @property
    def gist(self) -> tuple[str, ...]:
        """Equal for candidates that differ only in voice, number, article or the adverb's place."""
        noun = singular(self.noun.lemma.lower()) if self.noun else ""
        return SAME_ORDER.get(self.order, self.order), self.verb, noun, self.link, self.preposition

    @property
    def prior(self) -> float:
        return self.frame_probability * self.wording_probability


def pool(compound: Compound) -> list[Candidate]:
    """Without an O, the orders are those that do not need it as the subject."""
    active = [candidate for verb in compound.verbs for candidate in _clauses(compound, verb)]
    passive = [replace(candidate, passive=True) for candidate in active if _has_passive(compound, candidate)]
    return [*active, *passive, *_nil(compound)]


def _clauses(compound: Compound, verb: str) -> Iterator[Candidate]:
    governed = lexicon.valency(verb).prepositions[:_MAX_GOVERNED]
    own = [] if compound.preposition in ("", "of", "by") else [compound.preposition]
    # After "by", O is the agent.
    links = [] if compound.preposition == "by" else [*dict.fromkeys(["", *own, *governed])]
    links = links if compound.complements else [""]
    after_m = [*dict.fromkeys(["of", *own, "in"])] if compound.complements else [""]
    if compound.object_is_date:
        links = after_m = ["in"]
    o_can_be_subject = bool(compound.complements) and not compound.has_agent and not compound.object_is_date

    for noun in (noun_forms(word, compound)[0] for word in compound.nouns):
        if noun.lemma == "self" and compound.complements:
            yield from [Candidate("OVM", verb, noun)] if o_can_be_subject else []
            continue
        if o_can_be_subject:
            yield Candidate("OVM", verb, noun)
            yield Candidate("OVM", verb, noun, preposition=OPEN)
            yield Candidate("MOV", verb, noun, preposition="from" if own == ["from"] else "of")
        for link in links:
            if not compound.has_agent:
                yield Candidate("MVO", verb, noun, link)
            yield Candidate("VOM", verb, noun, link, OPEN)
        for link in ["", *governed] if links else []:
            yield from (Candidate("VMO", verb, noun, link, preposition) for preposition in after_m)
    if compound.adverb:
        yield from (Candidate(order, verb, link=link) for order in ("VOB", "BVO") for link in links)
        yield from (Candidate(order, verb) for order in ("OVB", "OBV") if o_can_be_subject)


def _has_passive(compound: Compound, candidate: Candidate) -> bool:
    if candidate.link or not compound.complements:
        return False
    return candidate.order in ("MVO", "VOM", "VOB") or (candidate.order == "OVM" and not candidate.preposition)


def _nil(compound: Compound) -> Iterator[Candidate]:
    yield Candidate(NIL)
    yield Candidate("vMNO", OPEN)
    if compound.complements:
        yield Candidate("OvMN", OPEN)
    if compound.is_adjective:
        yield Candidate("NOM")
