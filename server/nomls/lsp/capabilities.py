"""What the editor says it can do."""

from typing import Any

from pygls.lsp.server import LanguageServer


def capability(server: LanguageServer, path: str) -> Any:
    """The value at a dotted path, or None where any step of it is absent."""
    found: Any = server.client_capabilities
    for name in path.split("."):
        found = getattr(found, name, None)
    return found
