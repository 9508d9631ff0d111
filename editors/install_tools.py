"""Install programs from conda-forge into .tools/: those named, or all that tests/editors needs."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
PACKAGES = {"nvim": "nvim 0.12.*", "emacs": "emacs 30.*", "code-server": "code-server 4.114.*", "node": "nodejs 22.*"}


async def install_package(name: str) -> None:
    prefix = TOOLS / name
    stamp = prefix / ".installed"  # written last, so that an interrupted install is taken up again
    if stamp.exists() and stamp.read_text() == PACKAGES[name]:
        return
    print(f"Installing {PACKAGES[name]} into {prefix}", flush=True)
    records = await solve(["conda-forge"], [PACKAGES[name]], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=sys.stderr.isatty())
    stamp.write_text(PACKAGES[name])


def install_chromium() -> None:
    if shutil.which("chromium"):
        return
    if not shutil.which("apt-get"):
        sys.exit("The editor tests need Chromium: install it, so that `chromium` is on PATH.")
    print("Installing Debian's chromium", flush=True)
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--no-install-recommends", "chromium", "fonts-dejavu-core"], check=True)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PACKAGES):
        sys.exit(f"Unknown: {', '.join(sorted(unknown))}. Choose from {', '.join(PACKAGES)}.")
    if not names:
        install_chromium()
    for name in names or PACKAGES:
        asyncio.run(install_package(name))
    os._exit(0)  # py-rattler's threads can crash the interpreter as it shuts down


if __name__ == "__main__":
    main(sys.argv[1:])
