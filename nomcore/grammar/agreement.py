"""Number, person and the case of pronouns."""

from typing import Literal

from nomcore import lexicon
from nomcore.grammar import inflection
from nomcore.grammar.tense import Person
from nomcore.pieces import Copy, Derive, Pieces, render
from nomcore.sentence import Sentence, Word

# Subject, object and possessive forms.
_PRONOUNS = [
    ("I", "me", "my"),
    ("we", "us", "our"),
    ("you", "you", "your"),
    ("he", "him", "his"),
    ("she", "her", "her"),
    ("it", "it", "its"),
    ("they", "them", "their"),
]
_FORMS = {form.lower(): forms for forms in _PRONOUNS for form in forms}
_PLURAL_WORDS = frozenset(["we", "us", "our", "you", "your", "they", "them", "their", "these", "those", "both"])
_PLURAL_QUANTIFIERS = frozenset(["many", "several", "few", "two", "three"])
# "Most of the samples" and "a number of samples" agree with "samples".
_PARTITIVES = frozenset(["all", "most", "some", "any", "half", "%", "percent", "majority", "rest", "lot"])


def is_plural(sentence: Sentence, head: Word) -> bool:
    conjunction = sentence.child(head, "cc")
    if conjunction and conjunction.lower == "and":
        return True
    if any(word.lower == "both" for word in sentence.children(head, "det", "preconj")):
        return True
    counted = head.lower == "number" and any(word.lower == "a" for word in sentence.children(head, "det"))
    if (head.lower in _PARTITIVES or counted) and sentence.lower_at(head.i + 1) == "of":
        whole = sentence.child(sentence[head.i + 1], "pobj")
        return bool(whole) and is_plural(sentence, whole or head)
    if head.lower.endswith("ics") and not sentence.children(head, "det"):
        return False
    return head.tag in ("NNS", "NNPS") or head.lower in _PLURAL_WORDS | _PLURAL_QUANTIFIERS


def person_of(pieces: Pieces, plural: bool, text: str) -> Person:
    if render(pieces, text).lower() in ("i", "me", "my"):
        return "first"
    return "plural" if plural else "singular"


def in_case(pieces: Pieces, case: Literal["subject", "object"], text: str) -> Pieces:
    """A pronoun in the case that its new place needs; any other phrase as it is."""
    word = render(pieces, text)
    forms = _FORMS.get(word.lower())
    # "US" and "IT" are no pronouns.
    if not forms or not isinstance(pieces[0], Copy | Derive) or (word.isupper() and word != "I"):
        return pieces
    return (Derive(pieces[0].span, forms[case == "object"]),)


def is_countable(noun: str) -> bool:
    """Whether its plural is in common use. "Data" is already one."""
    return (
        inflection.singular(noun) == noun and lexicon.frequency(inflection.plural(noun)) > lexicon.frequency(noun) - 1
    )
