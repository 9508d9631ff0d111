"""Reading a clause's arguments off its words.

Word order decides, and the parse only says where one phrase ends and the next begins. So every word
finds a place, even where the parser has attached it outside the clause.
"""

from dataclasses import replace

from nomcore import lexicon
from nomcore.grammar.inflection import inflect
from nomcore.nominalize.site import Clause, Conjunct, Oblique, Phrase, Words
from nomcore.pieces import Copy, Insert
from nomcore.sentence import Sentence, Word

NEGATIONS = ("not", "n't", "n’t", "never")
_COPULAS = ("be", "remain", "become", "prove", "stay", "fall", "grow", "seem", "appear")
_NOUNS = ("NOUN", "PROPN", "PRON", "NUM")


def read_clauses(sentence: Sentence, words: Words, verb: Word) -> tuple[Clause, tuple[Conjunct, ...]]:
    """The clause of `verb`, and any that "and" or "or" joins to it within `words`."""
    for cut, joiner in enumerate(words):
        if joiner.i < verb.i or joiner.lower not in ("and", "or") or (joiner.i == verb.i + 1 and _twin(words[cut:])):
            continue
        rest = words[cut + 1 :]
        rest = rest[bool(rest) and rest[0].dep == "mark" :]
        if other := _second_verb(sentence, verb, joiner, rest):
            start = cut - (words[cut - 1].text == ",")
            second, others = read_clauses(sentence, rest, other)
            return _clause(sentence, words[:start], verb), (Conjunct(joiner, second), *others)
    return _clause(sentence, words, verb), ()


def phrase_of(words: Words) -> Phrase:
    tops = _tops(words)
    return Phrase(words, next((word for word in tops if word.pos in _NOUNS), tops[-1]))


def oblique_of(words: Words) -> Oblique:
    if words[0].pos == "ADP" and len(words) > 1:
        return Oblique(phrase_of(words[1:]), (Copy(words[0].span),))
    return Oblique(Phrase(words, _tops(words)[0]))


def segments(sentence: Sentence, words: Words) -> list[Words]:
    """The words in runs that each hang together in the parse. Punctuation goes with the run after it."""
    runs: list[list[Word]] = []
    previous = None
    for word in words:
        top = [word, *(above for above in sentence.ancestors(word) if above in words)][-1]
        if not runs or (top != previous and previous is not None and previous.dep != "punct"):
            runs.append([])
        runs[-1].append(word)
        previous = top
    return [tuple(run) for run in runs]


def verb_lemma(word: Word) -> str:
    if word.tag.startswith("VB"):
        return word.lemma
    from lemminflect import getAllLemmas

    return str(getAllLemmas(word.lower, "VERB").get("VERB", ("",))[0])


def is_verb(word: Word) -> bool:
    """Whether the word can be a verb at all, whatever its tag."""
    lemma = verb_lemma(word)
    return lemma in ("be", "have") or bool(lemma and lexicon.valency(lemma) != lexicon.Valency())


def _twin(after: Words) -> Words:
    """A second verb straight after the first, with which it shares everything."""
    return after[:2] if len(after) > 1 and after[0].lower in ("and", "or") and after[1].pos == "VERB" else ()


def _second_verb(sentence: Sentence, verb: Word, joiner: Word, rest: Words) -> Word | None:
    verbs = [word for word in rest if word.tag.startswith("VB") and word.dep not in ("aux", "auxpass")]
    joined = next((word for word in verbs if word.dep == "conj" and word.head == verb.i), None)
    # The parser often takes "and demand weakened" for a noun with a participle.
    straight_after = joiner.i == verb.i + 1 or sentence[joiner.i - 1].pos == "ADV"
    return joined if joined and joiner.head == verb.i else verbs[-1] if verbs and straight_after else None


def _tops(words: Words) -> list[Word]:
    return [word for word in words if word.head == word.i or not words[0].i <= word.head <= words[-1].i]


def _clause(sentence: Sentence, words: Words, verb: Word) -> Clause:
    at = words.index(verb)
    start = at
    while start and _in_verb_group(words[start - 1], verb):
        start -= 1
    group, after = words[start:at], words[at + 1 :]
    auxiliaries = tuple(word for word in group if word.tag.startswith(("VB", "MD")))
    lemma = verb_lemma(verb)
    participle = verb.tag == "VBN" or (verb.lower == inflect(lemma, "VBN") and verb.tag != "VBG")
    adverbs = tuple(word for word in group if word.tag.startswith("RB") and word.lower not in NEGATIONS)
    clause = Clause(
        words=words,
        verb=verb,
        lemma=lemma,
        twin=_twin(after),
        auxiliaries=auxiliaries,
        negation=next((word for word in group if word.lower in NEGATIONS), None),
        passive=participle and bool(auxiliaries) and auxiliaries[-1].lemma in ("be", "get"),
        adverbs=tuple(Phrase(run, run[-1]) for run in segments(sentence, adverbs)),
    )
    fronted, subject = _opening(sentence, words[:start], verb)
    clause = replace(clause, object=subject) if clause.passive else replace(clause, subject=subject)
    for run in [*_merged(segments(sentence, after[len(clause.twin) :])), *fronted]:
        clause = _with_segment(sentence, clause, run)
    return clause


def _in_verb_group(word: Word, verb: Word) -> bool:
    helper = word.pos == "AUX" and (word.dep in ("aux", "auxpass") or word.head == verb.i)
    modifier = word.tag.startswith("RB") and (word.head >= word.i or word.lower.endswith("ly"))
    return helper or modifier or word.tag in ("TO", "MD") or word.lower in NEGATIONS


def _opening(sentence: Sentence, words: Words, verb: Word) -> tuple[list[Words], Phrase | None]:
    """What is fronted, as in "before the race, it rained", and the subject."""
    fronted = []
    while words and words[0].pos in ("ADP", "ADV") and words[0].head == verb.i:
        fronted.append(segments(sentence, words)[0])
        words = words[len(fronted[-1]) :]
        words = words[1:] if words and words[0].text == "," else words
    return fronted, phrase_of(words) if words else None


def _merged(runs: list[Words]) -> list[Words]:
    """Rejoin what a wrong parse has split: a run cannot end in a determiner or begin with "and"."""
    merged: list[Words] = []
    for run in runs:
        open_ended = merged and (merged[-1][-1].tag in ("DT", "PRP$", "POS", "CC") or merged[-1][-1].dep == "prep")
        if open_ended or (merged and run[0].tag == "CC"):
            merged[-1] += run
        else:
            merged.append(run)
    return merged


def _with_segment(sentence: Sentence, clause: Clause, run: Words) -> Clause:
    top = _tops(run)[0]
    if len(run) == 1 and top.lower in NEGATIONS:
        return replace(clause, negation=top)
    if len(run) == 1 and top.tag == "RP":
        return replace(clause, particle=top)
    if clause.passive and run[0].lower == "by" and len(run) > 1 and run[1].tag not in ("VBG", "CD"):
        return replace(clause, subject=phrase_of(run[1:]))
    open_copula = clause.lemma in _COPULAS and not (clause.attribute or clause.object)
    if all(word.pos in ("ADV", "CCONJ") for word in run) and not (open_copula and top.dep == "acomp"):
        return replace(clause, adverbs=(*clause.adverbs, Phrase(run, top)))
    if open_copula and [word.lower for word in run[:2]] == ["to", "be"] and len(run) > 2 and clause.lemma == "prove":
        return _with_segment(sentence, clause, run[2:])
    if (
        open_copula
        and (top.pos == "ADJ" or top.tag == "VBN" or top.dep == "acomp")
        and top.dep not in ("advcl", "xcomp")
    ):
        adjectives = (word for word in run if word.pos == "ADJ" and top.pos == "NOUN")
        return _with_attribute(sentence, clause, run, next(adjectives, top))
    if top.dep == "dative" and top.pos != "ADP":
        return replace(clause, obliques=(*clause.obliques, Oblique(phrase_of(run), (Insert("to"),))))
    nominal = top.pos in (*_NOUNS, "DET") or top.dep in ("dobj", "attr") or _is_mistagged_noun(run, top)
    if nominal and top.dep != "npadvmod" and run[0].pos not in ("ADP", "PUNCT") and not clause.object:
        return replace(clause, object=phrase_of(run))
    return replace(clause, obliques=(*clause.obliques, oblique_of(run)))


def _is_mistagged_noun(run: Words, top: Word) -> bool:
    return (len(run) == 1 and top.tag == "VBG") or (run[-1].pos == "NOUN" and top.pos == "VERB" and not is_verb(top))


def _with_attribute(sentence: Sentence, clause: Clause, run: Words, adjective: Word) -> Clause:
    """The adjective's own complements become the clause's: "similar | to the first"."""
    ends = (i for i, word in enumerate(run) if word.i > adjective.i and word.pos in ("ADP", "PART", "SCONJ"))
    end = next(ends, len(run))
    adverbs = clause.adverbs
    if run[end - 1].i > adjective.i and run[end - 1].pos not in ("ADJ", "VERB"):  # "more accurate | overall"
        run, adverbs, end = run[: end - 1] + run[end:], (*adverbs, phrase_of(run[end - 1 : end])), end - 1
    complements = tuple(oblique_of(rest) for rest in segments(sentence, run[end:]))
    return replace(
        clause, attribute=Phrase(run[:end], adjective), adverbs=adverbs, obliques=(*clause.obliques, *complements)
    )
