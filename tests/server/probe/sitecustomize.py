"""Loaded into every process of a server under test that has this folder on its PYTHONPATH."""

import os
import sys


def probe(event, arguments):
    if event == "import" and arguments[0].startswith(("spacy", "transformers")):
        # A talkative library, at Python's level and at C's.
        print("Content-Length: 5\r\n\r\nnoise", flush=True)
        os.write(1, b"more noise\n")
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        with open(os.environ["PROBE_LOG"], "a") as log:  # noqa: PTH123
            print(event, arguments, file=log)
        raise OSError("the test allows no connection")


sys.addaudithook(probe)
