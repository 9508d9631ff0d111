"""Where the models are on disk, and fetching those that are not. Imports no torch."""

import os
import re
import shutil
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from nomcore.models.store.download import DownloadError, Progress

__all__ = ["ModelError", "ModelSources", "ModelStatus", "Progress", "cache_folder", "fetch", "locate", "status"]

CACHE_VARIABLE = "NOMLS_CACHE"
_SPACY_NAME = re.compile(r"en_core_web_(sm|md|lg)")
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)


class ModelError(Exception):
    """A model cannot be had. The message is for the user, and says what to do."""


@dataclass(frozen=True)
class ModelSources:
    """Each model is a name, or a folder: a path that is absolute or starts with `.` or `~`."""

    parser: str = "en_core_web_md"
    language: str = "HuggingFaceTB/SmolLM2-135M"
    entailment: str = "cross-encoder/nli-deberta-v3-xsmall"
    masked: str = "FacebookAI/roberta-base"
    amr: str | None = None
    device: str = "auto"

    @property
    def by_role(self) -> dict[str, str]:
        roles = {"parser": self.parser, "language": self.language, "entailment": self.entailment, "masked": self.masked}
        return roles | ({"amr": self.amr} if self.amr else {})


@dataclass(frozen=True)
class ModelStatus:
    role: str
    source: str
    folder: Path | None  # None until it is on disk
    size: int  # in bytes


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("nomls", appauthor=False)).expanduser() / "models"


def status(sources: ModelSources) -> list[ModelStatus]:
    folders = [(role, source, locate(source)) for role, source in sources.by_role.items()]
    return [ModelStatus(role, source, folder, _size(folder) if folder else 0) for role, source, folder in folders]


def locate(source: str) -> Path | None:
    """The model's folder, if it is on disk."""
    folder = _folder(source)
    return folder if os.path.isdir(folder) else None  # noqa: PTH112 - Path.is_dir raises where access is denied


def fetch(source: str, progress: Progress | None = None) -> Path:
    """The model's folder, downloaded if it is missing. A model on disk costs no network, lock or write."""
    if folder := locate(source):
        return folder
    folder = _folder(source)
    if _is_path(source):
        raise ModelError(f"The model folder {folder} does not exist. Correct it in your `models` settings.")
    if not _HUB_NAME.fullmatch(source):
        raise ModelError(f"{source!r} is neither a model's name nor the full path of a folder.")
    try:
        _download(source, folder, progress or (lambda name, done, total: None))
    except DownloadError as error:
        raise ModelError(f"Could not download {source}: {error}") from error
    except OSError as error:
        raise ModelError(
            f"Could not store {source} in {folder.parent}: {error.strerror or error}. "
            f"Free some space there, or set {CACHE_VARIABLE} to a folder that you can write to."
        ) from error
    return folder


def _download(source: str, folder: Path, progress: Progress) -> None:
    from nomcore.models.store import conda, hub

    folder.parent.mkdir(parents=True, exist_ok=True)
    staging = folder.with_name(f".{folder.name}.partial")
    with _held(FileLock(folder.with_name(f".{folder.name}.lock")), source, progress):
        if folder.is_dir():  # another process fetched it while this one waited
            return
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            download = conda.download if _SPACY_NAME.fullmatch(source) else hub.download
            download(source, staging, progress).rename(folder)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _held(lock: FileLock, source: str, progress: Progress) -> AbstractContextManager[object]:
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        progress(f"{source} (in another nomls process)", 0, 0)
        return lock.acquire()


def _is_path(source: str) -> bool:
    # A bare relative path is taken for a name, so that a document's folder can never supply a model.
    return source.startswith((".", "~")) or Path(source).is_absolute()


def _folder(source: str) -> Path:
    return Path(source).expanduser().absolute() if _is_path(source) else cache_folder() / source.replace("/", "--")


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
