"""Retake docs/images/vscode.png: `python -m tests.editors.screenshot`."""

import shutil
import tempfile
from pathlib import Path

from tests.editors.drivers.chromium import chromium
from tests.editors.drivers.vscode import build_extension, install_program, vscode
from tests.editors.tools import ROOT

LOOK = {
    "workbench.colorTheme": "Default Light Modern",
    "workbench.activityBar.location": "hidden",
    "breadcrumbs.enabled": False,
    "editor.fontSize": 15,
    "editor.occurrencesHighlight": "off",
    "editor.stickyScroll.enabled": False,
    "nomls.spelling": "british",
}
WINDOW = {"viewport": {"width": 1000, "height": 720}, "device_scale_factor": 1.5}


def main():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        shutil.copytree(ROOT / "docs" / "sample", folder / "thesis")
        install_program(folder)
        with vscode(browser, build_extension(folder), folder, LOOK, **WINDOW) as editor:
            editor.open("chapter.tex")
            editor.run("View: Toggle Primary Side Bar Visibility")
            editor.wait_for_models()
            editor.run("Notifications: Clear All Notifications")
            editor.go_to("reliance")
            editor.list_actions("Quick Fix")
            editor.page.screenshot(path=ROOT / "docs" / "images" / "vscode.png")


if __name__ == "__main__":
    main()
