import json
import re

import pytest
from playwright.sync_api import expect

from tests.editors.drivers.vscode import build_extension, install_program, vscode
from tests.editors.scenario import Scenario
from tests.editors.tools import CHAPTER, EDITORS, TYPED

HEAVY = "We conducted an inspection of the roof.\n"
CALLED_PLAIN_TEXT = ["notes.typ", "notes.org", "notes.qmd", "NOTES.Rmd", "notes.txt"]


@pytest.fixture(scope="module")
def vsix(tmp_path_factory):
    return build_extension(tmp_path_factory.mktemp("vsix"))


def thesis(folder):
    """Its workspace settings name a program of its own, which must never run."""
    (folder / "thesis" / ".vscode").mkdir(parents=True)
    (folder / "thesis" / "chapter.tex").write_text(CHAPTER, encoding="utf-8")
    for name in [*CALLED_PLAIN_TEXT, "build.unknown"]:
        (folder / "thesis" / name).write_text(HEAVY)
    (folder / "planted").write_text(f'#!/bin/sh\ntouch "{folder}/ran"\n')
    (folder / "planted").chmod(0o755)
    settings = {"nomls.path": str(folder / "planted"), "nomls.models.parser": str(folder / "no-such-model")}
    (folder / "thesis" / ".vscode" / "settings.json").write_text(json.dumps(settings))
    return folder


class TestVSCode(Scenario):
    @pytest.fixture(scope="class")
    @classmethod
    def editor(cls, browser, vsix, tmp_path_factory):
        folder = thesis(tmp_path_factory.mktemp("vscode"))
        install_program(folder)
        with vscode(browser, vsix, folder) as editor:
            yield editor

    @pytest.fixture(scope="class")
    @classmethod
    def seen(cls, editor):
        seen = {}
        editor.open("chapter.tex")
        editor.hints.first.wait_for()
        editor.wait_for_models()
        seen["underlined"] = underlined(editor)

        for direction, word, command in [
            ("nominalize", "collapsed", "nomls: Nominalize Clause"),
            ("unpack", "evaluation", "Quick Fix"),
        ]:
            editor.go_to(word)
            editor.list_actions(command)
            editor.choose_first()
            seen[direction] = editor.saved_change()
            editor.page.keyboard.press("Control+z")
            seen[f"{direction} undone"] = editor.saved_change()

        # The open menu takes the keyboard, so this text arrives as another program's would.
        editor.go_to("evaluation")
        editor.list_actions("nomls: Unpack Nominalization")
        editor.file.write_text(CHAPTER.replace("The café", TYPED + "The café"), encoding="utf-8")
        expect(editor.page.locator(".editor-instance .view-lines")).to_contain_text(TYPED.strip())
        editor.choose_first()
        expect(editor.notices).to_contain_text("has changed")
        expect(editor.page.locator(".tab.active.dirty")).to_have_count(0)
        seen["after stale choice"] = editor.file.read_text(encoding="utf-8")
        return seen

    def test_the_workspace_cannot_choose_the_program(self, editor, seen):
        assert not (editor.folder.parent / "ran").exists()

    @pytest.mark.parametrize("name", CALLED_PLAIN_TEXT)
    def test_formats_that_it_calls_plain_text_get_hints(self, editor, name):
        editor.open(name)
        expect(editor.hints).to_have_count(1)
        expect(editor.status).to_be_visible()

    def test_other_plain_text_is_left_alone(self, editor):
        editor.open("build.unknown")
        expect(editor.status).to_be_hidden()
        expect(editor.hints).to_have_count(0)

    def test_an_untitled_buffer_gets_hints(self, editor):
        editor.run("File: New Untitled Text File")
        editor.page.locator('.monaco-editor.focused[data-uri^="untitled"]').wait_for()
        editor.page.keyboard.type(HEAVY)
        expect(editor.hints).to_have_count(1)

    def test_a_restart_loads_the_models_again(self, editor):
        editor.open("notes.txt")
        editor.wait_for_models()
        editor.run("nomls: Restart Server")
        expect(editor.status).to_contain_text("loading")
        editor.wait_for_models()
        expect(editor.hints).to_have_count(1)

    def test_the_report_opens(self, editor):
        editor.open("notes.txt")
        editor.run("nomls: Show Report")
        report = editor.page.frame_locator("iframe.webview").frame_locator("#active-frame")
        expect(report.locator("ins").first).to_have_text(re.compile("inspected|evaluated"))

    def test_a_setting_applies_without_a_restart(self, editor):
        editor.open("notes.txt")
        expect(editor.hints).to_have_count(1)
        (editor.folder / ".vscode" / "settings.json").write_text('{"nomls.rules.light-verb": "warning"}')
        expect(editor.page.locator(".editor-instance .squiggly-warning")).to_have_count(1)


def underlined(editor):
    """Select from one end of the squiggle to the other, and copy."""
    box = editor.hints.first.bounding_box()
    editor.page.mouse.click(box["x"], box["y"] + 5)
    editor.page.keyboard.down("Shift")
    editor.page.mouse.click(box["x"] + box["width"], box["y"] + 5)
    editor.page.keyboard.up("Shift")
    editor.page.keyboard.press("Control+c")
    editor.page.context.grant_permissions(["clipboard-read"])
    return editor.page.evaluate("navigator.clipboard.readText()")


def test_without_the_program_it_says_how_to_install_and_then_finds_it(browser, vsix, tmp_path):
    with vscode(browser, vsix, thesis(tmp_path)) as editor:
        editor.open("notes.typ")
        expect(editor.notices).to_contain_text("make install")
        install_program(tmp_path)
        editor.notices.get_by_role("button", name="Try Again").click()
        expect(editor.hints).to_have_count(1)


def test_the_lock_file_names_no_registry():
    packages = json.loads((EDITORS / "vscode" / "package-lock.json").read_bytes())["packages"]
    assert not [name for name, package in packages.items() if "resolved" in package]
