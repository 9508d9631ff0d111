"""Changing the writer's settings file for them, keeping its comments and layout."""

import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nomls.settings.file import FILE_NAME, PYPROJECT, find, read, text_of
from nomls.settings.schema import SettingsError, validated


def add_term(folder_or_file: Path, term: str) -> Path:
    """Add to the nearest settings file, or to a new one in this folder. Returns that file."""
    term = " ".join(term.split())
    with _editing(folder_or_file) as (file, table):
        if "terms" not in table:
            table["terms"] = []
        if term.casefold() not in (known.casefold() for known in table["terms"]):
            table["terms"].append(term)
    return file


def turn_off(folder_or_file: Path, rule: str) -> Path:
    """Like `add_term`, for a rule."""
    with _editing(folder_or_file) as (file, table):
        if "rules" in table:
            table["rules"][rule] = "off"
        else:
            table["rules"] = {rule: "off"}
    return file


@contextmanager
def _editing(start: Path) -> Iterator[tuple[Path, Any]]:
    import tomlkit  # slow to import, and seldom needed

    found = find(start)
    file = found or (start if start.is_dir() else start.parent) / FILE_NAME
    if found:
        read(found)  # a broken file is reported, and left as it is
    before = text_of(found) if found else ""
    document: Any = tomlkit.parse(re.sub(r"\r\n?", "\n", before))
    table = document["tool"]["nomls"] if file.name == PYPROJECT else document
    yield file, table
    validated(table.unwrap(), str(file))
    line_end = "\r\n" if "\r\n" in before else "\n"
    _replace(found.resolve() if found else file, tomlkit.dumps(document).replace("\n", line_end))


def _replace(file: Path, text: str) -> None:
    draft = file.with_name(f".{file.name}.{uuid.uuid4().hex}")
    try:
        try:
            draft.write_text(text, encoding="utf-8", newline="")
            if file.exists():
                shutil.copymode(file, draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SettingsError(f"{file}: cannot be written: {error.strerror}") from None
