"""The forms that an argument can take before the head noun: genitive, noun or adjective (the paper's Table 3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from nomcore import lexicon
from nomcore.document import ATOM_TEXT
from nomcore.grammar.inflection import genitive, singular
from nomcore.nominalize.forms import ARTICLES, copied, is_name
from nomcore.nominalize.site import Phrase, span_of
from nomcore.pieces import Derive, Insert, Pieces

Form = Literal["genitive", "noun", "adjective", "after"]

_POSSESSIVES = {"i": "my", "we": "our", "you": "your", "he": "his", "she": "her", "it": "its", "they": "their"}
_POSSESSIVES |= {"me": "my", "us": "our", "him": "his", "her": "her", "them": "their", "one": "one's"}
_QUANTIFIERS = ("many", "several", "few", "most", "more", "other", "such", "same")
_LONGEST_GENITIVE = 5
_LONGEST_COMPOUND = 3


@dataclass(frozen=True)
class Placement:
    form: Form
    pieces: Pieces = ()
    evidence: dict[str, float] = field(default_factory=dict)


AFTER = Placement("after")


def possessive_of(phrase: Phrase) -> str | None:
    """None for anything but a personal pronoun. "US" and "IT" are none."""
    word = phrase.head
    personal = len(phrase.words) == 1 and (word.text == "I" or not word.text.isupper())
    return _POSSESSIVES.get(word.lower) if personal else None


def placements(phrase: Phrase, text: str, adjectives: Sequence[str] = ()) -> Iterator[Placement]:
    """Every place before the head. `adjectives` are tried besides the lexicon's."""
    if possessive := possessive_of(phrase):
        yield Placement("genitive", (Derive(phrase.span, possessive),))
        return
    for adjective in adjectives:
        yield Placement("adjective", (Derive(phrase.head.span, adjective),))
    last = phrase.words[-1]
    # An ending or a noun after a formula or citation is clumsy, and may break its markup.
    if phrase.back or last.pos not in ("NOUN", "PROPN", "NUM") or ATOM_TEXT in phrase.span.of(text):
        return
    if len(phrase.words) <= _LONGEST_GENITIVE and last.pos != "NUM":
        ending = genitive(last.text, last.tag in ("NNS", "NNPS"))
        yield Placement(
            "genitive", (*copied(phrase.words), Insert(ending.replace("'", "’") if "’" in text else ending))
        )
    bare = phrase.words[phrase.words[0].lower in ARTICLES and len(phrase.words) > 1 :]
    plain = all(word.pos in ("NOUN", "PROPN", "ADJ") and word.lower not in _QUANTIFIERS for word in bare[:-1])
    if not plain or len(bare) > _LONGEST_COMPOUND or (last.pos == "NUM" and not _is_year(last.text)):
        return
    stem = singular(last.lower) if last.tag in ("NNS", "NNPS") else last.lower
    if stem == last.lower:
        yield Placement("noun", copied(bare))
    else:
        cased = last.text[0] + stem[1:] if is_name(last) else stem
        yield Placement("noun", (*copied(bare[:-1]), Derive(last.span, cased)))
    name = " ".join([*(word.lower for word in bare[:-1]), stem])
    for rank, adjective in enumerate(_adjectives(name) or _adjectives(last.lemma) * (len(bare) == 1)):
        evidence = {
            "adjective rank": rank,
            "adjective frequency": lexicon.frequency(adjective) - 4,
            "adjective against noun": lexicon.frequency(adjective) - lexicon.frequency(stem),
        }
        yield Placement("adjective", (Derive(span_of(bare), adjective),), evidence)


def _adjectives(noun: str) -> list[str]:
    """The first, and one more of the same stem: "medical" and "medicinal", but not "Russian" and "Soviet"."""
    found = [word for word in lexicon.relational_adjectives_of(noun) if "-" not in word]
    return found[:1] + [word for word in found[1:] if word[:4].lower() == noun[:4]][:1]


def _is_year(text: str) -> bool:
    return len(text) == 4 and text.isdigit() and text[:2] in ("15", "16", "17", "18", "19", "20")
