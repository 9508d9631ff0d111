"""VS Code, as code-server on loopback, in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.editors.tools import EDITORS, NOMLS_FOLDER, PATIENCE, environment, tool

_UNDISTURBED = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": {"other": False},
    "extensions.autoCheckUpdates": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "git.enabled": False,
}


def build_extension(folder):
    """From a copy, so that only what is committed can be in it."""
    source = shutil.copytree(
        EDITORS / "vscode", folder / "source", ignore=shutil.ignore_patterns("node_modules", "dist")
    )
    env = os.environ | {"PATH": f"{tool('node').parent}{os.pathsep}{os.environ['PATH']}"}
    for command in (["ci", "--no-audit", "--no-fund"], ["run", "package"]):
        subprocess.run([tool("node", "npm"), *command], cwd=source, env=env, check=True)
    return source / "nomls.vsix"


def install_program(folder):
    """As `make install` does. VS Code takes its PATH from a login shell, not from the test."""
    link = folder / "home" / ".local" / "bin" / "nomls"
    link.parent.mkdir(parents=True)
    link.symlink_to(NOMLS_FOLDER / "nomls")


@contextmanager
def vscode(browser, vsix, folder, settings=None, **page_options):
    """An editor on `folder / "thesis"`, with the extension installed."""
    env = environment(folder / "home", tool("code-server").parent)
    command = [tool("code-server"), "--user-data-dir", folder / "data", "--extensions-dir", folder / "extensions"]
    subprocess.run([*command, "--install-extension", vsix], env=env, check=True)
    (folder / "data" / "User").mkdir(exist_ok=True)
    (folder / "data" / "User" / "settings.json").write_text(json.dumps(_UNDISTURBED | (settings or {})))
    command += ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"]
    command += ["--disable-workspace-trust", "--disable-proxy", folder / "thesis"]
    log = folder / "code-server.log"
    with log.open("w") as output:
        server = subprocess.Popen(command, env=env, stdout=output, stderr=output, start_new_session=True)
    page = browser.new_page(**page_options)
    try:
        address = until(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()))[0]
        page.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        page.route(lambda url: url.startswith("http") and not url.startswith(address), lambda route: route.abort())
        page.goto(address)
        yield Editor(page, folder / "thesis")
    finally:
        page.close()
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)
    return result


class Editor:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.status = page.locator('.statusbar-item[id="nomls.nomls.status"]')
        self.hints = page.locator(".editor-instance .squiggly-info")
        self.menu = page.locator(".action-widget .monaco-list-row.action")
        self.notices = page.locator(".notifications-toasts")

    def open(self, name):
        self.file = self.folder / name
        self.page.get_by_role("treeitem", name=name).dblclick()
        expect(self.page.locator(".tab.active")).to_contain_text(name)
        self.page.locator(f'.monaco-editor.focused[data-uri$="{name}"]').wait_for()

    def run(self, title):
        self._quick_input(f">{title}", title)

    def go_to(self, word, offset=2):
        before = self.file.read_text(encoding="utf-8").split(word)[0].split("\n")
        line, column = len(before), len(before[-1].encode("utf-16-le")) // 2 + 1 + offset
        self._quick_input(f":{line}:{column}", f"line {line}")

    def wait_for_models(self):
        self.status.locator(".codicon-check").wait_for()

    def list_actions(self, command):
        """On a busy machine the server may run out of time, and say to ask again."""

        def listed():
            self.run(command)
            expect(self.menu.or_(self.page.locator(".monaco-editor-overlaymessage")).first).to_be_visible()
            return self.menu.count()

        until(listed)

    def choose_first(self):
        self.page.keyboard.press("Enter")

    def saved_change(self):
        """Wait for the buffer to differ from the file, and save it."""
        before = self.file.read_bytes()
        self.page.locator(".tab.active.dirty").wait_for()
        self.page.keyboard.press("Control+s")
        self.page.locator(".tab.active:not(.dirty)").wait_for()
        until(lambda: self.file.read_bytes() not in (before, b""))
        return self.file.read_bytes().decode()

    def _quick_input(self, typed, expected):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(typed)
        self.page.locator(".quick-input-list .monaco-list-row", has_text=expected).first.click()
