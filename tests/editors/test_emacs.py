import shutil
import subprocess
import sys

import pytest

from tests.editors.scenario import Scenario
from tests.editors.tools import CHAPTER, DRIVERS, EDITORS, environment, recipes, run_driver, tool


def emacs(*arguments):
    return [tool("emacs"), "-Q", "--batch", *arguments]


def edit(folder, recipe):
    (folder / "chapter.tex").write_text(CHAPTER, encoding="utf-8")
    return run_driver(emacs("--eval", f"(progn {recipe})", "-l", DRIVERS / "emacs.el"), folder, folder)


def output(folder, *arguments):
    env = environment(folder / "home")
    done = subprocess.run(emacs(*arguments), cwd=folder, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


class TestEmacs(Scenario):
    @pytest.fixture(scope="class")
    @classmethod
    def seen(cls, tmp_path_factory):
        return edit(tmp_path_factory.mktemp("emacs"), recipes("elisp")[0])


class TestBesideAnotherServer(Scenario):
    @pytest.fixture(scope="class")
    @classmethod
    def seen(cls, tmp_path_factory):
        folder = tmp_path_factory.mktemp("emacs")
        (folder / "texlab").write_text(f'#!/bin/sh\nexec "{sys.executable}" "{DRIVERS / "companion.py"}"\n')
        (folder / "texlab").chmod(0o755)
        return edit(folder, next(recipe for recipe in recipes("elisp") if "texlab" in recipe))

    def test_the_other_server_is_still_heard(self, seen):
        assert "no label" in seen["companion"]


def test_it_compiles_and_passes_checkdoc_without_a_word(tmp_path):
    shutil.copy(EDITORS / "emacs" / "nomls.el", tmp_path)
    assert output(tmp_path, "-f", "batch-byte-compile", "nomls.el") == ""
    assert (tmp_path / "nomls.elc").exists()
    assert output(tmp_path, "--eval", '(checkdoc-file "nomls.el")') == ""


def test_other_modes_keep_their_servers_and_turning_it_off_restores_all(tmp_path):
    script = f"""(progn
      (require 'eglot)
      (let ((before (copy-sequence eglot-server-programs)))
        {recipes("elisp")[0]}
        (dolist (mode '(html-mode latex-mode org-mode text-mode))
          (princ (format "%s " (eq (cdr (eglot--lookup-mode mode)) 'nomls--alone))))
        (nomls-mode -1)
        (princ (equal before eglot-server-programs))))"""
    assert output(tmp_path, "--eval", script) == "nil t t t t"
