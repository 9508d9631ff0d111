"""Where the phrase of a nominalization begins and ends."""

from nomcore.document import ATOM_TEXT, Span
from nomcore.sentence import Sentence, Word
from nomcore.unpack.nouns import is_nominalization, lemma_of
from nomcore.unpack.verbs import prepositions_of, verbs_of

_PREMODIFIERS = ("det", "predet", "poss", "amod", "compound", "nummod", "nmod", "advmod", "npadvmod")
# These introduce a participant, so they belong to the noun wherever the parser put them.
_ARGUMENT_PREPOSITIONS = frozenset(["of", "on", "upon", "between", "among", "into", "about", "to", "in", "for", "with"])


def first_word(sentence: Sentence, noun: Word, marked: Span | None) -> Word:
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


def last_word(sentence: Sentence, noun: Word) -> Word:
    last = noun
    while last.i + 2 < len(sentence):
        following = sentence[last.i + 1]
        if last == noun and opens_content(sentence, following):
            return trimmed(sentence, following, sentence.subtree(sentence.head(following))[-1])
        if following.lower in ("and", "or") and (other := next_noun(sentence, following)):
            if not is_parallel(sentence, noun, following, other):
                break
            return last_word(sentence, other)
        if following.pos != "ADP" or not _belongs(sentence, noun, following):
            break
        end = trimmed(sentence, following, sentence.subtree(following)[-1])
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


def trimmed(sentence: Sentence, first: Word, last: Word) -> Word:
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


def opens_content(sentence: Sentence, word: Word) -> bool:
    head = sentence.head(word)
    if word.lower == "to":
        return word.tag == "TO" and head.i > word.i
    return word.lower in ("that", "whether") and word.dep == "mark"


def next_noun(sentence: Sentence, conjunction: Word) -> Word | None:
    """The head of the simple noun phrase after a conjunction."""
    found = None
    for word in sentence.words[conjunction.i + 1 :]:
        if word.pos == "NOUN":
            found = word
        elif found or word.pos not in ("DET", "ADJ", "ADV"):
            break
    return found


def is_parallel(sentence: Sentence, noun: Word, conjunction: Word, other: Word) -> bool:
    """Is `other` a second nominalization, rather than a second object of the first?"""
    if not is_nominalization(other):
        return False
    if conjunction.i == noun.i + 1:
        return True
    has_own_object = sentence.lower_at(other.i + 1) == "of"
    return has_own_object and (other.head == noun.i or sentence[conjunction.i + 1].pos == "DET")


def mended(sentence: Sentence, first: Word, noun: Word, last: Word) -> Word:
    """The last word, after two common faults of the parser."""
    # In "the measurement of the density $d$ was", the parser takes the symbol for a second subject.
    symbol = sentence[min(last.i + 1, len(sentence) - 1)]
    if symbol.text == ATOM_TEXT and noun.dep.startswith("nsubj") and (symbol.dep, symbol.head) == (noun.dep, noun.head):
        last = symbol if last != noun else last
    # The adjective of "made the analysis of X very hard" is often hung on X.
    if first.i and sentence[first.i - 1].lemma == "make" and last.pos == "ADJ":
        last = next(
            w for w in reversed(sentence.words[noun.i : last.i + 1]) if w == noun or w.pos not in ("ADJ", "ADV")
        )
    return last
