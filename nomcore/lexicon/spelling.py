"""British and American spellings of one word. The other tables are kept in American spelling."""

import re
from functools import lru_cache

from nomcore.lexicon.tables import table
from nomcore.options import Spelling

_ENDING = r"(?=(?:e[sd]?|ers?|ing|able|ation(?:s|al)?)$)"
# The stem has the shape that takes -ize, which "exercise", "comprise" and "otherwise" do not have.
_STEM = r"^([a-z-]{2,}(?:al|an|ar|er|or|ic|il|in|it|et|at|on|en|ym|im|om|iv|id))"
_COINED = {"american": re.compile(f"{_STEM}is{_ENDING}"), "british": re.compile(f"{_STEM}iz{_ENDING}")}
# British English tells these verbs from their nouns by the spelling.
_VERB_IN_SE = re.compile(r"^(practi|licen)[cs](?=e[sd]?$|ing$)")


def respell(word: str, spelling: Spelling, *, verb: bool = False) -> str:
    """The word, inflected or not, in that spelling. `verb` settles British "practise" against "practice"."""
    lower = word.lower()
    if verb and spelling == "british" and _VERB_IN_SE.match(lower):
        changed = _VERB_IN_SE.sub(r"\1s", lower)
    elif spelling == "american" and lower.startswith("practis"):
        changed = _VERB_IN_SE.sub(r"\1c", lower)
    else:
        changed = "-".join(_respell_part(part, spelling) for part in lower.split("-"))
    if changed == lower:
        return word
    return changed.upper() if word.isupper() else word[0] + changed[1:]


@lru_cache(maxsize=65536)
def spelling_of(word: str) -> Spelling | None:
    """None for a word that both spellings share."""
    if respell(word, "american") != word:
        return "british"
    return "american" if respell(word, "british") != word else None


@lru_cache(maxsize=8192)
def key_of(word: str) -> str:
    """The form under which the tables list a word or phrase."""
    return " ".join(respell(part, "american") for part in word.lower().split())


def _respell_part(word: str, spelling: Spelling) -> str:
    if listed := table(f"to_{spelling}").get(word):
        return listed
    if word in table("frequency"):
        return word
    return _COINED[spelling].sub(r"\1iz" if spelling == "american" else r"\1is", word)
