import pytest
import pytest_asyncio

from nomcore.models.store import ModelSources, fetch
from tests.server.editor import running


@pytest.fixture(scope="session", autouse=True)
def models():
    """Each role's folder. Fetched first, so that no test waits for a download that it did not ask for."""
    return {role: fetch(source) for role, source in ModelSources().by_role.items()}


@pytest.fixture(scope="session")
def no_models(tmp_path_factory):
    """An environment in which the parser loads and the worker fails, at little cost."""
    return {"NOMLS_MODELS_LANGUAGE": str(tmp_path_factory.mktemp("models") / "absent")}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor(tmp_path_factory):
    """One server for a whole module, with its models loaded."""
    async with running(tmp_path_factory.mktemp("thesis")) as editor:
        editor.open("")
        await editor.state("ready")
        yield editor
