"""The figures of a thesis: words and hints by section, and the nominalizations that it repeats."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from nomcore import markup
from nomcore.document import Prose, Span
from nomcore.findings import Finding
from nomcore.lexicon import verbs_of
from nomcore.lexicon.events import event_probability
from nomcore.parse import MAX_SENTENCE_LENGTH, Parser, split_sentences
from nomcore.site import Direction
from nomls.report.checked import Checked
from nomls.report.diff import Run, excerpts, word_diff
from nomls.report.outline import outline

Track = Callable[[Sequence[Prose]], Iterable[Prose]]

_WORD = re.compile(r"\w\S*")


@dataclass(frozen=True)
class Hint:
    finding: Finding
    line: int
    diffs: list[list[Run]]  # one for each rewrite


@dataclass
class Part:
    title: str
    words: int = 0
    hints: list[Hint] = field(default_factory=list)

    def rate(self, direction: Direction | None = None) -> float:
        """Hints per 1,000 words."""
        hints = sum(direction in (None, hint.finding.direction) for hint in self.hints)
        return 1000 * hints / max(self.words, 1)


@dataclass
class Chapter:
    title: str
    path: Path
    sections: list[Part] = field(default_factory=list)  # the first, untitled, is what opens the chapter

    @property
    def whole(self) -> Part:
        return _joined(self.title, self.sections)


@dataclass
class Survey:
    chapters: list[Chapter] = field(default_factory=list)
    # By noun: how often it names an event, and how many of those stand in a flagged phrase.
    uses: Counter[str] = field(default_factory=Counter)
    flagged: Counter[str] = field(default_factory=Counter)

    @property
    def whole(self) -> Part:
        return _joined("", [chapter.whole for chapter in self.chapters])

    def repeated(self, limit: int) -> list[tuple[str, str, int, int]]:
        """Noun, verb, uses and flagged uses, most used first."""
        common = self.uses.most_common(limit)
        return [(noun, verbs_of(noun)[0], uses, self.flagged[noun]) for noun, uses in common if uses > 1]

    def add(self, document: Checked, parser: Parser, track: Track = iter) -> None:
        paragraphs = markup.read(document.source, document.format, document.settings.options.latex)
        self.chapters += [chapter for chapter in _chapters(document, paragraphs) if chapter.whole.words]
        flagged = [finding.span for finding in document.findings if finding.direction == "unpack"]
        for prose in track(paragraphs):
            for noun, span in _event_nouns(prose, parser):
                self.uses[noun] += 1
                before = bisect_right(flagged, span.start, key=lambda phrase: phrase.start)
                self.flagged[noun] += before > 0 and flagged[before - 1].overlaps(span)


def _chapters(document: Checked, paragraphs: list[Prose]) -> list[Chapter]:
    divisions = outline(markup.headings(document.source, document.format), document.path.name)
    parts = [Part(division.section or "") for division in divisions]
    chapters = []
    for division, part in zip(divisions, parts, strict=True):
        if division.section is None:
            chapters.append(Chapter(division.chapter, document.path.absolute()))
        chapters[-1].sections.append(part)

    def part_at(offset: int) -> Part:
        return parts[bisect_right(divisions, offset, key=lambda division: division.start) - 1]

    for prose in paragraphs:
        start = markup.source_span(prose, Span(0, len(prose.text))).start
        part_at(start).words += len(_WORD.findall(prose.text))
    for finding in document.findings:
        before, afters = excerpts(document.source, finding)
        hint = Hint(finding, document.position(finding.span.start)[0], [word_diff(before, after) for after in afters])
        part_at(finding.span.start).hints.append(hint)
    return chapters


def _event_nouns(prose: Prose, parser: Parser) -> Iterator[tuple[str, Span]]:
    """Each lemma, and where the noun stands in the source."""
    spans = [span for span in split_sentences(prose.text) if span.end - span.start <= MAX_SENTENCE_LENGTH]
    for span, sentence in zip(spans, parser.parse_all(span.of(prose.text) for span in spans), strict=True):
        for word in sentence:
            # A noun spelled like its verb, such as "file" or "host", would fill the list and tell the writer little.
            derived = word.pos == "NOUN" and verbs_of(word.lemma)[:1] not in ((), (word.lemma,))
            if derived and event_probability(sentence, word) > 0.5:
                yield word.lemma, markup.source_span(prose, word.span.shifted(span.start))


def _joined(title: str, parts: list[Part]) -> Part:
    return Part(title, sum(part.words for part in parts), [hint for part in parts for hint in part.hints])
