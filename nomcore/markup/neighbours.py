"""Telling from its neighbours what part a piece of markup plays in its sentence.

`tail` is the last few words of prose before it, and `following` the first character after it that is no space.
"""

import re

_WANTS_NOUN = re.compile(
    r"\($|(?:[,;:]|\b(?:of|in|by|from|to|with|on|at|for|as|than|like|unlike|after|and|or|but|that|while|whereas"
    r"|although|because|since|see|also|following|e\.g\.|i\.e\.|cf\.|refs?\.)) $",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"""(?<!\bal)[.!?]["')\]]* ?$""")
_DISPLAY_WITH_STOP = re.compile(r"\.(?:\s|\\[a-z]+\{[^{}]*\}|\\nonumber|\\[\]\\,]|[$}])*$")


def is_between_sentences(tail: str) -> bool:
    return not tail or bool(_SENTENCE_END.search(tail))


def citation_is_noun(tail: str, following: str) -> bool:
    """Only where the sentence needs one: "as in [4]", "[4] shows"."""
    opens_sentence = is_between_sentences(tail) and tail[-1:] in ("", " ") and following.islower()
    return opens_sentence or bool(_WANTS_NOUN.search(tail))


def unknown_is_noun(tail: str, before: str, has_arguments: bool, following: str) -> bool:
    """Unless it stands between sentences, or clings to the character `before` it as a note does."""
    stands_apart = is_between_sentences(tail) and not following.islower() and following not in (",", "'", "-")
    clings = before.isalnum() or (has_arguments and before in tuple(".,;:!?)"))
    return not stands_apart and not clings


def runs_on_after_display(formula: str, following: str) -> bool:
    return not _DISPLAY_WITH_STOP.search(formula[-100:]) and (following.islower() or following in tuple(",.;)"))
