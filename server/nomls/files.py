"""Finding the writer's files, and reading them as they were saved."""

import codecs
from collections.abc import Iterable, Iterator
from pathlib import Path

import filetype
import rignore
import webencodings

from nomcore.markup import MAX_SOURCE_LENGTH, format_of

MAX_FILE_SIZE = MAX_SOURCE_LENGTH  # in bytes, so that what is read is never too long to check

# Documents that may hold no NUL byte, yet are not text that a writer typed.
_DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf")
_KINDS = {
    "doc": "a Word document",
    "docx": "a Word document",
    "odt": "an OpenDocument text",
    "pdf": "a PDF document",
    "rtf": "an RTF document",
}


class UnreadableError(Exception):
    """The message names the file and the cause."""


def read_text(path: Path | str) -> str:
    """The file's text, without its BOM and with its line ends as they are."""
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(MAX_FILE_SIZE + 1), path)
    except OSError as error:
        raise UnreadableError(f"{path}: {error.strerror}") from error


def decode(data: bytes, name: Path | str) -> str:
    """UTF-8, or UTF-16 where a BOM says so. Bytes that are not UTF-8 are read as Windows-1252."""
    text: str = webencodings.decode(data[:MAX_FILE_SIZE], "utf-8", errors="nomls-windows-1252")[0]
    if "\0" in text or data.startswith(_DOCUMENT_SIGNATURES):
        raise UnreadableError(f"{name}: {_describe_binary(data)}")
    if len(data) > MAX_FILE_SIZE:
        raise UnreadableError(f"{name}: larger than the limit of {MAX_FILE_SIZE // 10**6} MB; split it into chapters")
    return text


def walk(paths: Iterable[Path | str]) -> Iterator[Path]:
    """Each path that is no folder, and each folder's prose files that are neither hidden nor ignored by git."""
    seen = set()
    for path in map(Path, paths):
        for file in _prose_files(path) if path.is_dir() else [path]:
            if file.absolute() not in seen:
                seen.add(file.absolute())
                yield file


def _prose_files(folder: Path) -> list[Path]:
    found = rignore.walk(folder, require_git=False, read_ignore_files=False)
    return sorted(path for path in found if format_of(path.name) and path.is_file())


def _describe_binary(data: bytes) -> str:
    extension = filetype.guess_extension(data)
    if extension in _KINDS:
        return f"this is {_KINDS[extension]}; check its source, or save it as plain text or Markdown"
    if extension:
        return f"this is a binary file ({extension.upper()}), not text"
    return "holds NUL bytes, so it is binary or UTF-16 without a byte order mark; if it is text, save it as UTF-8"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("nomls-windows-1252", _as_windows_1252)
