"""The pool of noun phrases for a clause: every head, with its arguments in every order (the paper's Table 2)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from nomcore.grammar.agreement import in_case
from nomcore.nominalize.forms import Overlay, copied, manner_adjective
from nomcore.nominalize.head import Head
from nomcore.nominalize.heads import heads
from nomcore.nominalize.modifiers import AFTER, Placement, placements, possessive_of
from nomcore.nominalize.negation import with_polarity
from nomcore.nominalize.parts import oblique_of, segments
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import Insert, Pieces, Slot, render

_SUFFIXES = {"genitive": "s", "adjective": "a", "noun": "", "after": ""}
# A preposition that a compound can leave unsaid, unlike "against" or "before".
_WEAK_PREPOSITIONS = frozenset(
    "of in for at on by with through throughout to across during within as about into from".split()  # noqa: SIM905
)
_PLACED_AFTER = frozenset(
    "abroad here there overnight today yesterday elsewhere together locally worldwide alone overall".split()  # noqa: SIM905
)
OPEN = Slot("preposition", "of")
# An open preposition, where "of" has been used already.
OPEN_BUT_OF = Slot("preposition", "on")


@dataclass(frozen=True)
class Argument:
    role: str  # S, O1, O2...
    phrase: Phrase
    preposition: Pieces | None  # None for a subject or direct object, which must be given one
    placement: Placement = AFTER


@dataclass(frozen=True, kw_only=True)
class Nominal:
    """A noun phrase, without the article that it may need."""

    pieces: Pieces
    head: Head
    arguments: tuple[Argument, ...]  # in their order in the phrase
    links: tuple[str, ...] = ()  # the prepositions given to the subject and object, as "S by"
    split: bool = False
    preposition_score: float | None = None  # the log-probability of the word in its slot
    fluency: float = 0.0  # its log-probability in the sentence, less the clause's

    @property
    def order(self) -> str:
        """As the paper's data spell it: "SsNO1" is the subject as a genitive, the noun, and the first object."""
        labels = [(a.placement.form == "after", a.role + _SUFFIXES[a.placement.form]) for a in self.arguments]
        before, after = ("".join(label for side, label in labels if side == wanted) for wanted in (False, True))
        return before + self.head.letter + after

    @property
    def determined(self) -> bool:
        return self.head.determiner is not None or any(a.placement.form == "genitive" for a in self.arguments)


def pool(site: ClauseSite, overlay: Overlay = Overlay()) -> list[Nominal]:  # noqa: B008 - frozen
    found: dict[tuple[str, bool], Nominal] = {}
    for head in with_polarity(site, list(heads(site, overlay))):
        for split in (False, True):
            for nominal in _arrangements(site, head, _arguments(site, head, split), overlay):
                key = render(nominal.pieces, site.sentence.text), any(isinstance(p, Slot) for p in nominal.pieces)
                found.setdefault(key, replace(nominal, split=split))
    return list(found.values())


def _arguments(site: ClauseSite, head: Head, split: bool) -> list[Argument]:
    """With `split`, the object's own prepositional phrases move apart from it: "the diet | of the patient"."""
    object_, obliques = head.object, head.obliques
    if split and object_ and object_.back and object_.back[0].pos == "ADP":
        obliques = (*map(oblique_of, segments(site.sentence, object_.back)), *obliques)
        object_ = Phrase((*object_.front, object_.head), object_.head)
    objects = [(object_, None)] if object_ else []
    numbered = enumerate([*objects, *((o.phrase, o.preposition) for o in obliques)], 1 + (head.letter == "O1"))
    subject = [Argument("S", head.subject, None)] if head.subject else []
    return subject + [Argument(f"O{number}", phrase, preposition) for number, (phrase, preposition) in numbered]


def _arrangements(site: ClauseSite, head: Head, arguments: list[Argument], overlay: Overlay) -> Iterator[Nominal]:
    text = site.sentence.text
    adjectives = [manner_adjective(adverb) for adverb in head.adverbs if adverb.head.lower not in _PLACED_AFTER]
    manner = tuple(piece for adjective in adjectives for piece in adjective or ())
    places = tuple(p for adverb in head.adverbs if adverb.head.lower in _PLACED_AFTER for p in copied(adverb.words))
    for placed in product(*(_options(argument, head, text, overlay) for argument in arguments)):
        genitives = [a for a in placed if a.placement.form == "genitive"]
        compounds = [a for a in placed if a.placement.form in ("noun", "adjective")]
        roles = [a.role for a in (*genitives, *compounds)]
        if len(genitives) > 1 or len(roles) > 1 + ("S" in roles):
            continue
        compounds.sort(key=lambda argument: argument.placement.form == "noun")
        owner = genitives[0].placement.pieces if genitives else head.determiner or ()
        front = (*owner, *manner, *(piece for a in compounds for piece in a.placement.pieces), *head.pieces)
        for linked in _postmodifiers(head, [a for a in placed if a.placement is AFTER]):
            back = [piece for a, link in linked for piece in (*link, *in_case(copied(a.phrase.words), "object", text))]
            yield Nominal(
                pieces=(*front, *back, *places, *head.tail),
                head=head,
                arguments=(*genitives, *compounds, *(argument for argument, _ in linked)),
                links=tuple(f"{a.role} {link[0].text}" for a, link in linked if link and isinstance(link[0], Insert)),
            )


def _options(argument: Argument, head: Head, text: str, overlay: Overlay) -> list[Argument]:
    extra = dict(zip(("S", "O1", "O2"), (overlay.subject_adjectives, *overlay.object_adjectives), strict=True))
    before = list(placements(argument.phrase, text, extra[argument.role])) if argument.role in extra else []
    if argument.preposition is not None:
        weak = render(argument.preposition, text).lower() in _WEAK_PREPOSITIONS
        before = [placement for placement in before if weak and placement.form != "genitive"]
    elif argument.role != "S" and head.subject:
        before = [placement for placement in before if placement.form != "genitive"]
    if head.determiner:
        before = [placement for placement in before if placement.form != "genitive"]
    if head.kind in ("lack", "infinitive", "nature", "adjective", "participle"):
        before = [placement for placement in before if placement.form == "genitive"]
    after = [] if argument.role == "S" and possessive_of(argument.phrase) else [AFTER]
    return [replace(argument, placement=placement) for placement in (*after, *before)]


def _postmodifiers(head: Head, arguments: list[Argument]) -> Iterator[list[tuple[Argument, Pieces]]]:
    """Each order of what follows the head, with the preposition before each part."""
    subject = next((a for a in arguments if a.role == "S"), None)
    object_ = next((a for a in arguments if a.role != "S" and a.preposition is None), None)
    rest = [(a, a.preposition) for a in arguments if a.preposition is not None]
    by, of = (Insert("by"),), (Insert("of"),)
    agentive = head.kind in ("verb", "gerund", "non", "lack") or bool(head.evidence.get("support verb acts"))
    if subject and object_:
        yield [(object_, (OPEN,)), (subject, by), *rest]
        yield [(subject, of), (object_, (OPEN_BUT_OF,)), *rest]
        yield [(subject, by), (object_, (OPEN,)), *rest]
        if rest and rest[0][1]:
            yield [(object_, (OPEN,)), rest[0], (subject, by), *rest[1:]]
    elif subject:
        yield [(subject, of if head.object else (OPEN,)), *rest]
        if agentive:
            yield [(subject, by), *rest]
        if agentive and rest and rest[0][1]:
            yield [rest[0], (subject, by), *rest[1:]]
    else:
        yield [(object_, (OPEN,)), *rest] if object_ else rest
