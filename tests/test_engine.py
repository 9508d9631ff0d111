import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nomcore
from nomcore import Span, apply_edits
from nomcore.parse import MAX_SENTENCE_LENGTH, split_sentences
from nomcore.unpack.drafts import keeps_essentials

DOCS = Path(__file__).parent.parent / "docs"
HINTED = "We conducted an inspection of the bridge."


def test_the_documented_api_example_runs(engine, monkeypatch):
    monkeypatch.setattr(nomcore, "load", lambda: engine)  # spares loading the models twice
    exec(re.search(r"```python\n(.*?)```", (DOCS / "api.md").read_text(encoding="utf-8"), re.DOTALL)[1])


def test_load():
    assert nomcore.load(fast=True).check(HINTED)[0].rule == "light-verb"
    with pytest.raises(ValueError, match="no policy"):
        nomcore.load(policy="best")


def test_the_sample_chapter_has_hints_in_both_directions(engine):
    findings = engine.check((DOCS / "sample" / "chapter.tex").read_text(encoding="utf-8"), "latex")
    assert {finding.direction for finding in findings} == {"unpack", "nominalize"}


def test_sentences_are_split_without_a_parse():
    text = 'See Fig. 2, e.g. Smith et al. for more. It rose by 2.5%. "Why?" Nobody knows.'
    assert [span.of(text) for span in split_sentences(text)] == [
        "See Fig. 2, e.g. Smith et al. for more.",
        "It rose by 2.5%.",
        '"Why?"',
        "Nobody knows.",
    ]


def test_an_endless_sentence_hides_only_itself(fast_engine):
    text = "the analysis of " * MAX_SENTENCE_LENGTH + "it. " + HINTED
    assert [found.sentence.of(text) for found in fast_engine.check(text)] == [HINTED]


VOCABULARY = """we there is was not no may performed made due to despite after for by and of in on between the a their
    's , ( ) - 3
    rapid analysis removal increase effect stability consideration ability data salt that prevents what ?"""


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(VOCABULARY.split()), min_size=1, max_size=12), st.data())
def test_any_words_and_any_selection_are_safe(fast_engine, words, data):
    text = " ".join(words)
    start = data.draw(st.integers(0, len(text)))
    span = Span(start, data.draw(st.integers(start, len(text))))
    for advice in [*fast_engine.suggest(text, "unpack", span), *fast_engine.suggest(text, "unpack")]:
        for sentence in filter(None, map(advice.rewritten, advice.suggestions)):
            assert keeps_essentials(text, sentence)
    for finding in fast_engine.check(text):
        assert apply_edits(text, finding.rewrites[0].edits) != text
