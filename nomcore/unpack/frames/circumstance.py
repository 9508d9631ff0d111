"""The noun as a cause, concession, time, condition, means or purpose: "due to the expansion of X"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.grammar.tense import Tense, time_of
from nomcore.pieces import Copy, Derive, Pieces, render
from nomcore.sentence import Word
from nomcore.unpack.clause import Clause
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust, copied, fits, is_closed, subject_of
from nomcore.unpack.frames.position import host_verb, is_fronted, is_half_of_pair, words_before
from nomcore.unpack.realize import GERUND, finite, verb_phrase
from nomcore.unpack.site import NounSite
from nomcore.unpack.verbs import SCALAR_VERBS

# Each preposition, with the conjunctions that say the same of a clause.
CONJUNCTIONS = {
    **dict.fromkeys(["as a result of", "as a consequence of", "on account of"], ("because",)),
    **dict.fromkeys(["due to", "because of", "owing to", "thanks to"], ("because",)),
    **dict.fromkeys(["in spite of", "despite", "notwithstanding"], ("although",)),
    **dict.fromkeys(["in the event of", "in case of"], ("if",)),
    **dict.fromkeys(["subsequent to", "after", "following"], ("after",)),
    **dict.fromkeys(["prior to", "before"], ("before",)),
    **dict.fromkeys(["upon", "on"], ("when",)),
    "during": ("while", "as"),
    "until": ("until",),
    "since": ("since",),
}
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")


def circumstance(site: NounSite) -> Frame | None:
    found = words_before(site, CONJUNCTIONS)
    if not found:
        return None
    first, trigger = found
    opens = is_fronted(site, first) and (first.i == 0 or trigger == "upon")
    if trigger in ("on", "upon") and not opens and not _is_bare_upon(site, trigger):
        return None
    span = Span(first.start, site.sentence[site.first.i - 1].end)
    return Frame(Kind.CIRCUMSTANCE, span, lambda clause: _fit(site, first, trigger, clause))


def _is_bare_upon(site: NounSite, trigger: str) -> bool:
    """ "Upon addition of salt" gives a time, where "depends upon the addition of salt" does not."""
    before = site.sentence[max(site.first.i - 2, 0)]
    return (
        trigger == "upon" and not site.article and before.lemma not in ("depend", "base", "rely", "dependent", "call")
    )


def _fit(site: NounSite, first: Word, trigger: str, clause: Clause) -> Iterator[Fit]:
    host, conjunctions = host_verb(site, first), CONJUNCTIONS[trigger]
    if not host or _describes_noun(site, first, host) or is_half_of_pair(site, first):
        return
    # A state can be a cause or a concession, but not a moment.
    if clause.copular and conjunctions[0] not in ("because", "although", "if"):
        return
    # These prepositions have other senses: "following the advice", "on the basis".
    trust = Trust.LOW if trigger == "following" else Trust.FAIR if trigger in ("on", "since") else Trust.FULL
    # After a word of time, a plural names things more often than one event: "after the demands of the term".
    if site.noun.tag == "NNS" and conjunctions[0] not in ("because", "although"):
        trust = Trust.NONE
    # "A lack of funds" may mean too few, where "there are no funds" means none.
    if site.noun.lower == "lack" and clause.copular:
        trust = Trust.NONE
    if conjunctions[0] in ("after", "before", "while", "when"):
        conjunction = "after" if conjunctions[0] == "when" else conjunctions[0]
        yield from _as_gerund(site, first, host, conjunction, clause, trust)
    if _can_hold_clause(site, first, host) and (opening := _opening(site, first, host, conjunctions[0])):
        span, before = opening
        for n, conjunction in enumerate(conjunctions):
            for tense, weight in _tenses(site, host, conjunction, clause):
                opener = (*before, _conjunction(first, conjunction))
                yield from fits(span, finite(site, clause, tense), opener, weight=weight * 0.8**n, trust=trust)


def _as_gerund(
    site: NounSite, first: Word, host: Word, conjunction: str, clause: Clause, trust: Trust
) -> Iterator[Fit]:
    """Only the writer, or the phrase's own possessor, may be taken for the unspoken subject."""
    subject = subject_of(site.sentence, host)
    if not subject or subject.dep != "nsubj":
        return
    own = _without_own_subject(site, clause, subject)
    if subject.lower in ("we", "i") or own != clause:
        span, opener = Span(first.start, site.span.end), (_conjunction(first, conjunction),)
        trust = trust if own.has_direct_object else Trust.NONE
        yield from fits(span, verb_phrase(site, own, GERUND), opener, weight=3, trust=trust)


def _can_hold_clause(site: NounSite, first: Word, host: Word) -> bool:
    if is_fronted(site, first):
        return is_closed(site) or site.sentence[site.last.i + 1].text != ","
    subject = subject_of(site.sentence, host)
    parts_subject_from_verb = subject is not None and subject.i < site.head < host.i
    return is_closed(site) and not parts_subject_from_verb


def _opening(site: NounSite, first: Word, host: Word, conjunction: str) -> tuple[Span, Pieces] | None:
    """What to replace, and the words before the conjunction. They differ where the phrase follows "is"."""
    sentence, span = site.sentence, Span(first.start, site.span.end)
    follows_be = host.lemma == "be" and host.i < first.i and not sentence.children(host, "acomp", "attr")
    if not follows_be and first.dep != "acomp":
        return span, ()
    if conjunction != "because" or host.lemma != "be":
        return None
    # "This is because" is English, but "the loss is because" is not.
    subject = subject_of(sentence, host)
    if subject and subject.lower in ("this", "that", "it", "which"):
        return span, ()
    if host.tag not in ("VBZ", "VBP", "VBD", "VB") or sentence.children(host, "neg"):
        return None
    return Span(host.start, span.end), (Derive(host.span, inflect("arise", host.tag)), *copied(sentence, host, first))


def _tenses(site: NounSite, host: Word, conjunction: str, clause: Clause) -> Iterator[tuple[Tense, float]]:
    time = time_of(site.sentence, host)
    is_perfect = any(word.lemma == "have" for word in site.sentence.children(host, "aux"))
    if (
        conjunction == "since"
        or _YEAR.search(site.span.of(site.sentence.text))
        or (conjunction in ("after", "before") and is_perfect)
    ):
        yield Tense("past"), 1.0
    elif conjunction == "while" and not clause.subject:
        yield Tense(time, progressive=True), 1.0
    else:
        is_reason = conjunction in ("because", "although") and time == "present" and not clause.copular
        # A change that explains the present has already happened.
        has_happened = is_reason and clause.verb.text in SCALAR_VERBS - {"differ", "fluctuate", "vary"}
        yield Tense(time), 0.3 if has_happened else 1.0
        if is_reason:
            yield Tense("present", perfect=True), 1.0 if has_happened else 0.3
            yield Tense("past"), 0.3
        elif conjunction in ("after", "before") and time == "present":
            yield Tense("past"), 0.3
        elif conjunction in ("because", "although") and clause.copular:
            yield Tense("present" if time == "past" else "past"), 0.1


def _conjunction(first: Word, text: str) -> Copy | Derive:
    return Copy(first.span) if first.lower == text else Derive(first.span, text)


def _without_own_subject(site: NounSite, clause: Clause, subject: Word) -> Clause:
    """In "after their arrival, they", the possessor is the main clause's subject."""
    owner = render(clause.subject.pieces, site.sentence.text).lower() if clause.subject else ""
    same = (owner, subject.lower) in (("our", "we"), ("my", "i"), ("their", "they"), ("his", "he"), ("her", "she"))
    return replace(clause, subject=None) if same else clause


def _describes_noun(site: NounSite, first: Word, host: Word) -> bool:
    """ "Failures due to X are common": a clause cannot describe a noun. "Two days after X" can take one."""
    if first.i == 0:
        return False
    before = site.sentence[first.i - 1]
    if before.pos not in ("NOUN", "PROPN") or before.dep == "npadvmod":
        return False
    return host.i > site.last.i or first.head == before.i or host.lemma == "be"
