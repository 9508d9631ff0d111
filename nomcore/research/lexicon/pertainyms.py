"""Adjectives paired with the nouns that they pertain to."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.qualities import QUALITY_ENDING, related_nouns
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Links, Words, by_suffix, by_use, likeness, words_in

_RELATIONAL = """al> al>e ial> ial>y ial>e ual> ical> ical>y ical>e ical>ics al>s al>a al>um al>us ic> ic>y ic>e ic>s
    ic>ics ic>ism ic>ia ic>a atic> etic>y tic>sis istic>ism istic> ist>ism ary> ary>e ar>e ar>a ar>us ular>le ous>
    ous>e ous>y ious>ion ious>y ive>ion ive> ive>e ory>ion an>a an> an>e ian> ian>y ese> ese>a ish> i> ly> ily>y y>
    y>e ern> ful> ine> en> tial>ce cial>ce ient>ience ent>ence ant>ance ific>ce"""
_ONLY_QUALITY = ">ness >ity e>ity ble>bility ous>osity ant>ance"
# A noun is offered only the adjectives that clearly mean it.
_LEAST_BACKWARDS = 0.35
_POINTS_AT = re.compile(r"(?:relat(?:ing|ed) to|pertaining to|concerned with|^involving|^of(?! or))\b([^;(]*)")
# The words that frame a definition, which WordNet also happens to list as nouns.
_FRAMING = {"its", "one", "being", "using", "characteristic", "study", "matter"}


def tables(words: Words) -> tuple[Links, Links]:
    """Each adjective's nouns, and the reverse. Entries keep WordNet's capitals."""
    links: Links = defaultdict(dict)
    backwards: Links = defaultdict(dict)
    for adjective, senses in words.senses["a"].items():
        if " " in adjective:
            continue
        found: dict[str, float] = defaultdict(float)
        for sense, share in senses.items():
            best: dict[str, float] = {}
            for noun, weight in _nouns_behind(words, adjective, sense):
                best[noun] = max(weight, best.get(noun, 0))
            for noun, weight in best.items():
                found[noun] += weight * math.sqrt(share)
        for noun in by_suffix(adjective, _RELATIONAL):
            if noun in words.senses["n"]:
                written = _written(words, noun, next(iter(senses)).word)
                # A short stem, or a name inside a common word, is mostly chance: "leg" in "legal".
                if written in found or (len(noun) > 4 and written.islower() == next(iter(senses)).word.islower()):
                    found[written] = found[written] * 1.3 + 0.15
        for noun in _peoples(words, found):
            found[noun] = max(found[noun], 0.3)
        for noun, weight in found.items():
            if key_of(noun) != adjective and noun not in {*_FRAMING, *by_suffix(adjective, _ONLY_QUALITY)}:
                links[adjective][noun] = min(weight, 1.5) / 1.5
                if weight >= _LEAST_BACKWARDS or (weight > 0.1 and adjective.startswith(key_of(noun)[:-1])):
                    backwards[key_of(noun)][_written(words, adjective, noun, "a")] = links[adjective][noun]
    return by_use(words, links, "n"), by_use(words, backwards, "a")


def relational_shares(words: Words) -> dict[str, float]:
    return {
        adjective: sum(share for sense, share in senses.items() if words.synsets[sense.synset].kind == "pert")
        for adjective, senses in words.senses["a"].items()
        if " " not in adjective
    }


def _nouns_behind(words: Words, adjective: str, sense: Sense) -> Iterator[tuple[str, float]]:
    for word, name in sense.pertains:
        synset = words.synsets[name]
        if synset.pos == "n":
            yield _american(word), 1.0
            for synonym in synset.words:
                yield _american(synonym), 0.7 if likeness(adjective, synonym.lower()) > 0.7 else 0.12
    for word, name in related_nouns(words, sense):
        if not word.endswith("ness") and likeness(adjective, word.lower()) > 0.5:
            is_quality = len(word) > len(adjective) and QUALITY_ENDING.search(word)
            yield _american(word), 0.1 if is_quality or words.synsets[name].kind == "person" else 0.45
    for synonym in words.synsets[sense.synset].words:
        for main in list(words.senses["a"].get(key_of(synonym), ()))[:1]:
            yield from ((_american(word), 0.15) for word, name in main.pertains if words.synsets[name].pos == "n")
    gloss = words.synsets[sense.synset].gloss
    for word in words_in(gloss):
        if (noun := _singular(words, word)) and len(noun) > 3 and noun[:4] == adjective[:4]:
            yield _written(words, noun, sense.word), 0.5 * likeness(adjective, noun) ** 2
    if sense.word.islower() and (match := _POINTS_AT.search(gloss)):
        nouns = [_singular(words, word) for word in words_in(match[1])[:8]]
        heads = [noun for noun, following in zip(nouns, [*nouns[1:], ""], strict=False) if noun and not following]
        for noun in heads[:1]:
            yield _written(words, noun, sense.word), 0.3


def _peoples(words: Words, nouns: dict[str, float]) -> list[str]:
    """The inhabitants of the places among the nouns: Sweden gives Swede."""
    places = [noun for noun, weight in nouns.items() if weight > 0.5]
    return [people for place in places for people in words.inhabitants.get(place, ())]


def _singular(words: Words, word: str) -> str:
    """The noun that the word is a form of, if it is mostly a noun."""
    forms = [form for form in (word, *by_suffix(word, "s> ies>y es>")) if form in words.senses["n"]]
    if not forms or len(word) < 3 or word in _FRAMING:
        return ""
    noun = max(forms, key=lambda form: words.zipf(form, "n"))
    return "" if word in words.senses["a"] and words.zipf(word, "a") > words.zipf(noun, "n") else noun


def _american(word: str) -> str:
    return key_of(word) if word.islower() else word


def _written(words: Words, key: str, like: str, pos: str = "n") -> str:
    """With a capital only if its relative has one, or it never goes without."""
    forms = [sense.word for sense in words.senses[pos][key]]
    return _american(next((form for form in forms if form.islower() == like.islower()), forms[0]))
