"""The number and article of a modifier that becomes a noun phrase, where it had neither."""

from typing import NamedTuple

from nomcore import lexicon
from nomcore.grammar.inflection import plural, singular
from nomcore.lexicon import class_share
from nomcore.unpack.compound.parts import Compound

# In Zipf units: a noun whose plural is this much rarer than its singular is seldom counted.
_MASS_GAP = 1.1
_PLURAL_IN_SENSE = frozenset(["police", "people", "cattle", "clergy", "staff", "media", "data"])


class NounForm(NamedTuple):
    lemma: str  # as `Compound.nouns` has it
    text: str
    article: str = ""
    plural: bool = False


def noun_forms(noun: str, compound: Compound) -> list[NounForm]:
    """The likeliest forms, best first, for the language model to choose between."""
    last = noun.split()[-1].lower()
    if noun == "self":
        return [NounForm(noun, "themselves" if compound.complements and compound.object_is_plural else "itself")]
    is_plural = last in _PLURAL_IN_SENSE or (singular(last) != last and not last.endswith("ics"))
    bare, definite = NounForm(noun, noun, "", is_plural), NounForm(noun, noun, "the", is_plural)
    if is_plural or not last.isalpha():
        return [bare, definite]
    several = NounForm(noun, noun[: -len(last)] + _plural_like(noun.split()[-1]), "", plural=True)
    gap = lexicon.frequency(last) - lexicon.frequency(several.text.split()[-1])
    if noun[0].isupper():
        names_people = class_share(last, "person") > 0.5 and 0 < gap < 2 and compound.is_adjective
        return [several, several._replace(article="the")] if names_people else [bare, definite]
    if gap > _MASS_GAP or several.text == noun:
        return [definite, bare] if class_share(last, "group", "location", "object") > 0.5 else [bare, definite]
    if gap < 0.3 or class_share(last, "person", "animal") > 0.5:
        return [several, definite]
    if class_share(last, "act", "cognition", "communication", "state", "attribute", "process", "substance") > 0.5:
        return [bare, definite, several]
    return [definite, several, bare]


def _plural_like(word: str) -> str:
    inflected = plural(word.lower())
    return word[0] + inflected[1:]
