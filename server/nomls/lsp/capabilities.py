"""What the editor says it can do."""

from functools import reduce
from typing import Any

from pygls.lsp.server import LanguageServer


def capability(server: LanguageServer, path: str) -> Any:
    """The value at a dotted path, or None where any step of it is absent."""
    return reduce(lambda parent, name: getattr(parent, name, None), path.split("."), server.client_capabilities)
