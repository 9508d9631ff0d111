"""Measure nomls against its speed targets, and print the table as Markdown."""

import argparse
import asyncio
import os
import platform
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import psutil

from bench import commands, editing, ranking
from bench.table import Row, markdown
from bench.text import Writer, real_paragraphs, take
from nomcore.models.store import ModelSources, fetch

THESIS_WORDS, CHAPTER_WORDS = 100_000, 8000
PARTS = ("check", "editing", "others", "ranking")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("--text", type=Path, metavar="FOLDER", help="measure on these documents, not on generated text")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
    arguments = parser.parse_args()
    for source in ModelSources().by_role.values():
        fetch(source)
    with tempfile.TemporaryDirectory() as folder:
        parts = _parts(Path(folder), arguments.text)
        rows = []
        for name in arguments.only or PARTS:
            print(f"Measuring: {name}", file=sys.stderr)
            rows += parts[name]()
    print(f"{_machine()}; {'real' if arguments.text else 'generated'} text.\n\n{markdown(rows)}")


def _parts(folder: Path, real: Path | None) -> dict[str, Callable[[], Iterable[Row]]]:
    def written(name: str, words: int) -> Path:
        (folder / name).write_text(take(real_paragraphs(real) if real else Writer(seed=1).paragraphs(), words), "utf-8")
        return folder / name

    os.environ["NOMLS_CONFIG"] = str(written("no-settings.toml", 0))
    thesis = written("thesis.txt", THESIS_WORDS)
    # Nobody has a million words to hand, so real text is set against a tenth of itself.
    other = written("other.txt", commands.words(thesis) // 10 if real else 10 * THESIS_WORDS)
    return {
        "check": lambda: commands.against_a_parse(thesis, *((other, thesis) if real else (thesis, other))),
        "editing": lambda: asyncio.run(editing.session(folder, thesis.read_text("utf-8"))),
        "others": lambda: commands.against_other_checkers(written("chapter.md", CHAPTER_WORDS)),
        "ranking": ranking.against_the_paper,  # last, because it loads torch into this process
    }


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    processor = named[1] if named else platform.machine()
    return f"{psutil.cpu_count()} cores of {processor}, {platform.system()}, Python {platform.python_version()}"


if __name__ == "__main__":
    main()
