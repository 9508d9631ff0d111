"""The extent of a nominalization, and what follows its noun.

Parsers often attach a preposition to the wrong word, so complements are read off by position.
"""

from dataclasses import replace

from nomcore.document import ATOM_TEXT, Span
from nomcore.grammar.words import word_set
from nomcore.sentence import Sentence, Word
from nomcore.unpack.nouns import is_nominalization, lemma_of
from nomcore.unpack.premodifiers import with_premodifiers
from nomcore.unpack.site import Complement, NounSite
from nomcore.unpack.verbs import prepositions_of, verbs_of

_PREMODIFIERS = ("det", "predet", "poss", "amod", "compound", "nummod", "nmod", "advmod", "npadvmod")
_CLAUSES = ("relcl", "acl", "advcl", "ccomp", "xcomp")
# These introduce a participant, so they belong to the noun wherever the parser put them.
_ARGUMENT_PREPOSITIONS = frozenset(["of", "on", "upon", "between", "among", "into", "about", "to", "in", "for", "with"])
_TAKING_INFINITIVE = word_set(
    "ability attempt decision failure inability refusal reluctance tendency unwillingness willingness"
)


def phrase(sentence: Sentence, noun: Word, marked: Span | None = None) -> NounSite:
    """The phrase that `noun` heads. Where the writer marked its extent, that overrules the parse."""
    first = _first_word(sentence, noun, marked)
    marked_last = sentence.within(marked)[-1] if marked else noun
    last = marked_last if marked_last.i > noun.i + 1 else _last_word(sentence, noun)
    # In "the measurement of the density $d$ was", the parser takes the symbol for a second subject.
    symbol = sentence[min(last.i + 1, len(sentence) - 1)]
    if symbol.text == ATOM_TEXT and noun.dep.startswith("nsubj") and (symbol.dep, symbol.head) == (noun.dep, noun.head):
        last = symbol if last != noun else last
    # The adjective of "made the analysis of X very hard" is often hung on X.
    if first.i and sentence[first.i - 1].lemma == "make" and last.pos == "ADJ":
        last = next(
            w for w in reversed(sentence.words[noun.i : last.i + 1]) if w == noun or w.pos not in ("ADJ", "ADV")
        )
    return _phrase(sentence, first, noun, last, sentence.within(marked)[0] if marked else None)


def _phrase(sentence: Sentence, first: Word, noun: Word, last: Word, marked: Word | None = None) -> NounSite:
    site = with_premodifiers(NounSite(sentence=sentence, span=Span(noun.start, last.end), head=noun.i), first, marked)
    if found := _conjunct(sentence, first, noun, last):
        conjunction, other = found
        site = replace(site, conjunct=_phrase(sentence, sentence[conjunction.i + 1], other, last))
        last = sentence[conjunction.i - 1]
    rest = sentence.words[noun.i + 1 : last.i + 1]
    if rest and _opens_content(sentence, rest[0]):
        return replace(site, content=Span(rest[0].start, last.end))
    if to := _infinitive_after_subject(sentence, noun, last):
        end = _trimmed(sentence, to, sentence.subtree(sentence.head(to))[-1])
        site = replace(site, span=Span(site.span.start, end.end), content=Span(to.start, end.end))
        return replace(site, complements=_complements(sentence, noun, list(sentence.words[noun.i + 1 : to.i])))
    complements = _complements(sentence, noun, list(rest))
    # "Of X and of Y" would leave an "of" behind, and "a greater effect on X than on Y" an "on".
    repeated = any(word.pos == "CCONJ" and sentence[word.i + 1].pos == "ADP" for word in rest[:-1])
    compared = bool(rest) and any(
        w.lower == "than" and w.i + 1 < len(sentence) and sentence[w.i + 1].pos == "ADP"
        for w in sentence.words[noun.i :]
    )
    stray = (bool(rest) and not complements) or repeated or compared
    # A stray formula or reference is often parsed as an apposition.
    later = [child for child in sentence.children(noun, "relcl", "acl", "appos") if child.i > noun.i]
    # A purpose follows "using X" as well as it follows "the use of X".
    later = [child for child in later if (noun.lower, sentence.lower_at(child.i - 1)) != ("use", "to")]
    described = any(child.text != ATOM_TEXT or child.i == noun.i + 1 for child in later)
    coordinated = not site.conjunct and _is_listed(sentence, noun, last)
    obstructed = site.obstructed or stray or described or coordinated or _is_part_of_a_word(site)
    return replace(site, complements=complements, obstructed=obstructed)


def _is_part_of_a_word(site: NounSite) -> bool:
    """As in "(re-)estimation" and "reading/writing"."""
    text, noun = site.sentence.text, site.noun
    before, after = text[noun.start - 1 : noun.start], text[noun.end : noun.end + 1]
    is_glued = (before in ("-", ")", "/") and not site.negated) or after in ("-", "/", "(")
    return is_glued or not noun.text.replace("-", "").isalpha()


def _infinitive_after_subject(sentence: Sentence, noun: Word, last: Word) -> Word | None:
    """The "to" of "the failure of the state to act"."""
    if lemma_of(noun.text) not in _TAKING_INFINITIVE or sentence.lower_at(noun.i + 1) not in ("of", "for"):
        return None
    later = sentence.words[noun.i + 3 : last.i + 2]
    return next((word for word in later if word.lower == "to" and _opens_content(sentence, word)), None)


def _is_listed(sentence: Sentence, noun: Word, last: Word) -> bool:
    """Whether the phrase is one of several noun phrases, which would no longer match."""
    if any(word.i > last.i for word in sentence.children(noun, "conj")):
        return True
    after = [word for word in sentence.words[last.i + 1 : last.i + 4] if word.text != ","]
    listed = bool(after) and (after[0].pos == "CCONJ" or after[0].lower in ("a", "an"))
    comma = sentence[last.i + 1] if sentence.lower_at(last.i + 1) == "," else None
    other = _next_noun(sentence, after[0]) if listed else comma and _next_noun(sentence, comma)
    if other and not listed:
        return other.dep in ("conj", "appos") and is_nominalization(other)
    return other is not None and other.dep in ("conj", "appos", "dobj", "attr")


def _first_word(sentence: Sentence, noun: Word, marked: Span | None) -> Word:
    first = noun
    if marked:
        first = sentence.within(marked)[0]
        # A selection may begin before the phrase: "performed an analysis".
        inner = [word for word in sentence.words[first.i : noun.i] if word.tag in ("DT", "PRP$")]
        first = inner[-1] if inner else first
    while first.i > 0 and first.tag not in ("DT", "PRP$"):
        previous = sentence[first.i - 1]
        chain = [previous, *sentence.ancestors(previous)]
        below = chain[: chain.index(noun)] if noun in chain else []
        inside = bool(below) and below[-1].dep in _PREMODIFIERS and previous.text not in '("“‘['
        if not inside and previous.tag not in ("DT", "PRP$"):
            break
        first = previous
    return sentence[first.i + 1] if first.text == "," else first


def _last_word(sentence: Sentence, noun: Word) -> Word:
    last = noun
    while last.i + 2 < len(sentence):
        following = sentence[last.i + 1]
        if last == noun and _opens_content(sentence, following):
            return _trimmed(sentence, following, sentence.subtree(sentence.head(following))[-1])
        if following.lower in ("and", "or") and (other := _next_noun(sentence, following)):
            if not _is_parallel(sentence, noun, following, other):
                break
            return _last_word(sentence, other)
        if following.pos != "ADP" or not _belongs(sentence, noun, following):
            break
        end = _trimmed(sentence, following, sentence.subtree(following)[-1])
        if end.i <= following.i:
            break
        last = end
    return last


def _belongs(sentence: Sentence, noun: Word, preposition: Word) -> bool:
    if preposition.head == noun.i or preposition.lower == "of":
        return True
    if preposition.i == noun.i + 1:
        return preposition.lower in _ARGUMENT_PREPOSITIONS
    governed = [marker for verb in verbs_of(lemma_of(noun.text))[:1] for marker in prepositions_of(verb)]
    return noun in sentence.ancestors(preposition) or preposition.lower.replace("upon", "on") in governed


def _trimmed(sentence: Sentence, first: Word, last: Word) -> Word:
    """Stop at a mark that ends the phrase; the commas of a list and bracketed asides do not."""
    depth, end = 0, first
    for word in sentence.words[first.i : last.i + 1]:
        depth += (word.text in "([") - (word.text in ")]")
        if depth < 0 or (depth == 0 and _ends_phrase(sentence, word, last)):
            break
        if depth == 0 and word.text != ",":
            end = word
    return end


def _ends_phrase(sentence: Sentence, word: Word, last: Word) -> bool:
    if word.text != ",":
        return word.text in (".", ";", ":", "?", "!", "—", "--", "---") or (word.text == "–" and word.tag == ":")
    following = sentence[min(word.i + 1, last.i)]
    if following.pos == "CCONJ":
        earlier = sentence.head(sentence.head(following))
        return sentence.head(following).dep != "conj" or earlier.pos not in ("NOUN", "PROPN")
    chain = [following, *sentence.ancestors(following)]
    item = next((member for member in chain if member.head < word.i), following)
    return item.dep != "conj" and sentence[word.i - 1].dep != "amod"


def _opens_content(sentence: Sentence, word: Word) -> bool:
    head = sentence.head(word)
    if word.lower == "to":
        return word.tag == "TO" and head.i > word.i
    return word.lower in ("that", "whether") and word.dep == "mark"


def _next_noun(sentence: Sentence, conjunction: Word) -> Word | None:
    """The head of the simple noun phrase after a conjunction."""
    found = None
    for word in sentence.words[conjunction.i + 1 :]:
        if word.pos == "NOUN":
            found = word
        elif found or word.pos not in ("DET", "ADJ", "ADV"):
            break
    return found


def _is_parallel(sentence: Sentence, noun: Word, conjunction: Word, other: Word) -> bool:
    """Is `other` a second nominalization, rather than a second object of the first?"""
    if not is_nominalization(other):
        return False
    if conjunction.i == noun.i + 1:
        return True
    has_own_object = sentence.lower_at(other.i + 1) == "of"
    return has_own_object and (other.head == noun.i or sentence[conjunction.i + 1].pos == "DET")


def _conjunct(sentence: Sentence, first: Word, noun: Word, last: Word) -> tuple[Word, Word] | None:
    for word in sentence.words[noun.i + 1 : last.i]:
        if word.pos in ("VERB", "AUX") and word.dep in _CLAUSES:
            break
        other = _next_noun(sentence, word) if word.lower in ("and", "or") else None
        if other and other.i <= last.i and _is_parallel(sentence, noun, word, other):
            return word, other
    return None


def _complements(sentence: Sentence, noun: Word, words: list[Word]) -> tuple[Complement, ...]:
    if len(words) < 2 or words[0].pos not in ("ADP", "PART", "SCONJ"):
        return ()
    starts, depth = [words[0]], 0
    for word in words[2:-1]:
        depth += (word.text in "([") - (word.text in ")]")
        if word.dep in _CLAUSES or word.tag in ("WDT", "WP", "WRB") or (word.dep == "pcomp" and word.pos == "VERB"):
            break
        stands_alone = sentence[word.i - 1].end < word.start and word.end < sentence[word.i + 1].start
        follows_noun = sentence[word.i - 1].pos not in ("ADP", "ADJ", "CCONJ", "ADV")
        if word.pos == "ADP" and word.lower != "of" and depth == 0 and stands_alone and follows_noun:
            starts.append(word)
    ends = [start.i for start in starts[1:]] + [words[-1].i + 1]
    return tuple(_complement(sentence, start, end) for start, end in zip(starts, ends, strict=True))


def _complement(sentence: Sentence, preposition: Word, end: int) -> Complement:
    words = sentence.words[preposition.i + 1 : end]
    tops = [word for word in words if not preposition.i < word.head < end or word.head == word.i]
    head = next((word for word in tops if word.pos not in ("DET", "ADJ", "PUNCT")), tops[0])
    return Complement(preposition.i, Span(words[0].start, words[-1].end), head.i)
