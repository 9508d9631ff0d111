import pytest

from nomcore.document import Span
from nomcore.research.cached_scorer import CachedScorer


def ask(scorer):
    return [
        scorer.log_probabilities(["ice melts", "melts ice", "ice melts"], "In spring"),
        scorer.log_probabilities(["ice melts"]),
        scorer.entailment([("The ice melted.", "There was ice.")]),
        scorer.fill(["It depends [MASK] you."], ["on", "of"]),
        scorer.vectors("thin ice", [Span(0, 4), Span(5, 8)]).tolist(),
    ]


def no_models():
    raise LookupError


def test_a_later_run_gets_the_same_results_without_the_models(tmp_path, scorer):
    first = ask(CachedScorer(tmp_path / "scores", lambda: scorer))
    assert first == ask(scorer)
    assert ask(CachedScorer(tmp_path / "scores", no_models)) == first


def test_another_prefix_is_another_question(tmp_path, scorer):
    CachedScorer(tmp_path / "scores", lambda: scorer).log_probabilities(["ice melts"], "In spring")
    with pytest.raises(LookupError):
        CachedScorer(tmp_path / "scores", no_models).log_probabilities(["ice melts"], "In winter")
