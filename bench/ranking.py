"""Ranking one phrase: the default policy against the first paper's whole pipeline, with models of its sizes."""

import time
from collections.abc import Iterator, Sequence
from statistics import mean

from bench.table import Row
from bench.text import Writer
from nomcore.answer import DEFAULT_POLICY, answer
from nomcore.document import Span
from nomcore.models.store import ModelSources, fetch
from nomcore.scan import Scanner
from nomcore.site import Site
from nomls.no_torch import load_parser

PAPER_POLICY = "all"
PAPER_MODELS = ModelSources(
    language="openai-community/gpt2", entailment="FacebookAI/roberta-large-mnli", masked="google-bert/bert-base-uncased"
)
_PHRASES = 8


def against_the_paper() -> Iterator[Row]:
    sites = list(_sites(1 + _PHRASES))
    ours = _seconds(sites, ModelSources(), DEFAULT_POLICY, exact=False)
    theirs = _seconds(sites, PAPER_MODELS, PAPER_POLICY, exact=True)
    measured = f"{theirs / ours:.1f}× faster ({ours:.2f} s against {theirs:.1f} s)"
    yield Row("Ranking one phrase, against the unpruned pipeline", measured, "10× faster", theirs / ours >= 10)
    narrowed = _seconds(sites, PAPER_MODELS, PAPER_POLICY, exact=False)
    yield Row(
        "The same, with 16-bit weights for that pipeline too", f"{narrowed / ours:.1f}× faster ({narrowed:.1f} s)"
    )


def _sites(count: int) -> Iterator[Site]:
    scanner, writer = Scanner(load_parser(fetch(ModelSources().parser))), Writer(seed=3)
    for _ in range(count):
        text, phrase = writer.marked("compound")
        found = scanner.site_at(text, Span(0, len(phrase)).shifted(text.index(phrase)), "unpack")
        assert found, text
        yield found[1]


def _seconds(sites: Sequence[Site], sources: ModelSources, policy: str, exact: bool) -> float:
    """The mean for all sites but the first, which warms the models up."""
    from nomcore.models.scorer import load_scorer

    scorer, times = load_scorer(sources, exact=exact), []
    for site in sites:
        began = time.perf_counter()
        answer(site, scorer, policy)
        times.append(time.perf_counter() - began)
    return mean(times[1:])
