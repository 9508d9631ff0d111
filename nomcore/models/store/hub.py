"""Transformers from Hugging Face: safetensors weights, settings and vocabularies, and never code."""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, HfFileMetadata, hf_hub_url
from huggingface_hub.errors import RepositoryNotFoundError
from tqdm import tqdm

from nomcore.models.store.download import BY_HAND, CORRUPT, RETRY, DownloadError, Progress

_WANTED = re.compile(r"\w[\w.-]*\.(json|txt|model)|model(-\d+-of-\d+)?\.safetensors", re.ASCII)
_DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES}
_TIMEOUT = 30


def download(name: str, staging: Path, progress: Progress) -> Path:
    """Returns the folder in `staging` that holds the verified model."""
    progress(name, 0, 0)
    try:
        return _download(name, staging / "model", progress)
    except DownloadError:
        raise
    except RepositoryNotFoundError as error:
        raise DownloadError("the hub has no public model of that name. Check your `models` settings.") from error
    except Exception as error:  # the client raises its HTTP library's errors, its own, and plain OSErrors
        if isinstance(error, OSError) and error.errno in _DISK_FAULTS:
            raise
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise DownloadError(f"{cause}. {RETRY} {BY_HAND}") from error


def _download(name: str, folder: Path, progress: Progress) -> Path:
    api = HfApi(endpoint=os.environ.get("HF_ENDPOINT"))
    info = api.model_info(name, timeout=_TIMEOUT)
    wanted = [file.rfilename for file in info.siblings or () if _WANTED.fullmatch(file.rfilename)]
    if not any(file.endswith(".safetensors") for file in wanted):
        raise DownloadError("it has no safetensors weights, and other formats can run code. Choose another model.")
    files = {
        file: api.get_hf_file_metadata(url=hf_hub_url(name, file, endpoint=api.endpoint), timeout=_TIMEOUT)
        for file in wanted
    }
    done, total = 0, sum(metadata.size or 0 for metadata in files.values())
    if shutil.disk_usage(folder.parent).free < total:
        raise OSError(errno.ENOSPC, f"it needs {total / 1e6:,.0f} MB, and the disk has less")

    def advance(size: int) -> None:
        nonlocal done
        done = min(done + size, total)
        progress(name, done, total)

    for file, metadata in files.items():
        api.hf_hub_download(name, file, local_dir=folder, etag_timeout=_TIMEOUT, tqdm_class=_reporting_bar(advance))
        _verify(folder / file, metadata)
    shutil.rmtree(folder / ".cache", ignore_errors=True)
    progress(name, total, total)
    return folder


def _reporting_bar(advance: Callable[[int], None]) -> type:
    """The client tells its progress only to a tqdm bar."""

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(disable=True)

        def update(self, n: float = 1) -> None:
            advance(int(n))

    return Bar


def _verify(path: Path, metadata: HfFileMetadata) -> None:
    """The hub's ETag is the SHA-256 of a large file, and the git blob id of a small one."""
    expected = metadata.etag or ""
    if not re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", expected):
        return  # a mirror's own tag; the client has checked the size
    digest = hashlib.sha256() if len(expected) == 64 else hashlib.sha1(b"blob %d\0" % path.stat().st_size)
    with path.open("rb") as file:
        if hashlib.file_digest(file, lambda: digest).hexdigest() != expected:
            raise DownloadError(CORRUPT)
