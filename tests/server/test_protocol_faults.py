"""Whatever the client sends, the protocol stays intact and the diagnostics end up right."""

import asyncio
import json
import random

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcRequestCancelled

from tests.server.editor import COMPOUND, LIGHT_VERB, PATIENCE, UNPACKED, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

SENTENCES = [
    LIGHT_VERB,
    COMPOUND,
    "There was a sharp reduction in rainfall.",
    "The road closed due to the collapse of the tunnel.",
    "It was cold 🧪.",
]


async def check_alive(editor):
    buffer = editor.open(LIGHT_VERB)
    await editor.choose(await buffer.action("anal|ysis"))
    assert buffer.text == UNPACKED
    buffer.close()


async def test_a_storm_of_edits_and_cancellations_ends_as_a_fresh_check(editor, engine):
    chance = random.Random(7)
    buffer = editor.open("\n\n".join(SENTENCES), "storm.md")
    requests = []
    for i in range(300):
        start = chance.randrange(len(buffer.text) + 1)
        typed = chance.choice(["", " ", "e", "🧪", "\f", "\n\n", *[""] * 5, f"\n\n{chance.choice(SENTENCES)}\n\n"])
        buffer.edit(start, min(start + chance.randrange(4), len(buffer.text)), typed)
        if i % 5 == 0:
            cursor = types.Range(buffer.position(start), buffer.position(start))
            params = buffer.action_params(cursor, automatic=i % 15 == 0)
            request = editor.protocol.send_request(types.TEXT_DOCUMENT_CODE_ACTION, params, msg_id=f"storm{i}")
            requests.append(asyncio.wrap_future(request))
            await asyncio.sleep(chance.choice([0, 0, 0.02, 0.15]))
            editor.cancel_request(types.CancelParams(f"storm{i}"))
    replies = await asyncio.gather(*requests, return_exceptions=True)
    assert all(isinstance(reply, list | tuple | JsonRpcRequestCancelled) for reply in replies)
    assert any(isinstance(reply, JsonRpcRequestCancelled) for reply in replies)

    fresh = await asyncio.to_thread(engine.check, buffer.text, "markdown")
    expected = [(found.rule, found.message, types.Range(*map(buffer.position, found.span))) for found in fresh]
    assert expected
    await buffer.diagnostics(lambda found: [(hint.code, hint.message, hint.range) for hint in found] == expected)
    buffer.close()


async def test_a_close_in_mid_analysis_leaves_no_diagnostics(editor):
    buffer = editor.open("\n\n".join(f"We performed an analysis of core {i}." for i in range(5000)))
    await buffer.actions("anal|ysis")  # answered between two turns of the analysis
    buffer.close()
    await until(lambda: buffer.uri in editor.published and editor.published[buffer.uri].version is None)
    await check_alive(editor)
    assert not editor.published[buffer.uri].diagnostics


@pytest.mark.parametrize(
    "body",
    [
        b"{not json",
        b"\xff\xfe\x00",
        b"[]",
        b'{"jsonrpc": "1.0", "method": "x", "params": null}',
        b'{"jsonrpc": "2.0", "id": "nobody asked", "result": 1}',
        b'{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": 3}}',
        b'{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": 987654}}',
    ],
)
async def test_a_malformed_message_is_passed_over_quietly(editor, body):
    told = len(editor.told)
    editor.send_raw(body)
    await check_alive(editor)
    assert not [message for message in editor.told[told:] if "not ready" not in message]


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("textDocument/hover", {"position": "nowhere"}),
        ("nomls/unknown", {}),
        ("workspace/executeCommand", {"command": "nomls.applyEdits", "arguments": [1]}),
    ],
)
async def test_a_malformed_request_gets_an_error(editor, method, params):
    reply = editor.protocol._request_futures[method] = asyncio.get_running_loop().create_future()
    editor.send_raw(json.dumps({"jsonrpc": "2.0", "id": method, "method": method, "params": params}).encode())
    with pytest.raises(JsonRpcException):
        await asyncio.wait_for(reply, PATIENCE)


async def test_positions_past_the_end(editor):
    buffer = editor.open("It rained.")
    far = types.Range(types.Position(0, 999), types.Position(999, 999))
    assert await buffer.actions(far) == []
    assert await editor.text_document_hover_async(types.HoverParams(buffer.id, far.end)) is None
    buffer.text += f" {LIGHT_VERB}"
    buffer.send(types.TextDocumentContentChangePartial(far, f" {LIGHT_VERB}"))
    await editor.choose(await buffer.action("anal|ysis"))
    assert buffer.text == f"It rained. {UNPACKED}"


async def test_half_a_surrogate_pair(editor):
    buffer = editor.open("We performed an analysis of the \ud83e cores.")
    [hint] = await buffer.hints("light-verb")
    assert "analysis" in buffer.words(hint.range)


async def test_a_document_that_was_never_opened(editor):
    buffer = editor.open(LIGHT_VERB)
    buffer.close()
    buffer.edit(0, 0, "More. ")
    assert await buffer.actions("anal|ysis") == []
    assert await buffer.hover("anal|ysis") is None
    buffer.close()
    await check_alive(editor)


async def test_the_log_holds_no_document_text(editor):
    secret = "Zebrafinch"
    buffer = editor.open(f"We performed an analysis of the {secret} songs.")
    await editor.choose(await buffer.action("anal|ysis"))
    logged = len(editor.log)
    broken = {"textDocument": {"uri": buffer.uri, "version": secret}, "contentChanges": [{"text": secret}]}
    editor.send_raw(json.dumps({"jsonrpc": "2.0", "method": "textDocument/didChange", "params": broken}).encode())
    await until(lambda: b"Could not handle a message" in editor.log[logged:])
    await check_alive(editor)
    assert secret.encode() not in editor.log and b"soil cores" not in editor.log
