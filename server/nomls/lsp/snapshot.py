"""One version of an open document. pygls's own copy is not used: it breaks lines at form feeds."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlparse

from lsprotocol import types
from pygls.uris import to_fs_path

from nomcore import markup
from nomls.lsp.positions import Positions

_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class Snapshot:
    uri: str
    version: int
    text: str
    format: str
    encoding: str
    edited_at: int = 0

    @classmethod
    def opened(cls, item: types.TextDocumentItem, encoding: str) -> "Snapshot | None":
        """None for a file that is not prose."""
        language_id = getattr(item.language_id, "value", item.language_id)
        format = markup.format_of(unquote(urlparse(item.uri).path), language_id)
        return cls(item.uri, item.version, _well_formed(item.text), format, encoding) if format else None

    def changed(self, changes: Iterable[types.TextDocumentContentChangeEvent], version: int) -> "Snapshot":
        snapshot = self
        for change in changes:
            text, start = _well_formed(change.text), snapshot.edited_at
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = snapshot.positions.span(change.range)
                text = snapshot.text[:start] + text + snapshot.text[end:]
            snapshot = replace(snapshot, text=text, edited_at=start)
        return replace(snapshot, version=version)

    @cached_property
    def positions(self) -> Positions:
        return Positions(self.text, self.encoding)

    @cached_property
    def stamp(self) -> str:
        """Names this text. The version alone would not: it starts again when a file is reopened."""
        return f"{self.version}:{zlib.crc32(self.text.encode()):x}"

    @property
    def path(self) -> Path | None:
        return path_of(self.uri)

    @property
    def name(self) -> str:
        return unquote(urlparse(self.uri).path).rpartition("/")[2]


def path_of(uri: str) -> Path | None:
    """None for what is not on disk, such as an untitled buffer."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path else None


def _well_formed(text: str) -> str:
    """JSON can carry half a surrogate pair, which nothing can encode. U+FFFD is as wide in every encoding."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)
