"""Nominalizations to clauses and back. `load` gives an engine; docs/api.md shows its use."""

from typing import TYPE_CHECKING

from nomcore.document import Edit, Span, apply_edits
from nomcore.options import LatexOptions, Options

if TYPE_CHECKING:
    from nomcore.engine import Engine
    from nomcore.models.store import ModelSources

__all__ = ["Edit", "LatexOptions", "Options", "Span", "apply_edits", "load"]


def load(fast: bool = False, models: "ModelSources | None" = None, policy: str = "default") -> "Engine":
    """An engine with its models, which are downloaded on first use. A `fast` one loads no transformer."""
    # Imported here, so that importing any one module of the package stays cheap.
    from nomcore.answer import POLICIES
    from nomcore.engine import Engine
    from nomcore.models.store import ModelSources, fetch
    from nomcore.parse import Parser

    if not any(policy in names for names in POLICIES.values()):
        raise ValueError(f"There is no policy named {policy!r}.")
    models = models or ModelSources()
    if fast:
        return Engine(Parser(fetch(models.parser)), policy=policy)
    from nomcore.models.scorer import load_scorer

    return Engine(Parser(fetch(models.parser)), load_scorer(models), policy)
