"""Pairs of British and American spellings: synonyms in WordNet that differ by a known pattern."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lemminflect import getAllInflections
from wordfreq import zipf_frequency

from nomcore.research.lexicon.wordnet import WordNet

_ISE = (r"(?<=\w{3}[iy])s(?=(?:e[dr]?|ing|ingly|able|ations?|ational|ement)$)", "z")
_PATTERNS = (
    _ISE,
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w[tbgv])re(?=$|d$|[^aeiouds]\w\w)", "er"),
    (r"(?<=\wen)c(?=e)", "s"),
    (r"(?<=\w[aeiou]l)l(?=ed$|ing$|[eo]r$|ous|ist$)", ""),
    (r"(?<=\w[aeiou]l)(?=$|ment$|ful)", "l"),
    (r"(?<=log)ue$", ""),
    (r"(?<=\w)[ao]e(?=\w\w)", "e"),
    (r"(?<=m)oul(?=[dt])", "ol"),
    (r"^sc(?=eptic)", "sk"),
    (r"(?<=gram)me$", ""),
    (r"(?<=ag)e(?=ing$)", ""),
    (r"(?<=^art)e(?=fact)", "i"),
)
# American English writes these too, and British English has a use for each of the second kind.
_SHARED_BRITISH = re.compile(
    r"(dia|mono|pro|epi|ana|homo)logue|aesthe|archaeo|amoeb|glamour|advertis|^aer|^marshals?$|^daemon|^prise"
)
_SHARED_AMERICAN = re.compile(
    r"(program|gram|meter|demon|marshall|glamorous|licens(e|ing)|unlicensed|practic(e|ing)|analog|tier|pier|install|\w*fet(us|al))(s|d|es)?$"
)
_SUFFIXES = {"n": ("s",), "v": ("s", "ed", "ing")}


def conversions(wordnet: WordNet) -> tuple[dict[str, str], dict[str, str]]:
    """To American and to British, for every inflected form."""
    lemmas = sorted(set(_lemma_pairs(wordnet)))
    pairs = {forms for british, american, pos in lemmas for forms in _inflected(british, american, pos)}
    pairs |= set(_doubled_ls(wordnet))
    nouns = {s.word for s in wordnet.all_senses if s.pos == "n" and s.word.endswith("sis")}
    plurals = {noun[:-2] + "es" for noun in nouns}  # "analyses" is the plural of "analysis" on both sides
    ordered = sorted(pairs, key=lambda pair: (zipf_frequency(pair[0], "en"), zipf_frequency(pair[1], "en"), pair))
    return (
        {b: a for b, a in ordered if b not in plurals and not _SHARED_BRITISH.search(b)},
        {a: b for b, a in ordered if not _SHARED_AMERICAN.match(a)},
    )


def _lemma_pairs(wordnet: WordNet) -> Iterator[tuple[str, str, str]]:
    synsets = defaultdict(set)
    for sense in wordnet.all_senses:
        if sense.word.isalpha() and sense.word.islower():
            synsets[sense.word, sense.pos].add(sense.synset)
    for (word, pos), meanings in synsets.items():
        for american in _americanized(word):
            shared = meanings & synsets.get((american, pos), set())
            either = meanings | synsets.get((american, pos), set())
            # "Timbre" and "timber" share one sense of many. WordNet is only careless with "colour" and "organise".
            least = len(meanings) / 2 if re.search("our|is[eai]", word) else len(either) / 3
            if len(shared) >= least and _both_in_use(word, american):
                yield word, american, pos
        # WordNet often lists -ize alone.
        if re.search(r"\w{3}[iy]z(?:e|ation)$", word) and not re.search(
            "(?:^|[^ayie])size$|prize$|seize$|maize$", word
        ):
            british = re.sub(r"z(?=e$|ation$)", "s", word)
            if zipf_frequency(british, "en") < max(zipf_frequency(word, "en"), 1.5) + 0.9:
                yield british, word, pos


def _americanized(word: str) -> set[str]:
    forms = {word}
    for pattern, replacement in _PATTERNS:
        forms |= {re.sub(pattern, replacement, form, count=1) for form in forms}
    return forms - {word}


def _both_in_use(british: str, american: str) -> bool:
    """WordNet also lists oddities such as "surprize" and "controll", which are no one's standard."""
    gap = zipf_frequency(british, "en") - zipf_frequency(american, "en")
    return -1.15 < gap < 0.9 or max(zipf_frequency(british, "en"), zipf_frequency(american, "en")) < 2


def _inflected(british: str, american: str, pos: str) -> Iterator[tuple[str, str]]:
    yield british, american
    for suffix in _SUFFIXES.get(pos, ()):
        forms = _suffixed(british, suffix), _suffixed(american, suffix)
        doubled_on_both_sides = american == british + "l" and suffix != "s"
        if forms[0] != forms[1] and not doubled_on_both_sides and not british.endswith("gramme"):
            yield forms


def _suffixed(word: str, suffix: str) -> str:
    return word + suffix if suffix == "s" else word.removesuffix("e") + suffix


def _doubled_ls(wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Verbs such as "model", which differ only once they are inflected."""
    verbs = {s.word for s in wordnet.all_senses if s.pos == "v"}
    for verb in verbs:
        if re.fullmatch(r"[a-z]+[aeiou]l", verb) and not {verb + "e", verb + "l"} & verbs:
            pasts = getAllInflections(verb, "VERB").get("VBD", ())
            single = zipf_frequency(verb + "ed", "en") - zipf_frequency(verb + "led", "en")
            if (verb + "led" in pasts or single < 1) and single > -0.7 and zipf_frequency(verb + "led", "en"):
                yield from ((f"{verb}l{suffix}", verb + suffix) for suffix in ("ed", "ing"))
