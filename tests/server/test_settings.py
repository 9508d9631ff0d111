"""Settings from files and from the editor, applied without a restart."""

import tomllib

import pytest
import pytest_asyncio
from lsprotocol import types

from tests.server.editor import LIGHT_VERB, UNPACKED, capabilities, running, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

OFF = '[rules]\nlight-verb = "off"\n'


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor(tmp_path_factory, no_models):
    async with running(tmp_path_factory.mktemp("thesis"), no_models) as editor:
        yield editor


@pytest.fixture
def folder(editor, tmp_path):
    """A further workspace folder."""
    added = [types.WorkspaceFolder(tmp_path.as_uri(), tmp_path.name)]
    change_folders(editor, added, [])
    yield tmp_path
    change_folders(editor, [], added)


def change_folders(editor, added, removed):
    event = types.WorkspaceFoldersChangeEvent(added, removed)
    editor.workspace_did_change_workspace_folders(types.DidChangeWorkspaceFoldersParams(event))


def save(editor, file, text):
    file.write_text(text)
    event = types.FileEvent(file.as_uri(), types.FileChangeType.Changed)
    editor.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))


async def flagged(editor, file):
    buffer = editor.open(LIGHT_VERB, str(file))
    await buffer.hints("light-verb")
    return buffer


async def test_a_watched_settings_file_applies_at_once(editor, folder):
    buffer = await flagged(editor, folder / "a.txt")
    [watch] = editor.registrations
    assert {"globPattern": "**/nomls.toml"} in watch.register_options["watchers"]
    save(editor, folder / "nomls.toml", '[rules]\nlight-verb = "warning"\n')
    await buffer.diagnostics(lambda found: found[0].severity == types.DiagnosticSeverity.Warning)


async def test_an_unwatched_settings_file_applies_at_the_next_edit(editor, folder):
    buffer = await flagged(editor, folder / "a.txt")
    (folder / "nomls.toml").write_text(OFF)
    buffer.edit(0, 0, " ")
    assert not await buffer.diagnostics()


async def test_each_workspace_folder_has_its_own_editor_settings(editor, folder):
    here, elsewhere = await flagged(editor, folder / "a.txt"), await flagged(editor, "elsewhere.txt")
    editor.configure({"rules": {"light-verb": "off"}}, scope=folder)
    await here.hints()
    elsewhere.edit(0, 0, " ")
    assert await elsewhere.diagnostics()


async def test_the_file_wins_over_the_editor(editor, folder):
    (folder / "nomls.toml").write_text('spelling = "british"\n')
    editor.configure({"spelling": "american", "rules": {"light-verb": "error"}}, scope=folder)
    buffer = editor.open(LIGHT_VERB, str(folder / "a.txt"))
    await buffer.diagnostics(lambda found: found[0].severity == types.DiagnosticSeverity.Error)
    await editor.choose(await buffer.action("anal|ysis"))
    assert buffer.text == "We analysed the soil cores."


async def test_a_broken_file_is_named_once_and_hints_go_on(editor, folder):
    (folder / "nomls.toml").write_text('stile = "plain"\n')
    buffer = await flagged(editor, folder / "a.txt")
    buffer.edit(0, 0, " ")
    await buffer.hints("light-verb")
    assert len([message for message in editor.told if "nomls.toml" in message and "stile" in message]) == 1


async def test_a_documents_folder_cannot_choose_models(editor, folder):
    (folder / "nomls.toml").write_text(f'[models]\nparser = "{folder.as_posix()}"\n')
    await flagged(editor, folder / "a.txt")
    assert any("`models` is ignored" in message for message in editor.told)


async def test_accepting_a_term_keeps_the_writers_comments(editor, folder):
    (folder / "nomls.toml").write_text("# My supervisor's wishes\nterms = []\n")
    buffer = await flagged(editor, folder / "a.txt")
    await editor.choose(await buffer.action("anal|ysis", "Accept"))
    await buffer.hints()
    saved = (folder / "nomls.toml").read_text()
    assert saved.startswith("# My supervisor's wishes\n") and "analysis" in tomllib.loads(saved)["terms"][0]


async def test_turning_a_rule_off_writes_to_the_documents_workspace_folder(editor, folder):
    (folder / "chapters").mkdir()
    first, second = await flagged(editor, folder / "chapters/1.txt"), await flagged(editor, folder / "2.txt")
    await editor.choose(await first.action("anal|ysis", "Turn off"))
    await first.hints()
    await second.hints()
    assert tomllib.loads((folder / "nomls.toml").read_text()) == {"rules": {"light-verb": "off"}}


async def test_a_broken_file_is_not_overwritten(editor, folder):
    (folder / "nomls.toml").write_text("terms = [\n")
    buffer = await flagged(editor, folder / "a.txt")
    await editor.choose(await buffer.action("anal|ysis", "Turn off"))
    assert "Nothing was saved" in editor.told[-1]
    assert (folder / "nomls.toml").read_text() == "terms = [\n"


async def test_a_client_with_no_capabilities(tmp_path, no_models):
    async with running(tmp_path, no_models, able=types.ClientCapabilities()) as editor:
        buffer = editor.open(LIGHT_VERB)
        [hint] = await buffer.hints("light-verb")
        assert hint.code_description is None
        hover = (await buffer.hover("anal|ysis")).contents
        assert hover.kind == types.MarkupKind.PlainText and "**" not in hover.value
        command = await buffer.action("anal|ysis")
        assert isinstance(command, types.Command)
        pushed = {"nomls": {"rules": {"light-verb": "off"}}}
        editor.workspace_did_change_configuration(types.DidChangeConfigurationParams(pushed))
        await buffer.hints()
        assert not editor.progress_reports and not editor.registrations


@pytest.mark.parametrize("encoding", ["utf-8", "utf-32"])
async def test_other_position_encodings(tmp_path, no_models, encoding):
    async with running(tmp_path, no_models, able=capabilities(encoding)) as editor:
        assert editor.encoding == encoding
        buffer = editor.open("Ça 🧪 va. It rained.")
        buffer.edit(buffer.text.index("It"), len(buffer.text), LIGHT_VERB)
        await editor.choose(await buffer.action("anal|ysis"))
        assert buffer.text == f"Ça 🧪 va. {UNPACKED}"


async def test_the_users_choice_of_models_applies_without_a_restart(tmp_path):
    user_settings = tmp_path / ".user-settings.toml"
    user_settings.write_text('[models]\nparser = "./absent"\n')
    async with running(tmp_path) as editor:
        buffer = editor.open(LIGHT_VERB)
        await until(lambda: any("absent does not exist" in message for message in editor.told))
        save(editor, user_settings, "")
        await buffer.hints("light-verb")
