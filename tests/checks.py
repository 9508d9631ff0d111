"""The few checks that the engine's cases share. Cases are sentences; `[[ ]]` marks a phrase."""

from nomcore import Options, Span, apply_edits
from nomcore.unpack.drafts import keeps_essentials


def unmarked(marked):
    start, end = marked.index("[["), marked.index("]]") - 2
    return marked.replace("[[", "").replace("]]", ""), Span(start, end)


def offered(engine, marked, **options):
    text, span = unmarked(marked)
    (advice,) = engine.suggest(text, "unpack", span, Options(**options))
    return [sentence for sentence in map(advice.rewritten, advice.suggestions) if sentence]


def check_fix(engine, before, after, rule, format="text"):
    """The first rewrite is `after`, and every rewrite keeps the invariants."""
    (finding,) = engine.check(before, format)
    assert finding.rule == rule
    assert apply_edits(before, finding.rewrites[0].edits) == after
    for rewrite in finding.rewrites:
        rewritten = apply_edits(before, rewrite.edits)
        assert keeps_essentials(before, rewritten)
        assert [other for other in engine.check(rewritten, format) if other.direction != finding.direction] == []


def check_silent(engine, text, format="text", **options):
    assert [found.span.of(text) for found in engine.check(text, format, Options(**options))] == []
