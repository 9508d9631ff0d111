import pytest

from nomcore.document import apply_edits
from nomcore.rules.nominalizable_clause import NominalizableClause

RULE = NominalizableClause()


def flagged(parser, text, style="balanced"):
    return RULE.may_match(text) and bool(list(RULE.flags(parser.parse(text), style)))


@pytest.mark.parametrize(
    "text",
    [
        "Although the corpus is small, the trend is clear.",
        "Since the coverage is poor, we added a second survey.",
        "When a larger window is used, the peaks merge.",
        "The test assumes that the errors are independent.",
        "The reef recovered quickly. This surprised the divers.",
    ],
)
def test_a_short_plain_clause_is_flagged(parser, text):
    assert flagged(parser, text)
    assert not flagged(parser, text, "plain")


@pytest.mark.parametrize(
    "text",
    [
        "Although the corpus may be small, the trend is clear.",
        "Although the corpus is probably small, the trend is clear.",
        "Although the corpus does cover poetry, the trend is unclear.",
        "Although the corpus that we built is small, the trend is clear.",
        "Although the jury rejected the claim, the debate went on.",
        "After the samples were collected, they were frozen.",
        "Because the samples were not collected, the site stayed open.",
        "Note that the records were accurate.",
        "After the samples were collected, the site was sealed.",
        "Because the slope is unstable, the road was closed.",
        "The minutes suggest that progress is slow.",
        "If Python is used, the script runs unchanged.",
        "If there is no correction, the test is liberal.",
        "The code exploits the fact that the weights are fixed.",
        "The matrix has one negative root. This means trouble.",
        "If drift is present, the test is liberal.",
        "We clip them, as negative weights are not valid.",
        "The model assumes that the trend is linear, the noise is white, and the sites are alike.",
        "If you have a large residual, it only means that the point is odd.",
        "The plot shows that some items have poor options.",
        "The error arises from the fact that we ignore the constants.",
        "One reason was the fact that it permits a trial.",
        "When altered priors are used, they affect the split.",
        "We group the genes, if this information is available.",
        "If the engine fails, the glider lands.",
    ],
)
def test_a_clause_that_would_lose_something_or_gain_nothing_is_not(parser, text):
    assert not flagged(parser, text)


def test_the_formal_style_flags_more(parser):
    assert flagged(parser, "Although the jury rejected the claim, the debate went on.", "formal")


@pytest.mark.parametrize(
    "text", ["We measured the depth after lunch.", "The road closed because of snow.", "This chapter has three parts."]
)
def test_most_sentences_need_no_parse(text):
    assert not RULE.may_match(text)


def test_a_hinted_rewrite_is_shorter_and_raises_no_hint(engine):
    text = "Although the corpus is small, the trend is clear."
    [finding] = engine.check(text)
    assert finding.rule == RULE.name
    rewritten = apply_edits(text, finding.rewrites[0].edits)
    assert rewritten == "Despite the small corpus, the trend is clear."
    assert engine.check(rewritten) == []
