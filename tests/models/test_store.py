import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from nomcore.models.store import ModelError, ModelSources, cache_folder, fetch, locate, status
from tests.models.mock_hub import MockHub, nowhere

WEIGHTS = random.Random(0).randbytes(300_000)
# Each route's source, the file that arrives, and the file that travels.
ROUTES = {"lab/tiny": ("model.safetensors", ".safetensors"), "en_core_web_sm": ("weights", ".conda")}
each_route = pytest.mark.parametrize("source", ROUTES)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with MockHub() as hub:
        hub.add_model("lab/tiny", {"config.json": b"{}", "model.safetensors": WEIGHTS})
        hub.add_parser({"config.cfg": b"", "weights": WEIGHTS})
        for name, value in {**hub.environment, "NOMLS_CACHE": str(tmp_path / "cache")}.items():
            monkeypatch.setenv(name, value)
        yield hub


def check_arrives(source):
    assert (fetch(source) / ROUTES[source][0]).read_bytes() == WEIGHTS
    assert not list(cache_folder().glob("*.partial"))


def check_fails(source, message):
    with pytest.raises(ModelError, match=message):
        fetch(source)
    assert locate(source) is None


def in_process(source, prelude=""):
    program = f"{prelude}\nfrom nomcore.models.store import fetch\nfetch({source!r})"
    return subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, text=True)


@each_route
def test_downloads_with_progress_and_then_needs_no_network(hub, source):
    reports = []
    folder = fetch(source, lambda *report: reports.append(report))
    done = [report[1] for report in reports]
    assert done == sorted(done) and any(0 < size < done[-1] for size in done)
    assert reports[-1] == (source, done[-1], done[-1])
    hub.requests.clear()
    assert fetch(source) == folder
    check_arrives(source)
    assert hub.requests == []


def test_takes_no_code_and_no_pickled_weights(hub):
    others = ["modeling.py", "pytorch_model.bin", "onnx/model.safetensors", "../escape.json"]
    hub.add_model("lab/mixed", dict.fromkeys(["config.json", "model.safetensors", *others], b"{}"))
    assert sorted(os.listdir(fetch("lab/mixed"))) == ["config.json", "model.safetensors"]  # noqa: PTH208


def test_refuses_a_model_without_safetensors(hub):
    hub.add_model("lab/pickled", {"config.json": b"{}", "pytorch_model.bin": b"x"})
    check_fails("lab/pickled", "no safetensors weights")


def test_unknown_names(hub):
    check_fails("lab/absent", "no public model of that name")
    check_fails("en_core_web_lg", "does not have it")
    check_fails("my models/gpt2", "neither a model's name nor the full path")


def test_a_folder_stands_in_for_a_model(hub, tmp_path):
    assert fetch(str(tmp_path)) == tmp_path
    check_fails(str(tmp_path / "absent"), "does not exist")
    assert hub.requests == []


def test_a_name_is_never_looked_for_in_the_working_directory(hub, tmp_path, monkeypatch):
    (tmp_path / "lab" / "tiny").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    check_arrives("lab/tiny")


@each_route
def test_no_network(hub, source, monkeypatch):
    with nowhere() as url, monkeypatch.context() as patch:
        patch.setenv("HF_ENDPOINT", url)
        patch.setenv("NOMLS_CONDA_CHANNEL", url)
        check_fails(source, "Check your connection, then run `nomls models download`")
    check_arrives(source)


@each_route
@pytest.mark.parametrize(("fault", "message"), [("cut", "Check your connection"), ("corrupt", "damaged")])
def test_a_spoiled_download_is_discarded(hub, source, fault, message):
    hub.fault = fault
    check_fails(source, message)
    hub.fault = None
    check_arrives(source)


@each_route
def test_a_cache_that_cannot_be_written(hub, source, tmp_path):
    (tmp_path / "cache").touch()  # unlike a permission, this stops root too
    check_fails(source, "set NOMLS_CACHE to a folder that you can write to")
    (tmp_path / "cache").unlink()
    check_arrives(source)


@each_route
def test_a_cache_that_fills_up(hub, source):
    limited = in_process(source, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))")
    assert "Free some space" in limited.communicate()[1]
    assert locate(source) is None
    check_arrives(source)


@each_route
def test_a_killed_download_leaves_no_model_and_no_lock(hub, source):
    hub.fault = "stall"
    with in_process(source) as process:
        assert hub.stalled.wait(60)
        process.kill()
    assert locate(source) is None
    hub.fault = None
    check_arrives(source)


@each_route
def test_two_processes_download_once(hub, source):
    hub.fault = "stall"
    with in_process(source) as first, ThreadPoolExecutor() as pool:
        assert hub.stalled.wait(60)
        reports = []
        second = pool.submit(fetch, source, lambda name, *sizes: (reports.append(name), hub.resume.set()))
        assert second.result(60) == locate(source)
        assert first.wait() == 0
    assert reports == [f"{source} (in another nomls process)"]
    assert hub.downloads(ROUTES[source][1]) == 1


def test_status(hub):
    fetch("lab/tiny")
    rows = {row.role: row for row in status(ModelSources(language="lab/tiny"))}
    assert (rows["language"].folder, rows["language"].size) == (locate("lab/tiny"), len(WEIGHTS) + 2)
    assert [role for role, row in rows.items() if not row.folder] == ["parser", "entailment", "masked"]
