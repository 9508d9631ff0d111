import pytest

from nomcore.engine import Engine
from nomcore.models.store import ModelSources, fetch
from nomcore.parse import Parser


@pytest.fixture(scope="session")
def parser():
    return Parser(fetch(ModelSources().parser))


@pytest.fixture(scope="session")
def scorer():
    from nomcore.models.scorer import load_scorer

    return load_scorer(ModelSources())


@pytest.fixture(scope="session")
def engine(parser, scorer):
    return Engine(parser, scorer)


@pytest.fixture(scope="session")
def fast_engine(parser):
    return Engine(parser)
