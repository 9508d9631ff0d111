"""The worker, the downloads and the editor each fail; the writer is told, and nothing is left behind."""

import asyncio
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.models.mock_hub import MockHub, nowhere
from tests.server.editor import COMPOUND, LIGHT_VERB, SERVE, UNPACKED, running, until

GRACE = 3  # seconds within which no process may be left


@pytest.fixture(scope="module")
def mock_hub(models):
    """Serves the real entailment model, under another name."""
    with MockHub() as hub:
        hub.add_model("lab/entailment", {file.name: file.read_bytes() for file in models["entailment"].iterdir()})
        hub.add_parser({"config.cfg": b"", "weights": bytes(100_000)})
        yield hub


@pytest.fixture
def hub(mock_hub):
    mock_hub.fault = None
    mock_hub.requests.clear()
    mock_hub.stalled.clear()
    mock_hub.resume.clear()
    yield mock_hub
    mock_hub.resume.set()


@pytest.fixture
def first_use(hub, models, tmp_path):
    """An environment in which the entailment model has yet to be downloaded."""
    on_disk = {f"NOMLS_MODELS_{role.upper()}": str(folder) for role, folder in models.items()}
    fresh = {"NOMLS_MODELS_ENTAILMENT": "lab/entailment", "NOMLS_CACHE": str(tmp_path / "cache")}
    return on_disk | fresh | hub.environment


@pytest.fixture
def unreachable():
    with nowhere() as url:
        yield url


def warnings(editor):
    return [message for message in editor.told if "keep trying" in message]


async def check_hints_go_on(editor):
    buffer = editor.open(LIGHT_VERB)
    await buffer.hints("light-verb")
    await editor.choose(await buffer.action("anal|ysis"))
    assert buffer.text == UNPACKED


async def check_all_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await asyncio.wait_for(until(lambda: all(map(is_gone, processes))), GRACE)


async def test_the_worker_is_killed_in_mid_request(tmp_path):
    async with running(tmp_path) as editor:
        buffer = editor.open("The council regretted the demolition of the bridge.")
        await editor.state("ready")
        [worker] = editor.process.children()
        worker.suspend()
        request = asyncio.ensure_future(buffer.actions("demoli|tion"))
        await asyncio.sleep(0.5)
        worker.kill()
        assert isinstance(await request, list)
        await until(lambda: "failed" in editor.states)
        await check_hints_go_on(editor)

        [second] = await until(lambda: [child for child in editor.process.children() if child != worker])
        second.kill()
        await editor.open(COMPOUND).diagnostics(bool)
        assert editor.states[-5:] == ["failed", "starting", "failed", "starting", "ready"]
        assert len(warnings(editor)) == 1


async def test_the_worker_cannot_load_its_models(tmp_path):
    (tmp_path / "model").mkdir()
    async with running(tmp_path, {"NOMLS_MODELS_LANGUAGE": str(tmp_path / "model")}) as editor:
        waiting = editor.open(COMPOUND)
        await until(lambda: editor.states.count("failed") == 2)
        await check_hints_go_on(editor)
        assert not await waiting.diagnostics()
        [warning] = warnings(editor)
        assert f"{tmp_path / 'model'} cannot be loaded" in warning


async def test_the_models_are_released_when_idle_and_come_back(tmp_path):
    async with running(tmp_path, {"NOMLS_IDLE_SECONDS": "1"}) as editor:
        buffer = editor.open("It rained.")
        await editor.state("ready")
        await editor.state("idle")
        await until(lambda: not editor.process.children())
        buffer.edit(0, 0, f"{COMPOUND} ")
        await buffer.diagnostics(bool)
        assert not editor.told


async def test_each_download_fault_is_explained_and_the_next_start_recovers(tmp_path, hub, first_use, unreachable):
    (tmp_path / "a file").touch()
    size_limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10**7, 10**7)); "
    for fault, environment, prelude, advice in [
        (None, {"HF_ENDPOINT": unreachable}, "", "Check your connection"),
        ("cut", {}, "", "Check your connection"),
        ("corrupt", {}, "", "damaged"),
        (None, {"NOMLS_CACHE": str(tmp_path / "a file")}, "", "a folder that you can write to"),
        (None, {}, size_limit, "Free some space"),
    ]:
        hub.fault = fault
        command = [*SERVE[:2], prelude + SERVE[2], *SERVE[3:]]
        async with running(tmp_path, first_use | environment, command=command) as editor:
            await check_hints_go_on(editor)
            [warning] = await until(lambda editor=editor: warnings(editor))
            assert "lab/entailment" in warning and advice in warning
    hub.fault = None
    async with running(tmp_path, first_use) as editor:
        await editor.open(COMPOUND).diagnostics(bool)
        reports = [report for bar in editor.progress_reports.values() for report in bar[1:-1]]
        assert any("lab/entailment" in report.message and 0 < (report.percentage or 0) < 100 for report in reports)


async def test_no_network_for_the_parser_and_then_the_network_comes_back(tmp_path, hub, first_use, models):
    parser = models["parser"]
    hub.add_parser(
        {file.relative_to(parser).as_posix(): file.read_bytes() for file in parser.rglob("*") if file.is_file()}
    )
    hub.fault = "gone"
    async with running(tmp_path, first_use | {"NOMLS_MODELS_PARSER": "en_core_web_sm"}) as editor:
        buffer = editor.open(LIGHT_VERB)
        await until(lambda: warnings(editor))
        hub.fault = None
        await buffer.hints("light-verb")
        [warning] = warnings(editor)
        assert "Could not download en_core_web_sm" in warning


async def test_two_editors_download_at_once(tmp_path, hub, first_use):
    hub.fault = "stall"
    async with running(tmp_path, first_use) as first, running(tmp_path, first_use) as second:
        first.open("")
        await until(hub.stalled.is_set)
        second.open("")
        await until(lambda: "in another nomls process" in str(second.progress_reports))
        hub.resume.set()
        await first.state("ready")
        await second.state("ready")
        assert hub.downloads(".safetensors") == 1 and not first.told and not second.told


async def test_no_connection_is_opened_and_a_talkative_library_does_no_harm(tmp_path, hub):
    attempts = tmp_path / "attempts"
    probe = {"PYTHONPATH": str(Path(__file__).with_name("probe")), "PROBE_LOG": str(attempts)}
    async with running(tmp_path, probe | hub.environment) as editor:
        await editor.open(COMPOUND).diagnostics(bool)
        await check_hints_go_on(editor)
        assert b"more noise" in editor.log
        assert not any(process.net_connections() for process in (editor.process, *editor.process.children()))
    assert not attempts.exists() and not hub.requests


@pytest.mark.parametrize("model", [{}, {"NOMLS_MODELS_PARSER": "en_core_web_sm"}], ids=["transformer", "parser"])
async def test_the_editor_dies_in_mid_download(tmp_path, hub, first_use, model):
    hub.fault = "stall"
    async with running(tmp_path, first_use | model) as editor:
        editor.open("")
        await until(hub.stalled.is_set)
        family = [editor.process, *editor.process.children(recursive=True)]
        assert len(family) == 2
        editor._server.stdin.close()
        await check_all_gone(family)


async def test_the_editor_dies_and_something_else_holds_its_pipes(tmp_path):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as stand_in:
        async with running(tmp_path, process_id=stand_in.pid) as editor:
            editor.open("")
            family = [editor.process, *await until(editor.process.children)]
            stand_in.kill()
            await check_all_gone(family)


async def test_shutdown_and_exit(tmp_path):
    async with running(tmp_path) as editor:
        editor.open("")
        workers = await until(editor.process.children)
        await editor.shutdown_session()
        assert editor._server.returncode == 0
        await check_all_gone(workers)
