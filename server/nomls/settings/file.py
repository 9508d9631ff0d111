"""Finding and reading the settings files."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from nomls.files import UnreadableError, read_text
from nomls.settings.schema import SettingsError, validated

FILE_NAME = "nomls.toml"
PYPROJECT = "pyproject.toml"


def user_file() -> Path:
    return Path(os.environ.get("NOMLS_CONFIG") or user_config_path("nomls", appauthor=False) / FILE_NAME)


def find(start: Path) -> Path | None:
    """The nearest settings file at or above a document or folder."""
    # Not `resolve`: a linked chapter belongs to the thesis that links it.
    start = Path(os.path.abspath(start))  # noqa: PTH100
    for folder in (start, *start.parents):
        if is_file(folder / FILE_NAME):
            return folder / FILE_NAME
        if is_file(folder / PYPROJECT) and _has_our_table(folder / PYPROJECT):
            return folder / PYPROJECT
    return None


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - `Path.is_file` raises in a folder that we may not enter


def text_of(file: Path) -> str:
    try:
        return read_text(file)
    except UnreadableError as error:
        raise SettingsError(str(error)) from None


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def read(file: Path) -> dict[str, Any]:
    """What the file sets, validated."""
    return validated(our_table(_parsed(file), file), str(file))


def our_table(document: Any, file: Path) -> Any:
    return document.get("tool", {}).get("nomls", {}) if file.name == PYPROJECT else document


def _parsed(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(with_plain_line_ends(text_of(file)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SettingsError(f"{file}: not valid TOML: {error}") from None


def _has_our_table(pyproject: Path) -> bool:
    # One that never mentions us may be broken without stopping us.
    tools = "nomls" in text_of(pyproject) and _parsed(pyproject).get("tool")
    return isinstance(tools, dict) and "nomls" in tools
