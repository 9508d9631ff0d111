"""Word forms, from lemminflect."""

import re
from functools import lru_cache

from nomcore.options import Spelling

_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![mnd])|unidi|unimo|u[bst][aeiu]|ur[aei]|eu|ewe|one\b|once)[aeiou]|hour|hono|honest|heir)"
    r"|[FHLMNRSX](?![a-z])|8|1[18](?!\d)"
)
# An unstressed final l, which British spelling doubles: "modelled", but "controlled" everywhere.
_UNSTRESSED_L = re.compile(
    r"(?<![aeiou])(?<!comp)(?<!exp)(?<!prop)(?<!rep)(?<!disp)(?<!exc)(?<!reb)[eai]l$|[uq]uel$|qual$"
)


@lru_cache(maxsize=8192)
def inflect(lemma: str, tag: str, spelling: Spelling = "american") -> str:
    """The form of a lemma for a Penn tag. Only the first word of a phrasal verb changes."""
    from lemminflect import getAllInflections, getAllInflectionsOOV

    word, space, rest = lemma.partition(" ")
    if tag in ("VB", "VBP", "NN"):
        return lemma
    if tag in ("VBD", "VBN", "VBG") and _UNSTRESSED_L.search(word):
        return word + "l" * (spelling == "british") + ("ing" if tag == "VBG" else "ed") + space + rest
    pos = "VERB" if tag.startswith("V") else "NOUN"
    known = getAllInflections(word, pos)
    # The table leaves out a participle that is the same as the past tense.
    forms = known.get(tag) or (known.get("VBD") if tag == "VBN" else None)
    forms = forms or getAllInflectionsOOV(word, pos).get(tag, (word,))
    return str(forms[0]) + space + rest


@lru_cache(maxsize=65536)
def singular(noun: str) -> str:
    from lemminflect import getAllLemmas, getAllLemmasOOV

    lemmas = getAllLemmas(noun, "NOUN").get("NOUN")
    if not lemmas and noun.endswith("s") and not noun.endswith(("ss", "is", "us")):
        lemmas = getAllLemmasOOV(noun, "NOUN").get("NOUN")
    return str(lemmas[0]) if lemmas else noun


@lru_cache(maxsize=65536)
def verb_lemma(word: str) -> str:
    """The base form, if the word can be a verb; else the word."""
    from lemminflect import getAllLemmas

    return str(getAllLemmas(word, "VERB").get("VERB", (word,))[0])


def plural(noun: str) -> str:
    first, space, last = noun.rpartition(" ")
    return first + space + inflect(last, "NNS")


def indefinite_article(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"


def genitive(text: str, plural: bool) -> str:
    """The ending that makes a noun phrase a genitive."""
    return "'" if plural and text.endswith("s") else "'s"
