"""Writing the comment that exempts a sentence."""

import re

from nomcore.document import Edit, Prose, Span
from nomcore.markup.formats import BY_NAME
from nomcore.markup.offsets import segment_index, source_span

_IGNORE = "nomls: ignore"
_LINE_END = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[ \t]*(?P<more>[^\r\n])?")
_NAMED_WORDS = 8


def ignore_edit(source: str, format: str, prose: Prose, sentence: Span) -> Edit | None:
    """None where there is no room for a comment, as in a fixed-width table."""
    if prose.block.fixed_width:
        return None
    if format == "rst":
        return _block_comment(source, prose, sentence)
    end = _end_with_wrappers(prose, sentence)
    comment = " " + BY_NAME[format].comment.format(_IGNORE)
    rest = _REST_OF_LINE.match(source, end)
    if format != "latex" or not rest or not rest["more"]:
        return Edit(end, end, comment)
    # The rest of the line moves to the next. TeX keeps a space before the comment, and none after it.
    had_space = rest.start("more") > end
    return Edit(end, rest.start("more"), comment[not had_space :] + _line_end(source) + _indent(source, end))


def _end_with_wrappers(prose: Prose, sentence: Span) -> int:
    """After the sentence's last character, and after any emphasis or link that ends with it."""
    last = prose.segments[segment_index(prose, sentence.end - 1)]
    around = (prose.wrappers[index] for index in last.wrappers)
    closes = [prose.block.start + wrapper.close.end for wrapper in around if wrapper.prose_span.end == sentence.end]
    return max([source_span(prose, sentence).end, *closes])


def _block_comment(source: str, prose: Prose, sentence: Span) -> Edit | None:
    """reStructuredText has no comments inside a paragraph, so one beside it names the sentence by its first words."""
    words = " ".join(sentence.of(prose.text).lstrip('"').split('"')[0].split()[:_NAMED_WORDS])
    comment = BY_NAME["rst"].comment.format(f'{_IGNORE} "{words}"')
    blank_line = _line_end(source) * 2
    block = prose.block
    end = block.start + len(block.text.rstrip())
    first = source_span(prose, Span(0, 0)).start
    line = source[_line_start(source, first) : first]
    indent = _indent(source, first)
    following = re.compile(r"\s*[\r\n]([ \t]*)\S").match(source, end)
    # A comment would swallow an indented block after it, or part a literal block from its "::".
    if not source.endswith("::", 0, end) and not (following and len(following[1]) > len(indent)):
        in_item = re.match(r"\s*(?:[-*+•]|\(?[\w#]+[.)])\s+", line)
        return Edit(end, end, blank_line + (" " * in_item.end() if in_item else indent) + comment)
    start = _line_start(source, block.start)
    return Edit(start, start, _indent(source, start) + comment + blank_line) if line == indent else None


def _line_start(source: str, offset: int) -> int:
    return max(source.rfind("\n", 0, offset), source.rfind("\r", 0, offset)) + 1


def _indent(source: str, offset: int) -> str:
    start = _line_start(source, offset)
    found = _REST_OF_LINE.match(source, start)
    return source[start : found.start("more")] if found and found["more"] else ""


def _line_end(source: str) -> str:
    found = _LINE_END.search(source)
    return found[0] if found else "\n"
