"""Whether a sentence could hold a phrase that an unpack rule flags, judged without a parse."""

import re
from functools import lru_cache

from nomcore.grammar.inflection import verb_lemma
from nomcore.grammar.words import word_set
from nomcore.rules.phrases import RELATED
from nomcore.unpack.frames.light_verb import DOING, LIGHT_VERBS, is_light_with
from nomcore.unpack.nouns import is_derived, lemma_of
from nomcore.unpack.verbs import relatedness, verbs_of

_WORD = re.compile(r"[a-z]+")
# A phrase's first word is at most this far from its noun.
_REACH = 5
_PLACING = word_set(
    "there due because owing despite spite result thanks account after before prior upon during until since under"
)
_BEFORE_COMPLEMENT = word_set("of in on upon between among to for that with into about")
_EMPTY_PREDICATES = {phrase.split()[0] for phrase in DOING} | word_set("occur take observe see find note")


@lru_cache(maxsize=64)
def may_hold_phrase(text: str) -> bool:
    words = _WORD.findall(text.lower())
    return any(len(word) > 2 and is_derived(word) and _has_cue(words, n) for n, word in enumerate(words))


def _has_cue(words: list[str], n: int) -> bool:
    noun, before, after = lemma_of(words[n]), words[max(0, n - _REACH) : n], words[n + 1 : n + 3]
    following = after[0] if after else ""
    if following == "of" and _names_action(noun) and (noun == words[n] or before[-2:] == ["for", "the"]):
        return True
    if any(verb in LIGHT_VERBS and is_light_with(verb, noun) for verb in map(verb_lemma, before)):
        return True
    if following in _BEFORE_COMPLEMENT and not _PLACING.isdisjoint(before):
        return True
    if following in ("is", "was"):
        return _names_action(noun) and (noun not in verbs_of(noun) or after[1:] in (["that"], ["to"]))
    if following in ("of", "in", "between") and _is_placed_by_later_word(words[n + 2 :], following):
        return True
    return "of" in before[-2:] and any(verb_lemma(word) == "be" for word in before[-3:])


def _is_placed_by_later_word(later: list[str], preposition: str) -> bool:
    """ "The effect of X on Y", "comparisons of X were made", "the verification of X was impossible"."""
    if preposition == "of" and not {"on", "upon", "possible", "impossible", "necessary", "and"}.isdisjoint(later[:4]):
        return True
    return any(verb_lemma(word) in _EMPTY_PREDICATES for word in later[:16])


@lru_cache(maxsize=65536)
def _names_action(noun: str) -> bool:
    return any(relatedness(noun, verb) >= min(RELATED.values()) for verb in verbs_of(noun)[:1])
