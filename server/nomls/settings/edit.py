"""Changing the writer's settings file for them, keeping its comments and layout."""

import shutil
import tomllib
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from nomls.settings.file import FILE_NAME, find, our_table, read, text_of, with_plain_line_ends
from nomls.settings.schema import SettingsError, validated


def add_term(folder_or_file: Path, term: str) -> Path:
    """Add to the nearest settings file, or to a new one in this folder. Returns that file."""
    term = " ".join(term.split())

    def change(table: Any) -> None:
        if "terms" not in table:
            table["terms"] = [term]
        elif term.casefold() not in (known.casefold() for known in table["terms"]):
            table["terms"].append(term)

    return _edit(folder_or_file, change)


def turn_off(folder_or_file: Path, rule: str) -> Path:
    """Like `add_term`, for a rule."""

    def change(table: Any) -> None:
        if "rules" in table:
            table["rules"][rule] = "off"
        else:
            table["rules"] = {rule: "off"}

    return _edit(folder_or_file, change)


def _edit(start: Path, change: Callable[[Any], None]) -> Path:
    import tomlkit  # slow to import, and seldom needed

    found = find(start)
    file = found or (start if start.is_dir() else start.parent) / FILE_NAME
    if found:
        read(found)  # a broken file is reported, and left as it is
    before = text_of(found) if found else ""
    document, meant = (parse(with_plain_line_ends(before)) for parse in (tomlkit.parse, tomllib.loads))
    change(our_table(document, file))
    change(our_table(meant, file))
    validated(our_table(meant, file), str(file))
    after = tomlkit.dumps(document)
    # tomlkit can put a key into the wrong table where the tables are written as dotted keys.
    if not _says(after, meant):
        raise SettingsError(f"{file}: its layout cannot be changed safely; edit it by hand")
    _replace(found.resolve() if found else file, after.replace("\n", "\r\n") if "\r\n" in before else after)
    return file


def _says(text: str, meant: Mapping[str, Any]) -> bool:
    try:
        return tomllib.loads(text) == meant
    except tomllib.TOMLDecodeError:
        return False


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
