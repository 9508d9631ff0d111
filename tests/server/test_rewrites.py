"""Hints, code actions and hover, with the real models."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from lsprotocol import types

from nomcore import markup
from tests.server.editor import COMPOUND, COMPOUND_UNPACKED, LIGHT_VERB, UNPACKED, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

UNPACK, NOMINALIZE, GLOSS = (f"refactor.rewrite.{kind}" for kind in ("unpack", "nominalize", "gloss"))
CLAUSE = "Although the reservoir expanded rapidly, the wells stayed dry."
UNFLAGGED = "The council regretted the demolition of the bridge."


async def test_a_hint_names_its_rule_and_links_to_the_manual(editor):
    buffer = editor.open(f"It rained. {LIGHT_VERB}")
    [hint] = await buffer.hints("light-verb")
    assert "analysis" in buffer.words(hint.range)
    assert (hint.source, hint.severity) == ("nomls", types.DiagnosticSeverity.Information)
    link = urlparse(hint.code_description.href)
    assert f"## {link.fragment}\n" in Path(url2pathname(link.path)).read_text(encoding="utf-8")


async def test_a_quick_fix_unpacks_and_keeps_the_markup(editor):
    buffer = editor.open("🧪\f\r\n\r\nWe performed an analysis of the \\emph{soil} cores~\\cite{a}.\r\n", "a.tex")
    [hint] = await buffer.hints("light-verb")
    action = await buffer.action("anal|ysis")
    assert (action.kind, action.is_preferred, *action.diagnostics, action.edit) == ("quickfix", True, hint, None)
    await editor.choose(action)
    assert buffer.text == "🧪\f\r\n\r\nWe analyzed the \\emph{soil} cores~\\cite{a}.\r\n"
    await buffer.hints()


async def test_a_selected_clause_is_nominalized(editor):
    buffer = editor.open(CLAUSE)
    await editor.choose(await buffer.action("Although the reservoir expanded rapidly", only=[NOMINALIZE]))
    assert buffer.text.startswith("Despite the ") and buffer.text.endswith(", the wells stayed dry.")
    assert "rapid expansion" in buffer.text


async def test_a_hint_that_needs_the_models_follows(editor):
    buffer = editor.open(COMPOUND)
    [hint] = await buffer.diagnostics(bool)
    await editor.choose(await buffer.action(hint.range))
    assert buffer.text == COMPOUND_UNPACKED


async def test_an_unflagged_phrase_is_unpacked_on_request(editor, tmp_path):
    (tmp_path / "nomls.toml").write_text('terms = ["analysis"]')
    buffer = editor.open(LIGHT_VERB, str(tmp_path / "a.txt"))
    await buffer.hints()
    assert await buffer.actions("anal|ysis", automatic=True) == []
    action = await buffer.action("anal|ysis")
    await editor.choose(action)
    assert (action.kind, buffer.text) == (UNPACK, UNPACKED)


async def test_a_gloss_keeps_the_phrase(editor):
    buffer = editor.open(UNFLAGGED)
    await editor.choose(await buffer.action("demoli|tion", "Add a gloss", only=[GLOSS]))
    assert buffer.text.startswith(UNFLAGGED[:-1]) and "demolish" in buffer.text


async def test_only_selects_kinds_on_a_flagged_phrase_too(editor):
    buffer = editor.open(LIGHT_VERB)
    await buffer.hints("light-verb")
    for only, kinds in [(UNPACK, {UNPACK}), ("quickfix", {"quickfix"}), ("source", set())]:
        assert {action.kind for action in await buffer.actions("anal|ysis", only=[only])} == kinds


async def test_an_automatic_request_gets_the_hints_fixes(editor):
    buffer = editor.open(f"It rained. {LIGHT_VERB}")
    await buffer.hints("light-verb")
    assert await buffer.actions("rai|ned", automatic=True) == []
    await editor.choose((await buffer.actions("anal|ysis", automatic=True))[0])
    assert buffer.text == f"It rained. {UNPACKED}"


async def test_an_action_is_refused_after_more_typing(editor):
    buffer = editor.open(LIGHT_VERB)
    action = await buffer.action("anal|ysis")
    buffer.edit(0, 0, "First this. ")
    await editor.choose(action)
    assert buffer.text == f"First this. {LIGHT_VERB}"
    assert "The text has changed" in editor.told[-1]


async def test_an_action_is_refused_on_a_reopened_file_with_the_same_version(editor):
    buffer = editor.open(LIGHT_VERB, "reopened.txt")
    action = await buffer.action("anal|ysis")
    buffer.close()
    buffer = editor.open("Quite another text stands here now.", "reopened.txt")
    await editor.choose(action)
    assert buffer.text == "Quite another text stands here now."


@pytest.mark.parametrize("suffix", [".tex", ".md", ".org", ".rst", ".typ"])
async def test_a_sentence_can_be_ignored(editor, suffix):
    buffer = editor.open(f"{LIGHT_VERB}\n\nWe conducted an inspection of the pumps.\n", f"ignored{suffix}")
    await buffer.hints("light-verb", "light-verb")
    await editor.choose(await buffer.action("anal|ysis", "Ignore this sentence"))
    [left] = await buffer.hints("light-verb")
    assert "nomls: ignore" in buffer.text and "inspection" in buffer.words(left.range)


async def test_hover_on_a_hint(editor):
    buffer = editor.open(LIGHT_VERB)
    [hint] = await buffer.hints("light-verb")
    hover = await buffer.hover("anal|ysis")
    assert hover.range == hint.range
    assert "**analysis** holds the verb **analyze**" in hover.contents.value
    assert "To whom or what: **the soil cores**" in hover.contents.value
    assert "Likely reading" in hover.contents.value


async def test_hover_on_any_nominalization_and_on_nothing_else(editor):
    buffer = editor.open(UNFLAGGED)
    hover = await buffer.hover("demoli|tion")
    assert buffer.words(hover.range) == "demolition" and "**demolish**" in hover.contents.value
    assert await buffer.hover("regre|tted") is None


async def test_hover_shows_the_writers_words_as_text(editor):
    formula = "$[a](http://localhost/x)<b>*c*$"
    buffer = editor.open(f"We performed an analysis of {formula}.", "formula.tex")
    await buffer.hints("light-verb")
    shown = (await buffer.hover("anal|ysis")).contents.value
    assert r"\$\[a\](http\://localhost/x)\<b\>\*c\*\$" in shown
    assert "<b>" not in shown and "Xylo" not in shown


async def test_an_untitled_buffer_goes_by_its_language(editor):
    buffer = editor.open(f"% We conducted an inspection of the pumps.\n{LIGHT_VERB}", "untitled:Untitled-1", "latex")
    [hint] = await buffer.hints("light-verb")
    assert hint.range.start.line == 1


async def test_a_renamed_file_is_read_in_its_new_format(editor):
    text = f"% {LIGHT_VERB}\n"
    old = editor.open(f"Notes\n\n{text}", "draft.txt")
    await old.hints("light-verb")
    old.close()
    await editor.open(old.text, "draft.tex").hints()
    await until(lambda: not editor.published[old.uri].diagnostics)


async def test_a_file_that_is_not_prose_is_left_alone(editor):
    code = editor.open(f"# {LIGHT_VERB}", "plot.py", "python")
    assert await code.actions("anal|ysis") == []
    await editor.open(LIGHT_VERB).hints("light-verb")
    assert code.uri not in editor.published


async def test_a_document_past_the_limit_is_refused_until_it_shrinks(editor):
    buffer = editor.open("x" * (markup.MAX_SOURCE_LENGTH + 1), "huge.txt")
    [refusal] = await buffer.diagnostics()
    assert "huge.txt is not checked" in refusal.message and f"{markup.MAX_SOURCE_LENGTH:,}" in refusal.message
    assert await buffer.actions("|x") == []
    buffer.text = LIGHT_VERB
    buffer.send(types.TextDocumentContentChangeWholeDocument(LIGHT_VERB))
    await buffer.hints("light-verb")
    assert sum("huge.txt" in message for message in editor.told) == 1


async def test_loading_shows_its_progress(editor):
    bars = list(editor.progress_reports.values())
    assert [bar[0].title for bar in bars] == ["nomls: loading the parser", "nomls: loading the models"]
    assert all(isinstance(bar[-1], types.WorkDoneProgressEnd) for bar in bars)


async def test_only_the_worker_loads_torch(editor):
    def has_torch(process):
        return any("libtorch" in mapped.path for mapped in process.memory_maps())

    assert [has_torch(process) for process in (editor.process, *editor.process.children())] == [False, True]


async def test_a_hint_moves_with_the_text_above_it(editor):
    buffer = editor.open(f"It rained.\n\n{LIGHT_VERB}")
    await buffer.hints("light-verb")
    buffer.edit(0, 0, "A new 🧪 paragraph.\n\n")
    await buffer.hints("light-verb")
    await editor.choose((await buffer.actions("anal|ysis", automatic=True))[0])
    assert buffer.text == f"A new 🧪 paragraph.\n\nIt rained.\n\n{UNPACKED}"


async def test_a_sentence_past_the_limit_gets_a_warning(editor):
    buffer = editor.open("It rained.\n\nWe saw " + "rain and " * 300 + "hail.\n")
    [warning] = await buffer.diagnostics(bool)
    assert warning.range.start.line == 2 and "longer than 2,000 characters" in warning.message
