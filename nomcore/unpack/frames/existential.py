"""The noun after "there is": "there has been a steady increase in resistance"."""

from collections.abc import Iterator

from nomcore.document import Span
from nomcore.grammar.tense import Tense, tense_of
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, fits, is_closed
from nomcore.unpack.realize import finite
from nomcore.unpack.site import NounSite


def existential(site: NounSite) -> Frame | None:
    sentence = site.sentence
    group: list[Word] = []
    for word in reversed(sentence.words[: site.first.i]):
        if word.lower == "there":
            break
        if (word.pos not in ("AUX", "ADV") and word.lemma not in ("be", "not")) or "'" in word.text:
            return None
        group.insert(0, word)
    else:
        return None
    if not any(word.lemma == "be" for word in group) or site.possessor or site.article == "the":
        return None
    there = sentence[group[0].i - 1]
    tense = tense_of(sentence, group)
    return Frame(Kind.EXISTENTIAL, Span(there.start, group[-1].end), lambda clause: _fit(site, there, tense, clause))


def _fit(site: NounSite, there: Word, tense: Tense, clause: Clause) -> Iterator[Fit]:
    following = site.sentence.words[site.last.i + 1 : site.last.i + 2]
    ends = is_closed(site) or all(word.pos in ("ADP", "SCONJ") for word in following)
    # "There is a description of X" says that a text exists, not that X is being described.
    is_event = bool(clause.subject) or site.prepositions[:1] in (("in",), ("between",)) or clause.verb.text == "need"
    if ends and not clause.copular:
        yield from fits(
            Span(there.start, site.span.end), finite(site, clause, tense), trust=Trust.FULL if is_event else Trust.NONE
        )
