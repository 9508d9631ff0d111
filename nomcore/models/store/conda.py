"""spaCy's models from conda-forge.

py-rattler can crash the interpreter as it exits, so it runs in a process of its own, which
reports in JSON lines and leaves without running exit handlers.
"""

import asyncio
import hashlib
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from nomcore.models.store.download import BY_HAND, CORRUPT, RETRY, DownloadError, Progress

CHANNEL_VARIABLE = "NOMLS_CONDA_CHANNEL"
_VERSION = "3.8.*"
_TIMEOUT = 900  # seconds for a whole request, so that a stalled one cannot hold the lock for ever


def download(name: str, staging: Path, progress: Progress) -> Path:
    """Returns the folder in `staging` that holds the verified model."""
    progress(name, 0, 0)
    # -P keeps the working directory, which may be a stranger's document folder, off the import path.
    command = [sys.executable, "-P", "-c", f"from {__name__} import main; main()", name, str(staging)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        for line in child.stdout:
            match json.loads(line):
                case ["progress", done, total]:
                    progress(name, done, total)
                case ["done", folder]:
                    return Path(folder)
                case ["disk", number, reason]:
                    raise OSError(number, reason)
                case ["failed", reason]:
                    raise DownloadError(reason)
    raise DownloadError(f"the download stopped unexpectedly. {RETRY}")


def main() -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        _report("done", str(asyncio.run(_download(sys.argv[1], Path(sys.argv[2])))))
    except DownloadError as error:
        _report("failed", str(error))
    except Exception as error:  # py-rattler's errors share no base class
        cause = str(error).partition("\n")[0].rstrip(".")
        if isinstance(error, OSError) and error.errno:
            _report("disk", error.errno, error.strerror)
        elif "os error 28" in str(error):
            _report("disk", 28, os.strerror(28))
        else:
            _report("failed", f"{cause}. {RETRY} {BY_HAND}")
    finally:
        os._exit(0)


async def _download(name: str, staging: Path) -> Path:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_to_writer, extract

    channel = os.environ.get(CHANNEL_VARIABLE) or "conda-forge"
    client = Client(timeout=_TIMEOUT)
    gateway = Gateway(cache_dir=staging / "index", client=client)
    found = await gateway.query([channel], ["noarch"], [f"spacy-model-{name} {_VERSION}"], recursive=False)
    records = [record for records in found for record in records if record.file_name.endswith(".conda")]
    if not records:
        raise DownloadError(f"{channel} does not have it. {BY_HAND}")
    record = max(records, key=lambda record: (record.version, record.build_number))
    archive = _Archive(record.size or 0)
    await download_to_writer(client, record.url, archive)
    if hashlib.sha256(archive.content).digest() != record.sha256:
        raise DownloadError(CORRUPT)
    (staging / "package.conda").write_bytes(archive.content)
    extract(staging / "package.conda", staging / "package")
    return next(staging.glob(f"package/site-packages/{name}/*/config.cfg")).parent


class _Archive:
    def __init__(self, size: int) -> None:
        self.content = bytearray()
        self._size = size

    def write(self, chunk: bytes) -> None:
        self.content += chunk
        _report("progress", len(self.content), self._size)


def _report(*message: object) -> None:
    print(json.dumps(message), flush=True)


def _leave_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)
