"""A nominalization as a site: its conjunct, and the complements or clause that follow its noun.

Parsers often attach a preposition to the wrong word, so complements are read off by position.
"""

from dataclasses import replace

from nomcore.document import ATOM_TEXT, Span
from nomcore.grammar.words import word_set
from nomcore.sentence import Sentence, Word
from nomcore.unpack import extent
from nomcore.unpack.nouns import is_nominalization, lemma_of
from nomcore.unpack.premodifiers import with_premodifiers
from nomcore.unpack.site import Complement, NounSite

_CLAUSES = ("relcl", "acl", "advcl", "ccomp", "xcomp")
_TAKING_INFINITIVE = word_set(
    "ability attempt decision failure inability refusal reluctance tendency unwillingness willingness"
)


def phrase(sentence: Sentence, noun: Word, marked: Span | None = None) -> NounSite:
    """The phrase that `noun` heads. Where the writer marked its extent, that overrules the parse."""
    first = extent.first_word(sentence, noun, marked)
    marked_last = sentence.within(marked)[-1] if marked else noun
    last = marked_last if marked_last.i > noun.i + 1 else extent.last_word(sentence, noun)
    last = extent.mended(sentence, first, noun, last)
    return _phrase(sentence, first, noun, last, sentence.within(marked)[0] if marked else None)


def _phrase(sentence: Sentence, first: Word, noun: Word, last: Word, marked: Word | None = None) -> NounSite:
    site = with_premodifiers(NounSite(sentence=sentence, span=Span(noun.start, last.end), head=noun.i), first, marked)
    if found := _conjunct(sentence, first, noun, last):
        conjunction, other = found
        site = replace(site, conjunct=_phrase(sentence, sentence[conjunction.i + 1], other, last))
        last = sentence[conjunction.i - 1]
    rest = sentence.words[noun.i + 1 : last.i + 1]
    if rest and extent.opens_content(sentence, rest[0]):
        return replace(site, content=Span(rest[0].start, last.end))
    if to := _infinitive_after_subject(sentence, noun, last):
        end = extent.trimmed(sentence, to, sentence.subtree(sentence.head(to))[-1])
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
    return next((word for word in later if word.lower == "to" and extent.opens_content(sentence, word)), None)


def _is_listed(sentence: Sentence, noun: Word, last: Word) -> bool:
    """Whether the phrase is one of several noun phrases, which would no longer match."""
    if any(word.i > last.i for word in sentence.children(noun, "conj")):
        return True
    after = [word for word in sentence.words[last.i + 1 : last.i + 4] if word.text != ","]
    listed = bool(after) and (after[0].pos == "CCONJ" or after[0].lower in ("a", "an"))
    comma = sentence[last.i + 1] if sentence.lower_at(last.i + 1) == "," else None
    other = extent.next_noun(sentence, after[0]) if listed else comma and extent.next_noun(sentence, comma)
    if other and not listed:
        return other.dep in ("conj", "appos") and is_nominalization(other)
    return other is not None and other.dep in ("conj", "appos", "dobj", "attr")


def _conjunct(sentence: Sentence, first: Word, noun: Word, last: Word) -> tuple[Word, Word] | None:
    for word in sentence.words[noun.i + 1 : last.i]:
        if word.pos in ("VERB", "AUX") and word.dep in _CLAUSES:
            break
        other = extent.next_noun(sentence, word) if word.lower in ("and", "or") else None
        if other and other.i <= last.i and extent.is_parallel(sentence, noun, word, other):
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
