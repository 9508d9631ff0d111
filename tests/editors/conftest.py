import pytest

from nomcore.models.store import ModelSources, fetch
from tests.editors.drivers.chromium import chromium

pytest.register_assert_rewrite("tests.editors.scenario", "tests.editors.tools")


@pytest.fixture(scope="session", autouse=True)
def models_on_disk():
    """Downloaded here, so that no editor's patience has to cover it."""
    for source in ModelSources().by_role.values():
        fetch(source)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
