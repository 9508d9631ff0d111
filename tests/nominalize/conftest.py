import re

import pytest

from nomcore import nominalize
from nomcore.document import Span


def unmarked(marked):
    before, clause, after = re.split(r"\[\[|\]\]", marked)
    return before + clause + after, Span(len(before), len(before + clause))


@pytest.fixture
def site_of(parser):
    def locate(marked):
        text, span = unmarked(marked)
        return nominalize.site_at(parser.parse(text), span)

    return locate


@pytest.fixture
def rewrites(engine):
    def offer(marked):
        text, span = unmarked(marked)
        [advice] = engine.suggest(text, "nominalize", span)
        return [sentence for sentence in map(advice.rewritten, advice.suggestions) if sentence]

    return offer
