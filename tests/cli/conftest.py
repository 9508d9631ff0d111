import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = str(Path(sys.executable).with_name("nomls"))


class Nomls:
    """Runs the installed command in an empty folder, without the developer's own settings."""

    def __init__(self, folder):
        self.folder = folder
        self.env = os.environ | {"NOMLS_CONFIG": os.devnull}

    def __call__(self, *arguments, stdin="", status=0, **variables):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        command = [PROGRAM, *arguments]
        done = subprocess.run(command, input=data, capture_output=True, cwd=self.folder, env=self.env | variables)
        done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    def start(self, *arguments, **streams):
        return subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, env=self.env, **streams)

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text.encode(encoding))


@pytest.fixture
def nomls(tmp_path):
    return Nomls(tmp_path)
