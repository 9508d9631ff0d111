import json
import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from nomcore.markup.formats import BY_NAME
from nomls.cli import commands

ROOT = Path(__file__).parents[2]


def test_version_and_help_import_no_engine(nomls):
    assert nomls("--version").stdout == f"nomls {version('nomls')}\n"
    imports = nomls("check", "--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "click" in imports and not re.search(r"\b(numpy|pydantic|spacy)\b", imports)


@pytest.mark.parametrize("arguments", [["check"], ["check", "--model", "brain=x", "-"], ["polish"]])
def test_wrong_usage_is_an_error(nomls, arguments):
    assert "Usage:" in nomls(*arguments, status=2).stderr


def test_a_closed_pipe_is_quiet(nomls):
    nomls.write("one.txt", "We performed an evaluation of the pumps.")
    with nomls.start("check", "--fast", "one.txt", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet(nomls):
    with nomls.start("check", "gone.txt", "-", stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"gone.txt" in process.stderr.readline()  # so it is running, and now waits for input
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_models_are_listed_with_place_and_size(nomls):
    nomls.write("mine/model.safetensors", "x" * 2_000_000)
    arguments, empty = ["models", "--model", "masked=./mine"], {"NOMLS_CACHE": str(nomls.folder / "cache")}
    done = nomls(*arguments, **empty)
    assert re.search(rf"^masked .* 2 MB +{re.escape(str(nomls.folder / 'mine'))}$", done.stdout, re.MULTILINE)
    assert done.stdout.count("missing") == 3 and "nomls models download" in done.stderr
    listed = json.loads(nomls(*arguments, "--format", "json", **empty).stdout)
    assert [model["size"] for model in listed if model["folder"]] == [2_000_000]


def test_download_leaves_no_model_missing(nomls):
    assert "All on disk" in nomls("models", "download").stderr


@pytest.mark.parametrize("command", [["models", "download"], ["check", "-"]])
def test_a_missing_model_folder_is_explained(nomls, command):
    assert "does not exist" in nomls(*command, "--model", "parser=./gone", status=2).stderr


@pytest.mark.parametrize(("typed", "offered"), [("nom", "nominalize"), ("check --format sa", "sarif")])
def test_bash_completes(nomls, typed, offered):
    script = f"""eval "$(nomls completion bash)"
        COMP_WORDS=(nomls {typed}); COMP_CWORD={len(typed.split())}; _nomls_completion nomls; echo "${{COMPREPLY[@]}}"
    """
    env = nomls.env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output(["bash", "-c", script], env=env, text=True) == f"{offered}\n"


def test_the_manual_has_every_command_and_option():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in commands.commands.items():
        assert f"nomls {name}" in manual
        for option in command.params:
            assert option.param_type_name == "argument" or option.opts[-1] in manual


@pytest.mark.parametrize(
    ("file", "pattern"),
    [(".pre-commit-hooks.yaml", r"files: .*\((.*)\)"), ("editors/vscode/src/documents.ts", r'SUFFIXES = "(.*?)"')],
)
def test_the_hook_and_the_extension_know_every_suffix(file, pattern):
    listed = re.findall(r"\w+", re.search(pattern, (ROOT / file).read_text())[1])
    assert set(listed) == {suffix[1:] for format in BY_NAME.values() for suffix in format.suffixes.split()}
