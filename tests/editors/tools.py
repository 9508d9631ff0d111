"""Where the editors are, and the chapter that each of them edits."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from nomcore.models.store import cache_folder

ROOT = Path(__file__).parents[2]
EDITORS = ROOT / "editors"
DRIVERS = Path(__file__).with_name("drivers")
NOMLS_FOLDER = Path(sys.executable).parent
PATIENCE = 120  # seconds; a wait ends as soon as what it waits for is there

NOUN_SENTENCE = r"We performed an evaluation of the \emph{new} pumps."
CLAUSE_SENTENCE = "The valley flooded because the dam collapsed."
# The emoji is one code point, two UTF-16 units and four bytes. To Python, a form feed ends a line.
CHAPTER = f"""\\chapter{{Pumps}}
\f
The café 🧪 was shut.\f It rained 🌧 all day. {NOUN_SENTENCE}

Nobody 🙂 was hurt. {CLAUSE_SENTENCE}
"""
TYPED = "Next. "


def tool(package, program=None):
    path = ROOT / ".tools" / package / "bin" / (program or package)
    if not path.exists():
        pytest.fail(f"{path} is missing: run `make test-editors`, or `python editors/install_tools.py`")
    return path


def environment(home, *folders):
    """With nomls on PATH, and with nothing of the developer's but the models."""
    home.mkdir(exist_ok=True)
    own = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "VSCODE_"))}
    path = os.pathsep.join(map(str, [*folders, "/usr/bin", "/bin"]))
    return own | {"HOME": str(home), "PATH": path, "NOMLS_CACHE": str(cache_folder().parent), "LC_ALL": "C.UTF-8"}


def recipes(language):
    """The manual's code blocks, pointed at this checkout, so that what users paste is what is tested."""
    manual = (ROOT / "docs" / "editors.md").read_text(encoding="utf-8").replace("~/nomls", str(ROOT))
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def run_driver(command, folder, *folders):
    """Run a headless editor in the folder, and return what its script wrote to seen.json."""
    env = environment(folder / "home", NOMLS_FOLDER, *folders) | {"TYPED": TYPED}
    done = subprocess.run(
        command, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=3 * PATIENCE
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((folder / "seen.json").read_bytes())
