"""Finding the clause that a writer marks or points at, and every clause of a sentence."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.nominalize.cataphora import with_subjects_swapped
from nomcore.nominalize.frames import frame_of
from nomcore.nominalize.links import link_after
from nomcore.nominalize.openers import opener_length
from nomcore.nominalize.parts import is_verb, read_clauses
from nomcore.nominalize.site import ClauseSite, Words, span_of
from nomcore.parse import split_sentences
from nomcore.sentence import Sentence, Word

_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_NOT_A_CLAUSE = ("aux", "auxpass", "amod", "compound", "prep")
_ASIDES = (",", ";", ":", "—", "–", "--", "---")


def site_at(sentence: Sentence, span: Span) -> ClauseSite | None:
    """The clause marked, with or without its conjunction; else the innermost around `span` that can be rewritten."""
    touched = sentence.within(span) or [word for word in sentence if word.span.covers(span)]
    words = _trimmed(tuple(touched))
    if not words or words[0] not in _own_words(sentence):
        return None
    marked = _marked(sentence, words) if len(words) > 1 else None
    if marked and marked.frame.span:
        return marked
    if not marked:
        around = (_of_verb(sentence, verb) for verb in [words[0], *sentence.ancestors(words[0])])
        return next((site for site in around if site and site.span.overlaps(span_of(words))), None)
    # A loose selection: all of the sentence, or a verb without its subject or without what follows it.
    whole = words == _trimmed(_own_words(sentence))
    partial = marked.clause.first_verb == words[0] or marked.clause.verb == words[-1]
    return next((site for site in sites(sentence) if whole or (partial and site.head == marked.head)), marked)


def sites(sentence: Sentence) -> Iterator[ClauseSite]:
    """Every clause that a noun phrase can stand for."""
    return filter(None, (_of_verb(sentence, word) for word in _own_words(sentence)))


def _own_words(sentence: Sentence) -> Words:
    """Of two joined sentences, the second has its own turn."""
    return tuple(word for span in split_sentences(sentence.text)[:1] for word in sentence.within(span))


def _marked(sentence: Sentence, words: Words) -> ClauseSite | None:
    inner = _before_link(sentence, words[opener_length(words) :])
    if verb := _main_verb(sentence, inner):
        return _site(sentence, inner, verb)
    # The parser took the verb for a noun: believe the frame.
    guesses = (word for word in reversed(inner[1:]) if _may_be_verb(sentence, word, inner))
    site = next((_site(sentence, inner, guess) for guess in guesses), None)
    return site if site and site.frame.kind != "bare" else None


def _main_verb(sentence: Sentence, words: Words) -> Word | None:
    def rank(verb: Word) -> tuple[bool, int]:
        return verb.dep in _NOT_A_CLAUSE, sum(above in words for above in sentence.ancestors(verb))

    verbs = [
        word for word in words if word.tag.startswith("VB") and word.dep not in ("aux", "auxpass") and is_verb(word)
    ]
    verb = min(verbs, key=rank, default=None)
    if verb and verb.dep in _NOT_A_CLAUSE and not (verb.i and sentence[words[0].i - 1].pos in ("ADP", "SCONJ")):
        return None
    return verb


def _may_be_verb(sentence: Sentence, word: Word, words: Words) -> bool:
    after_noun = sentence[word.i - 1].pos in ("NOUN", "PROPN", "PRON", "ADV")
    governed = any(earlier.pos == "ADP" and earlier.lower != "of" for earlier in words if earlier.i < word.i)
    return is_verb(word) and after_noun and not governed


def _of_verb(sentence: Sentence, verb: Word) -> ClauseSite | None:
    if not (verb.tag.startswith("VB") or _is_mistagged_root(sentence, verb)) or verb.dep in (*_NOT_A_CLAUSE, "conj"):
        return None
    below = set(sentence.subtree(verb))
    start = end = verb.i
    while start and sentence[start - 1] in below:
        start -= 1
    while end + 1 < len(sentence) and sentence[end + 1] in below and not _ends_clause(sentence, verb, end + 1):
        end += 1
    if subject := sentence.child(verb, *_SUBJECTS):
        start = max(start, min(sentence.subtree(subject)[0].i, verb.i))
    words = _trimmed(sentence.words[start : end + 1])
    words = _before_link(sentence, words[opener_length(words) :])
    site = _site(sentence, words, verb) if verb in words else None
    return site if site and site.frame.span else None


def _is_mistagged_root(sentence: Sentence, word: Word) -> bool:
    """Taggers read a short sentence such as "The lake shrank" as one noun phrase."""
    return word.dep == "ROOT" and word.i > 0 and _may_be_verb(sentence, word, sentence.words[: word.i + 1])


def _ends_clause(sentence: Sentence, verb: Word, i: int) -> bool:
    """An aside or a further clause stays as it is, after the noun phrase."""
    word = sentence[i]
    if word.text in _ASIDES:
        listed = sentence.head(word).dep in ("amod", "conj") or sentence.child(sentence.head(word), "conj")
        return word.head == verb.i or not listed
    subordinate = word.dep == "mark" or word.tag == "WRB"
    return subordinate and sentence.head(word).dep == "advcl" and sentence.head(word).head == verb.i


def _before_link(sentence: Sentence, words: Words) -> Words:
    ends = (i + 1 for i, word in enumerate(words) if i and link_after(sentence, word))
    return _trimmed(words[: next(ends, len(words))])


def _trimmed(words: Words) -> Words:
    loose = (*_ASIDES, ".", "!", "?")
    kept = [i for i, word in enumerate(words) if word.text not in loose and not word.text.isspace()]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def _site(sentence: Sentence, words: Words, verb: Word) -> ClauseSite:
    clause, conjuncts = read_clauses(sentence, words, verb)
    frame = frame_of(sentence, words, clause)
    span = Span(frame.span.start if frame.span else words[0].start, words[-1].end)
    site = ClauseSite(sentence=sentence, span=span, head=verb.i, clause=clause, conjuncts=conjuncts, frame=frame)
    return with_subjects_swapped(site)
