import shutil
import subprocess

import pytest

from tests.editors.scenario import Scenario
from tests.editors.tools import CHAPTER, DRIVERS, EDITORS, environment, recipes, run_driver, tool


def neovim(folder, *commands):
    (folder / "init.lua").write_text(recipes("lua")[0])
    return [tool("nvim"), "--headless", "-n", "-i", "NONE", "-u", folder / "init.lua", *(f"+{c}" for c in commands)]


class TestNeovim(Scenario):
    @pytest.fixture(scope="class")
    @classmethod
    def seen(cls, tmp_path_factory):
        folder = tmp_path_factory.mktemp("neovim")
        (folder / "chapter.tex").write_text(CHAPTER, encoding="utf-8")
        (folder / "elsewhere").mkdir()
        (folder / "elsewhere" / "nomls.toml").touch()
        (folder / "elsewhere" / "notes.typ").write_text("We conducted an inspection of the roof.\n")
        return run_driver(neovim(folder, f"luafile {DRIVERS / 'neovim.lua'}"), folder)

    def test_a_chapter_without_a_preamble_is_checked(self, seen):
        assert seen["filetype"] == "plaintex"

    def test_one_server_takes_every_folder(self, seen):
        assert seen["servers"] == 1

    def test_checkhealth_finds_all_well(self, seen):
        assert "The server is running" in seen["health"] and "entailment model" in seen["health"]
        assert "ERROR" not in seen["health"] and "WARNING" not in seen["health"]

    def test_the_help_opens(self, seen):
        assert seen["help"] == "nomls.txt"


def test_checkhealth_says_how_to_install(tmp_path):
    command = neovim(tmp_path, "checkhealth nomls", "write health.txt", "qall!")
    subprocess.run(command, cwd=tmp_path, env=environment(tmp_path / "home"), check=True, timeout=60)
    assert "make install" in (tmp_path / "health.txt").read_text()


def test_the_help_tags_are_current(tmp_path):
    shutil.copy(EDITORS / "neovim" / "doc" / "nomls.txt", tmp_path)
    command = [tool("nvim"), "--headless", "--clean", f"+helptags {tmp_path}", "+quit"]
    subprocess.run(command, env=environment(tmp_path / "home"), check=True, timeout=60)
    assert (tmp_path / "tags").read_text() == (EDITORS / "neovim" / "doc" / "tags").read_text()
