"""The words of a nominalization that stand before its noun."""

from dataclasses import replace

from nomcore import lexicon
from nomcore.document import Span
from nomcore.grammar.adverbs import adverb_of
from nomcore.sentence import Sentence, Word
from nomcore.unpack.site import NounSite

_ARTICLES = ("DT", "PDT")
_NOUNS = ("NOUN", "PROPN")
_ADJECTIVES = ("JJ", "JJR", "JJS", "VBN", "VBG", "VBD")
# A relational adjective classifies ("chemical analysis"); the others describe ("careful analysis").
_RELATIONAL_SHARE = 0.25


def with_premodifiers(site: NounSite, first: Word, marked: Word | None) -> NounSite:
    """Sort the words from `first` up to the noun into determiner, possessor, manner and modifier.

    A selection that starts on the word before the noun (`marked`) asks about that word's role.
    """
    sentence = site.sentence
    words = list(sentence.words[first.i : site.head])
    site = replace(site, span=Span(first.start, site.span.end))
    if [word.lower for word in words[-2:]] == ["non", "-"]:
        site, words = replace(site, negated=True), words[:-2]
    if marks := [n for n, word in enumerate(words) if word.tag in ("POS", "PRP$")]:
        owner = words[marks[-1] - (words[marks[-1]].tag == "POS")]
        site, words = replace(site, possessor=Span(first.start, owner.end)), words[marks[-1] + 1 :]
    elif words and words[0].tag in _ARTICLES:
        site = replace(site, determiner=words[0].i, negated=site.negated or words[0].lower == "no")
        words = words[1:]
    groups = _groups(sentence, words)
    asked = bool(groups) and marked in groups[-1]
    if asked and marked and groups[-1][0] != marked:
        # An adverb before the selection, as in "more [[adult approach", belongs to the modifier.
        site, groups[-1] = replace(site, obstructed=True), groups[-1][groups[-1].index(marked) :]
    site = replace(site, role_asked=asked and _has_open_role(groups[-1]))
    if groups and (asked or _has_open_role(groups[-1])):
        # In "soil moisture measurement" all the nouns are one modifier.
        size = 1
        while not asked and size < len(groups) and all(g[-1].pos in _NOUNS for g in groups[-size - 1 :]):
            size += 1
        site, groups = replace(site, modifier=Span(groups[-size][0].start, groups[-1][-1].end)), groups[:-size]
    manner = [group for group in groups if group[-1].tag in _ADJECTIVES or adverb_of(group[-1].lower)]
    return replace(
        site,
        manner=tuple(Span(group[0].start, group[-1].end) for group in manner),
        obstructed=site.obstructed or len(manner) < len(groups),
    )


def _groups(sentence: Sentence, words: list[Word]) -> list[list[Word]]:
    """Each modifier with its own adverbs and hyphenated parts; commas and "and" part them."""
    groups: list[list[Word]] = []
    for word in words:
        if word.text == "," or word.lower == "and":
            continue
        previous = sentence[word.i - 1]
        if groups and groups[-1][-1] == previous and (previous.end == word.start or previous.pos == "ADV"):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _has_open_role(group: list[Word]) -> bool:
    word = group[-1]
    if word.tag == "CD":
        return len(word.text) == 4 and word.text.isdigit()
    if word.pos in ("DET", "PUNCT", "ADP") or (len(group) > 1 and group[0].pos == "ADV"):
        return False
    if word.tag not in _ADJECTIVES:
        return True
    if not adverb_of(word.lower) and lexicon.relational_share(word.lower) is None:
        return word.tag == "JJ"
    return (lexicon.relational_share(word.lower) or 0) >= _RELATIONAL_SHARE
