"""An editor for tests: pytest-lsp's client, with buffers of its own, in front of a real `nomls serve`."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import astuple
from itertools import count

import psutil
from lsprotocol import types
from pygls.protocol import default_converter
from pytest_lsp import LanguageClient, client_capabilities
from pytest_lsp.client import register_lsp_features

from nomcore.rules.compound_nominalization import CompoundNominalization
from nomcore.rules.manual import examples

SERVE = [sys.executable, "-c", "from nomls.cli import main; main()", "serve"]
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
PATIENCE = 120  # only a broken server, or a very busy machine, takes this long

LIGHT_VERB = "We performed an analysis of the soil cores."
UNPACKED = "We analyzed the soil cores."
# Its hint hangs on the role of a modifier, so it waits for the models.
COMPOUND, COMPOUND_UNPACKED = astuple(examples(CompoundNominalization())[0])


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value


def capabilities(encoding="utf-16"):
    able = client_capabilities("visual-studio-code")
    able.general.position_encodings = [encoding]
    return able


def converter():
    """lsprotocol takes a code action that has a command for a bare command."""
    mended = default_converter()
    mended.register_structure_hook(
        types.Command | types.CodeAction,
        lambda data, _: mended.structure(data, types.Command if isinstance(data["command"], str) else types.CodeAction),
    )
    return mended


class Editor(LanguageClient):
    def __init__(self, folder):
        super().__init__(converter_factory=converter)
        self.folder, self.encoding = folder, "utf-16"
        self.buffers, self.published = {}, {}
        self.states, self.registrations, self.edits, self.log = [], [], [], b""
        self._names = count()
        register_lsp_features(self)
        self.protocol.fm.features.pop(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        for method, handler in {
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: lambda params: self.published.update({params.uri: params}),
            types.CLIENT_REGISTER_CAPABILITY: lambda params: self.registrations.extend(params.registrations),
            types.WORKSPACE_APPLY_EDIT: lambda params: self._apply(params.edit),
            "nomls/status": lambda params: self.states.append(params.state),
        }.items():
            self.feature(method)(handler)

    @property
    def process(self):
        return psutil.Process(self._server.pid)

    @property
    def told(self):
        return [message.message for message in self.messages]

    async def state(self, name):
        await until(lambda: self.states[-1:] == [name])

    def open(self, text, name=None, language="plaintext"):
        name = name or f"{next(self._names)}.txt"
        uri = name if name.startswith("untitled:") else (self.folder / name).as_uri()
        self.buffers[uri] = Buffer(self, uri, text)
        self.published.pop(uri, None)
        self.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, language, 1, text)))
        return self.buffers[uri]

    async def choose(self, action):
        command = action.command if isinstance(action, types.CodeAction) else action
        await self.workspace_execute_command_async(types.ExecuteCommandParams(command.command, command.arguments))

    def configure(self, section, scope=None):
        self.set_configuration(section, section="nomls", scope_uri=scope and scope.as_uri())
        self.workspace_did_change_configuration(types.DidChangeConfigurationParams(None))

    def send_raw(self, body):
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))

    def _apply(self, edit):
        self.edits.append(edit)
        for change in edit.document_changes:
            buffer = self.buffers[change.text_document.uri]
            assert change.text_document.version == buffer.version
            edits = [(buffer.offset(e.range.start), buffer.offset(e.range.end), e.new_text) for e in change.edits]
            for start, end, text in sorted(edits, key=lambda edit: edit[:2], reverse=True):
                buffer.edit(start, end, text)
        return types.ApplyWorkspaceEditResult(True)


class Buffer:
    """Counts positions the slow and obvious way, with no help from the server's code."""

    def __init__(self, editor, uri, text):
        self.editor, self.uri, self.text, self.version = editor, uri, text, 1
        self.id = types.TextDocumentIdentifier(uri)

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        codec, width = CODECS[self.editor.encoding]
        return types.Position(len(lines) - 1, len(lines[-1].encode(codec, "surrogatepass")) // width)

    def offset(self, position):
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", self.text)
        codec, width = CODECS[self.editor.encoding]
        before = lines[position.line].encode(codec, "surrogatepass")[: position.character * width]
        return sum(map(len, lines[: position.line])) + len(before.decode(codec, "surrogatepass"))

    def range(self, marked):
        """A selection of this text, or with a `|` in it, a cursor there."""
        start = self.text.index(marked.replace("|", ""))
        ends = [start + marked.index("|")] * 2 if "|" in marked else [start, start + len(marked)]
        return types.Range(*map(self.position, ends))

    def words(self, range):
        return self.text[self.offset(range.start) : self.offset(range.end)]

    def edit(self, start, end, text):
        range = types.Range(self.position(start), self.position(end))
        self.text = self.text[:start] + text + self.text[end:]
        self.send(types.TextDocumentContentChangePartial(range, text))

    def send(self, change):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.editor.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self):
        self.editor.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    async def diagnostics(self, condition=lambda diagnostics: True):
        """Wait for diagnostics of the present version that meet the condition."""

        def arrived():
            latest = self.editor.published.get(self.uri)
            return latest and latest.version == self.version and condition(latest.diagnostics) and latest

        return (await until(arrived)).diagnostics

    async def hints(self, *rules):
        """Wait until exactly these rules have a hint."""
        return await self.diagnostics(lambda found: [diagnostic.code for diagnostic in found] == list(rules))

    def action_params(self, marked, only=None, automatic=False):
        trigger = types.CodeActionTriggerKind.Automatic if automatic else types.CodeActionTriggerKind.Invoked
        range = self.range(marked) if isinstance(marked, str) else marked
        return types.CodeActionParams(self.id, range, types.CodeActionContext([], only, trigger))

    async def actions(self, marked, **options):
        return list(await self.editor.text_document_code_action_async(self.action_params(marked, **options)))

    async def action(self, marked, title="", **options):
        """The first action whose title starts so. On a busy machine, it takes more than one request."""
        async with asyncio.timeout(PATIENCE):
            while True:
                for action in await self.actions(marked, **options):
                    if action.title.startswith(title):
                        return action
                await asyncio.sleep(0.2)

    async def readings(self, marked):
        """The hover, once the models have answered. On a busy machine, it takes more than one request."""
        async with asyncio.timeout(PATIENCE):
            while not ((hover := await self.hover(marked)) and "Likely reading" in hover.contents.value):
                await asyncio.sleep(0.2)
        return hover.contents.value

    async def hover(self, marked):
        return await self.editor.text_document_hover_async(types.HoverParams(self.id, self.range(marked).start))


@asynccontextmanager
async def running(folder, environment=None, able=None, folders=None, process_id=None, command=SERVE):
    editor = Editor(folder)
    user_settings = folder / ".user-settings.toml"
    user_settings.touch()
    env = {**os.environ, "NOMLS_CONFIG": str(user_settings), **(environment or {})}
    await super(LanguageClient, editor).start_io(*command, env=env, cwd=folder)  # keeps stderr for `log`
    reading = asyncio.create_task(_keep_log(editor))
    params = types.InitializeParams(
        capabilities=able or capabilities(),
        process_id=process_id,
        initialization_options={"status": True},
        workspace_folders=[types.WorkspaceFolder(each.as_uri(), each.name) for each in folders or [folder]],
    )
    try:
        editor.encoding = (await editor.initialize_session(params)).capabilities.position_encoding
        yield editor
        assert editor.error is None
    finally:
        with suppress(ProcessLookupError):
            editor._server.kill()
        await editor.stop()
        await reading
        sys.stderr.write(editor.log.decode())


async def _keep_log(editor):
    while chunk := await editor._server.stderr.read(1 << 16):
        editor.log += chunk
