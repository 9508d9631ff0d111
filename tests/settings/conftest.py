import os

import pytest


@pytest.fixture(autouse=True)
def user_file(tmp_path_factory, monkeypatch):
    """An empty user-level settings file, in place of whatever the developer has."""
    for name in [name for name in os.environ if name.startswith("NOMLS_")]:
        monkeypatch.delenv(name)
    file = tmp_path_factory.mktemp("user") / "nomls.toml"
    file.touch()
    monkeypatch.setenv("NOMLS_CONFIG", str(file))
    return file
