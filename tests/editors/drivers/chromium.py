import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

_QUIET = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"


@contextmanager
def chromium():
    program = shutil.which("chromium") or pytest.fail("chromium is not on PATH: run `make test-editors`")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[f"--{flag}" for flag in _QUIET.split()])
        yield browser
        browser.close()
