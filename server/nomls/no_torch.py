"""spaCy without torch, which it imports unasked at a cost of two seconds and 180 MB."""

import sys
from pathlib import Path

from nomcore.parse import Parser


def load_parser(folder: Path) -> Parser:
    """torch can still be imported afterwards."""
    if "torch" in sys.modules:
        return Parser(folder)
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        return Parser(folder)
    finally:
        del sys.modules["torch"]
