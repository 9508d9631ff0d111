"""Adjectives paired with their qualities, with the nouns that they pertain to, and with their adverbs."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from wordfreq import zipf_frequency

from nomcore.lexicon.coinage import regular_adverb
from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Links, Words, by_suffix, likeness, ranked, reversed_links, words_in

_QUALITY = """>ness y>iness >ity e>ity ble>bility ous>osity ous>ity ant>ance ent>ence ant>ancy ent>ency ate>acy e>ety t>tice >ty ise>ision ious>iety"""
_ONLY_QUALITY = ">ness >ity e>ity ble>bility ous>osity ant>ance"
_QUALITY_ENDING = re.compile(r"(?:ness|ty|[ae]nc[ey]|acy|th|tude|dom|hood)$")
_QUALITY_KINDS = {"attribute": 1.0, "state": 1.0, "feeling": 1.0, "relation": 0.7, "cognition": 0.6, "tops": 0.6}

_RELATIONAL = """al> al>e ial> ial>y ial>e ual> ical> ical>y ical>e ical>ics al>s al>a al>um al>us ic> ic>y ic>e ic>s ic>ics
    ic>ism ic>ia ic>a atic> etic>y tic>sis istic>ism istic> ist>ism ary> ary>e ar>e ar>a ar>us ular>le ous> ous>e
    ous>y ious>ion ious>y ive>ion ive> ive>e ory>ion an>a an> an>e ian> ian>y ese> ese>a ish> i> ly> ily>y y> y>e
    ern> ful> ine> en> tial>ce cial>ce ient>ience ent>ence ant>ance ific>ce"""
# A noun is offered only the adjectives that clearly mean it.
_LEAST_BACKWARDS = 0.35
_POINTS_AT = re.compile(r"(?:relat(?:ing|ed) to|pertaining to|concerned with|^involving|^of(?! or))\b([^;(]*)")
# The words that frame a definition, which WordNet also happens to list as nouns.
_FRAMING = {
    "a",
    "an",
    "or",
    "in",
    "as",
    "at",
    "one",
    "it",
    "its",
    "being",
    "using",
    "characteristic",
    "study",
    "matter",
}

_ADVERB = ">ly >ally e>y e>ly y>ily >y al>ally"
_IRREGULAR_ADVERBS = {"good": "well", "bad": "badly"}
# Their -ly forms have another meaning: hard work is not hardly working.
_SHIFTED_IN_LY = ("bare", "hard", "large", "late", "near", "present", "scarce", "short")


def qualities(words: Words) -> tuple[Links, Links]:
    """Each adjective's quality nouns, and the reverse."""
    nouns = words.common("n")
    links: Links = defaultdict(dict)
    for adjective, senses in words.common("a").items():
        # The Latin noun takes the Latin prefix: unstable, instability.
        bases = {adjective, *(re.sub("^un", prefix, adjective) for prefix in ("in", "im"))}
        regular = {noun for base in bases for noun in by_suffix(base, _QUALITY)}
        for noun in sorted({*regular, *(key_of(w) for s in senses for w, _ in _related(words, s))} & nouns.keys()):
            abstract = sum(w * _QUALITY_KINDS.get(words.synsets[s.synset].kind, 0.1) for s, w in nouns[noun].items())
            share = sum(w for s, w in senses.items() if noun in (key_of(word) for word, _ in _related(words, s)))
            derived = noun in regular or _QUALITY_ENDING.search(noun)
            alike = noun in regular or (likeness(adjective, noun) >= 0.5 and noun != adjective and "-" not in noun)
            if alike and not noun.endswith("ism") and (derived or abstract > 0.5) and (share or len(adjective) > 3):
                links[adjective][noun] = max(share, 0.2 * (noun in regular)) * abstract * (1 if derived else 0.5)
    bases_of = {
        noun: {adjective: weight for adjective, weight in found.items() if _is_source(words, adjective, noun)}
        for noun, found in reversed_links(links).items()
    }
    return _by_use(words, links, "n", pull=0.8), _by_use(words, bases_of, "a", pull=0.6)


def pertainyms(words: Words) -> tuple[Links, Links]:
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
    return _by_use(words, links, "n"), _by_use(words, backwards, "a")


def relational_shares(words: Words) -> dict[str, float]:
    return {
        adjective: sum(share for sense, share in senses.items() if words.synsets[sense.synset].kind == "pert")
        for adjective, senses in words.senses["a"].items()
        if " " not in adjective
    }


def adverbs(words: Words) -> tuple[Links, Links]:
    """Each adjective's adverbs, and the reverse."""
    known, adjectives = words.common("r"), words.common("a")
    links: Links = defaultdict(dict)
    for adverb, senses in known.items():
        for sense, share in senses.items():
            for adjective in sorted({key_of(word) for word, _ in sense.pertains} & adjectives.keys()):
                if adverb in by_suffix(adjective, _ADVERB):
                    links[adjective][adverb] = links[adjective].get(adverb, 0) + share / 2
    for adjective in adjectives:
        # WordNet lacks many adverbs. One far rarer than its adjective is a slip or a joke.
        least = max(1, zipf_frequency(adjective, "en") - 2.6)
        for adverb in (regular_adverb(adjective), adjective + "ly"):
            if adverb in known or (adverb not in adjectives and zipf_frequency(adverb, "en") >= least):
                links[adjective][adverb] = 0.5 + links[adjective].get(adverb, 0)
                break
        if adjective in known:
            links[adjective][adjective] = 0.1 if links[adjective] else 0.5
    for adjective, adverb in _IRREGULAR_ADVERBS.items():
        links[adjective] = {adverb: 1.0}
    for adjective in _SHIFTED_IN_LY:
        links[adjective].pop(adjective + "ly", None)
    return _by_use(words, links, "r"), _by_use(words, reversed_links(links), "a")


def _is_source(words: Words, adjective: str, noun: str) -> bool:
    """The noun is made from the adjective, and not the other way round as with "influence" and "influential"."""
    in_use = words.zipf(adjective, "a") > words.zipf(noun, "n") - 1.7
    ending = _QUALITY_ENDING.search(noun) or noun.endswith(("ision", "ice"))
    is_shorter = len(adjective) <= len(noun) and not adjective.endswith(("ed", "ing", "ful", "al"))
    return in_use and (noun in by_suffix(adjective, _QUALITY) or (bool(ending) and is_shorter))


def _related(words: Words, sense: Sense) -> Iterator[tuple[str, str]]:
    yield from ((word, synset) for word, synset in sense.derived if words.synsets[synset].pos == "n")
    for synset in words.synsets[sense.synset].attributes:
        yield from ((word, synset) for word in words.synsets[synset].words)


def _nouns_behind(words: Words, adjective: str, sense: Sense) -> Iterator[tuple[str, float]]:
    for word, name in sense.pertains:
        synset = words.synsets[name]
        if synset.pos == "n":
            yield _american(word), 1.0
            for synonym in synset.words:
                yield _american(synonym), 0.7 if likeness(adjective, synonym.lower()) > 0.7 else 0.12
    for word, name in _related(words, sense):
        if not word.endswith("ness") and likeness(adjective, word.lower()) > 0.5:
            is_quality = len(word) > len(adjective) and _QUALITY_ENDING.search(word)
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


def _by_use(words: Words, links: Links, pos: str, pull: float = 0.3) -> Links:
    """Rank by the link's weight and, as strongly as `pull` says, by the word's frequency."""
    ordered = {}
    for word, found in links.items():
        scores = {w: math.log10(weight) + pull * words.zipf(key_of(w), pos) for w, weight in found.items() if weight}
        best = ranked(scores, most=5)
        if best:
            ordered[word] = {w: found[w] for w in best if scores[w] > scores[best[0]] - 1.3}
    return ordered
