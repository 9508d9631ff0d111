import os
import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from nomcore.document import ATOM_TEXT, Kind, Span, apply_edits
from nomcore.markup import FORMATS, headings, ignore_edit, prose_span, read, source_span, splice, title_of
from nomcore.pieces import Copy, Derive, Insert, Replacement
from tests.markup.documents import documents, soups
from tests.markup.rewriting import texts

# NOMLS_FUZZ=20000 runs that many fresh examples of each property.
EXAMPLES = int(os.environ.get("NOMLS_FUZZ", "0"))
quick = settings(max_examples=EXAMPLES or 100, derandomize=not EXAMPLES, database=None, deadline=None)
every_format = pytest.mark.parametrize("format", FORMATS)


def words_of(text):
    return [Span(*word.span()) for word in re.finditer(r"\w+", text)]


@st.composite
def replacements(draw, text):
    """Some neighbouring words, shuffled, with a few dropped, derived or added."""
    words = words_of(text)
    first = draw(st.integers(0, len(words) - 1))
    chosen = words[first : first + draw(st.integers(1, 7))]
    pieces = []
    for word in draw(st.permutations(chosen)):
        fate = draw(st.integers(0, 5))
        pieces += [Insert("was")] * (fate == 3)
        if fate == 4 and word.of(text) != ATOM_TEXT:
            pieces.append(Derive(word, word.of(text) + "ed"))
        elif fate != 5:
            pieces.append(Copy(word))
    return Replacement(Span(chosen[0].start, chosen[-1].end), tuple(pieces or [Insert("it")]))


def check_offsets(source, format):
    for prose in read(source, format):
        assert prose.text == " ".join(prose.text.split())
        assert prose.segments[0].prose_span.start == 0 and prose.segments[-1].prose_span.end == len(prose.text)
        for left, right in pairwise(prose.segments):
            assert left.prose_span.end == right.prose_span.start
            assert left.source_span.end <= right.source_span.start
        for word in re.finditer(r"word|river|café", prose.text):
            span = source_span(prose, Span(*word.span()))
            assert span.of(source).removeprefix("\\") == word[0]
            assert prose_span(prose, span) == word.span()


def line_ends(source):
    return Counter(re.findall(r"(?:\r\n?|\n)[ \t]*", source))


def count(prose, *kinds):
    return sum(segment.kind in kinds for segment in prose.segments)


@every_format
@quick
@given(data=st.data())
def test_prose_is_found_and_maps_back_to_its_source(format, data):
    document = data.draw(documents(format))
    found = [text for text in texts(document.source, format) if not text.startswith("Note")]
    assert found == ["Before it.", document.text, "After it."]
    check_offsets(document.source, format)


@every_format
@quick
@given(data=st.data())
def test_a_rewrite_keeps_markup_line_ends_and_the_rest(format, data):
    document = data.draw(documents(format))
    before = read(document.source, format)[1]
    replacement = data.draw(replacements(before.text))
    edits = splice(document.source, before, replacement)
    assume(edits)
    source = apply_edits(document.source, edits)
    after = read(source, format)[1]

    assert all(left.end <= right.start for left, right in pairwise(edits))
    assert after.text.replace(ATOM_TEXT, "").split() == replacement.apply(before.text).replace(ATOM_TEXT, "").split()
    assert [source.count(markup) for markup in document.markup] == [1] * len(document.markup)
    assert count(after, Kind.ATOM, Kind.RIDER) == count(before, Kind.ATOM, Kind.RIDER)
    assert len(after.wrappers) == len(before.wrappers)
    assert line_ends(source) == line_ends(document.source)
    assert edits[0].start > document.source.index("it.") + 3 and edits[-1].end < document.source.index("After")


@every_format
@quick
@given(data=st.data())
def test_a_word_can_always_change_its_form(format, data):
    document = data.draw(documents(format))
    prose = read(document.source, format)[1]
    word = data.draw(st.sampled_from([word for word in words_of(prose.text) if word.of(prose.text) != ATOM_TEXT]))
    edits = splice(document.source, prose, Replacement(word, (Derive(word, "flowed"),)))
    assert [(edit.start, edit.end, edit.text) for edit in edits] == [(*source_span(prose, word), "flowed")]


@every_format
@quick
@given(data=st.data())
def test_the_ignore_comment_exempts_its_sentence_and_changes_no_prose(format, data):
    document = data.draw(documents(format))
    prose = read(document.source, format)[1]
    source = apply_edits(document.source, [ignore_edit(document.source, format, prose, Span(0, len(prose.text)))])
    assert texts(source, format) == texts(document.source, format)
    assert [prose.text for prose in read(source, format) if prose.ignored] == [document.text]


@every_format
@quick
@given(data=st.data())
def test_any_soup_of_markup_can_be_read_and_rewritten(format, data):
    source = data.draw(soups(format))
    check_offsets(source, format)
    assert all(0 <= heading.start < len(source) for heading in headings(source, format))
    for prose in read(source, format)[:3]:
        if words_of(prose.text):
            replacement = data.draw(replacements(prose.text))
            assert "\n" not in title_of(source, prose, replacement)
            after = apply_edits(source, splice(source, prose, replacement) or ())
            assert len(re.findall(r"\r\n?|\n", after)) == len(re.findall(r"\r\n?|\n", source))
