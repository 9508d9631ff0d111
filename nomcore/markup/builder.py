"""Where a scanner reports what it meets in a block, from left to right."""

import re
from typing import NamedTuple

from nomcore.document import ATOM_TEXT, Block, Heading, Kind, Prose, Span
from nomcore.markup.characters import IRREGULAR, plain, spelled_out
from nomcore.markup.draft import Draft, Opening
from nomcore.markup.neighbours import citation_is_noun, is_between_sentences, runs_on_after_display, unknown_is_noun

# Of emphasis, groups and notes. Markup nested deeper ends the prose before it, and is otherwise passed over.
MAX_NESTING = 64

_DIRECTIVE = re.compile(r"""\bnomls\s*:\s*(ignore|off|on)\b(?:[ \t]+"([^"\n]+)")?""", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_NEXT_CHARACTER = re.compile(r"\s*(.?)")


class Directive(NamedTuple):
    """A `nomls:` comment that reaches beyond its own block."""

    offset: int
    action: str
    opening_words: str = ""  # of the sentence to ignore


class Contents(NamedTuple):
    prose: tuple[Prose, ...]
    headings: tuple[Heading, ...]
    directives: tuple[Directive, ...]


class Builder:
    """All offsets are into `source`, the block's text. What a scanner does not report is passed over."""

    def __init__(self, block: Block) -> None:
        self.source = block.text
        self._block = block
        self._draft = Draft()
        self._heading: tuple[int, int] | None = None
        self._outer: list[tuple[Draft, tuple[int, int] | None]] = []
        self._too_deep = 0
        self._ignore_next: Directive | None = None
        self._prose: list[Prose] = []
        self._headings: list[Heading] = []
        self._directives: list[Directive] = []

    def text(self, start: int, end: int) -> None:
        """Running text, without markup."""
        for found in IRREGULAR.finditer(self.source, start, end):
            left, right = found.span()
            if found.lastgroup == "accents" and left > start and not self.source[left - 1].isspace():
                left -= 1
            self._words(start, left)
            start = right
            match found.lastgroup:
                case "space":
                    self.space(left, right)
                case "accents" | "spelled":
                    self.substitute(left, right, spelled_out(self.source[left:right]))
                case "rider":
                    self.rider(left, right)
                case "citation":
                    self.citation(left, right)
                case "atom":
                    self.atom(left, right)
        self._words(start, end)

    def substitute(self, start: int, end: int, text: str) -> None:
        """An escape or entity that reads as `text`."""
        if text.isspace():
            self.space(start, end)
        elif text:
            self._add(plain(text), start, end, Kind.TEXT)

    def space(self, start: int, end: int) -> None:
        if self._draft.is_spaced and self._draft.just_opened and not self.source[start:end].strip(" \t"):
            self._draft.rider(start, end)  # as in {\em word}, the space belongs to the opening
        else:
            self._draft.space(start, end)

    def line_break(self, start: int, end: int) -> None:
        """A forced line break, which a sentence survives only where it plainly goes on."""
        if self.next_character(end).islower():
            self.space(start, end)
        else:
            self.end()

    def atom(self, start: int, end: int, plural: bool = False) -> None:
        self._add(ATOM_TEXT + "s" * plural, start, end, Kind.ATOM)

    def display(self, start: int, end: int) -> None:
        """Displayed math: a noun where a sentence runs into it."""
        if not is_between_sentences(self._draft.tail()):
            self.space(start, start)
            self._add(ATOM_TEXT, start, end, Kind.DISPLAY)
            if runs_on_after_display(self.source[start:end], self.next_character(end)):
                return
        self.end()

    def rider(self, start: int, end: int) -> None:
        self._draft.rider(start, end)

    def citation(self, start: int, end: int) -> None:
        is_noun = citation_is_noun(self._draft.tail(), self.next_character(end))
        (self.atom if is_noun else self.rider)(start, end)

    def unknown(self, start: int, end: int) -> None:
        """A command or function of unknown meaning."""
        before, following = self.source[start - 1 : start], self.next_character(end)
        is_noun = unknown_is_noun(self._draft.tail(), before, self.source[end - 1] in "}])", following)
        (self.atom if is_noun else self.rider)(start, end)

    def comment(self, start: int, end: int, to_line_end: bool = False) -> None:
        """One that runs to the line end counts as white space, so that it never parts from that line end."""
        (self.space if to_line_end else self.rider)(start, end)
        if found := _DIRECTIVE.search(self.source, start, end):
            self._obey(Directive(start, found[1].lower(), found[2] or ""))

    def open(self, start: int, end: int, emphasis: bool = False) -> None:
        if self._has_room():
            self._draft.openings.append(Opening(Span(start, end), emphasis))

    def close(self, start: int, end: int) -> None:
        if not self._was_too_deep() and self._draft.openings:
            self._draft.close(start, end)

    def enter(self) -> None:
        """Begin prose that stands apart, such as a footnote. What it interrupts goes on after `leave`."""
        if self._has_room():
            self._outer.append((self._draft, self._heading))
            self._draft, self._heading = Draft(), None

    def enter_heading(self, start: int, level: int) -> None:
        self.end()
        self.enter()
        if not self._too_deep:
            self._heading = level, start

    def leave(self) -> None:
        if not self._was_too_deep() and self._outer:
            self.end()
            self._draft, self._heading = self._outer.pop()

    def leave_note(self, start: int, end: int) -> None:
        """Leave a footnote, which rides on the word before it."""
        was_entered = not self._too_deep
        self.leave()
        if was_entered:
            self.rider(start, end)

    def end(self) -> None:
        """No sentence runs past this point."""
        draft = self._draft
        if not draft.length:
            return
        self._draft = draft.successor()
        prose = draft.finish(self._block)
        if self._heading and (not self._headings or self._headings[-1].start != self._heading[1]):
            self._headings.append(Heading(_as_written(prose), *self._heading))
        elif not self._heading and _LETTER.search(prose.text.replace(ATOM_TEXT, "")):
            self._prose.append(prose)

    def just_opened(self) -> bool:
        return self._draft.just_opened

    def next_character(self, offset: int) -> str:
        """The first from `offset` on that is no space."""
        found = _NEXT_CHARACTER.match(self.source, offset)
        return found[1] if found else ""

    def finish(self) -> Contents:
        if self._ignore_next and self._draft.length:
            self._draft.ignored.append(self._draft.length - 1)
        elif self._ignore_next:
            self._directives.append(self._ignore_next)
        self._too_deep = 0
        while self._outer:
            self.leave()
        self.end()
        self._prose.sort(key=lambda prose: prose.segments[0].source_span)
        return Contents(tuple(self._prose), tuple(self._headings), tuple(sorted(self._directives)))

    def _words(self, start: int, end: int) -> None:
        """Text in which no two spaces meet."""
        if start < end and self.source[start].isspace():
            self.space(start, start + 1)
            start += 1
        if start < end:
            last = end - self.source[end - 1].isspace()
            self._add(plain(self.source[start:last]), start, last, Kind.TEXT)
            if last < end:
                self.space(last, end)

    def _add(self, text: str, start: int, end: int, kind: Kind) -> None:
        self._draft.add(text, Span(start, end), kind)
        if self._ignore_next and self._heading is None:
            self._draft.ignored.append(self._draft.length - len(text))
            self._ignore_next = None

    def _obey(self, directive: Directive) -> None:
        line_so_far = self.source[max(0, directive.offset - 80) : directive.offset].rpartition("\n")[2]
        if directive.action != "ignore":
            self.end()
            self._directives.append(directive)
        elif directive.opening_words:
            self._directives.append(directive)
        elif line_so_far.strip() and self._draft.length:
            self._draft.ignored.append(self._draft.length - 1)
        elif self._prose and self._prose[-1].segments[-1].source_span.end > directive.offset - len(line_so_far):
            last = self._prose[-1]
            self._prose[-1] = last._replace(ignored=tuple({*last.ignored, len(last.text) - 1}))
        else:
            self._ignore_next = directive

    def _has_room(self) -> bool:
        if self._too_deep or len(self._draft.openings) + len(self._outer) >= MAX_NESTING:
            self._too_deep += 1
            self.end()
        return not self._too_deep

    def _was_too_deep(self) -> bool:
        if not self._too_deep:
            return False
        self._too_deep -= 1
        self.end()
        return True


def _as_written(prose: Prose) -> str:
    return "".join(
        " ".join(segment.source_span.of(prose.block.text).split())
        if segment.kind is Kind.ATOM
        else segment.prose_span.of(prose.text)
        for segment in prose.segments
    )
