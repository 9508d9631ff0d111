"""Hugging Face and a conda channel on loopback, with the faults of a real network."""

import hashlib
import io
import json
import socket
import tarfile
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMIT = "c" * 40
PARSER_PACKAGE = "spacy-model-en_core_web_sm-3.8.0-0"


class MockHub(ThreadingHTTPServer):
    """`fault` spoils large files: "cut" ends them early, "corrupt" alters them, "stall" waits for `resume`."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.requests, self.fault = {}, [], None
        self.stalled, self.resume = threading.Event(), threading.Event()
        url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {"HF_ENDPOINT": url, "NOMLS_CONDA_CHANNEL": f"{url}/channel", "NO_PROXY": "127.0.0.1"}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.resume.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients are killed in mid-download on purpose."""

    def add_model(self, name, files):
        listing = {"id": name, "sha": COMMIT, "siblings": [{"rfilename": file} for file in files]}
        self._add(f"/api/models/{name}", json.dumps(listing).encode())
        for file, content in files.items():
            self._add(f"/{name}/resolve/main/{file}", content)

    def add_parser(self, files):
        package = conda_package({f"site-packages/en_core_web_sm/en_core_web_sm-3.8.0/{k}": v for k, v in files.items()})
        record = {"name": "spacy-model-en_core_web_sm", "version": "3.8.0", "build": "0", "build_number": 0}
        record |= {
            "depends": [],
            "subdir": "noarch",
            "size": len(package),
            "sha256": hashlib.sha256(package).hexdigest(),
        }
        index = {"info": {"subdir": "noarch"}, "packages": {}, "packages.conda": {f"{PARSER_PACKAGE}.conda": record}}
        self._add("/channel/noarch/repodata.json", json.dumps(index).encode())
        self._add(f"/channel/noarch/{PARSER_PACKAGE}.conda", package)

    def downloads(self, suffix):
        return sum(method == "GET" and path.endswith(suffix) for method, path in self.requests)

    def _add(self, path, content):
        self.files[path] = content, hashlib.sha256(content).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._headers()

    def do_GET(self):
        content = self._headers()
        fault = self.server.fault if self.path.endswith((".safetensors", ".conda")) else None
        half = len(content) // 2
        self.wfile.write(content[:half])
        if fault == "stall":
            self.server.stalled.set()
            self.server.resume.wait()
        if fault == "cut":
            self.server.fault = "gone"
        else:
            self.wfile.write(bytes(len(content) - half) if fault == "corrupt" else content[half:])

    def _headers(self):
        path = self.path.partition("?")[0]
        self.server.requests.append((self.command, path))
        content, etag = self.server.files.get(path, (b"", ""))
        if self.server.fault == "gone":
            content, status = b"", 410
        else:
            status = 200 if etag else 404
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        if status == 200:
            self.send_header("ETag", f'"{etag}"')
            self.send_header("X-Repo-Commit", COMMIT)
        elif status == 404:
            self.send_header("X-Error-Code", "RepoNotFound")
        self.end_headers()
        return content

    def log_message(self, *arguments):
        pass


@contextmanager
def nowhere():
    """The address of a port that is ours and refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{closed.getsockname()[1]}/hub"


def conda_package(files):
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        archive.writestr("metadata.json", '{"conda_pkg_format_version": 2}')
        archive.writestr(f"pkg-{PARSER_PACKAGE}.tar.zst", stored_zstd(tar(files)))
    return package.getvalue()


def tar(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return content.getvalue()


def stored_zstd(data, block_size=1 << 17):
    """A Zstandard frame of uncompressed blocks (RFC 8878), which needs no library."""
    frame = [b"\x28\xb5\x2f\xfd\x00\x38"]
    for start in range(0, len(data), block_size):
        block = data[start : start + block_size]
        frame += [(len(block) << 3 | (start + block_size >= len(data))).to_bytes(3, "little"), block]
    return b"".join(frame)
