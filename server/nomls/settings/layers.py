"""Laying the editor's section, the files, the environment and the flags over one another."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from nomcore.models.store import ModelSources
from nomcore.options import LatexOptions, Options
from nomls.settings.file import find, is_file, read, user_file
from nomls.settings.schema import Latex, Models, Rules, Schema, SettingsError, Severity, validated

Layer = dict[str, Any]

# The first two are the editor's own. A workspace can write to the editor's section, so it cannot choose models.
_NOT_FROM_EDITOR = ("path", "trace", "models")


@dataclass(frozen=True)
class Settings:
    """`Settings()` holds the defaults."""

    options: Options = Options()
    # Of each rule that is on.
    severities: Mapping[str, Severity] = field(default_factory=lambda: Rules().model_dump(by_alias=True))
    models: ModelSources = field(default_factory=ModelSources)
    policy: str = Schema().policy
    file: Path | None = None  # the document's own settings file
    warnings: tuple[str, ...] = ()  # what was set and not obeyed, to show once


def load(
    document: Path | None, editor: Mapping[str, Any] | None = None, flags: Mapping[str, Any] | None = None
) -> Settings:
    """The settings for a document or folder; for None, those that need no folder. Raises `SettingsError`."""
    file = find(document) if document else None
    project = read(file) if file else {}
    warnings: tuple[str, ...] = ()
    if project.pop("models", None) and file != user_file():
        warnings = (f"{file}: `models` is ignored in a document's folder; set it in {user_file()}",)
    layers = [_editor(editor), _user(), project, _environment(), validated(flags or {}, "command line")]
    merged = reduce(_overlay, layers)
    schema = Schema.model_validate(merged)
    levels = schema.rules.model_dump(by_alias=True)
    off = frozenset(rule for rule, level in levels.items() if level == "off")
    return Settings(
        options=Options(schema.style, off, frozenset(schema.terms), schema.spelling, _latex(schema.latex)),
        severities={rule: level for rule, level in levels.items() if rule not in off},
        models=ModelSources(**merged.get("models", {})),
        policy=_known(schema.policy, file if "policy" in project else None),
        file=file,
        warnings=warnings,
    )


def model_variable(key: str) -> str:
    return f"NOMLS_MODELS_{key.upper()}"


def _editor(section: Mapping[str, Any] | None) -> Layer:
    if isinstance(section, Mapping):
        section = {key: value for key, value in _filled(section).items() if key not in _NOT_FROM_EDITOR}
    return validated(section or {}, "the editor's nomls settings")


def _filled(table: Mapping[str, Any]) -> Layer:
    """Lua and Lisp cannot tell an empty table from an empty list or null."""
    values = ((key, _filled(value) if isinstance(value, Mapping) else value) for key, value in table.items())
    return {key: value for key, value in values if value not in (None, "", [], {})}


def _user() -> Layer:
    file = user_file()
    if not is_file(file) and not os.environ.get("NOMLS_CONFIG"):
        return {}
    return _anchored(read(file), file.parent)


def _environment() -> Layer:
    models = {key: value for key in Models.model_fields if (value := os.environ.get(model_variable(key)))}
    return _anchored(validated({"models": models}, "NOMLS_MODELS_* or --model"), Path())


def _anchored(layer: Layer, base: Path) -> Layer:
    """Make the folders among the models absolute, so that none is looked for beside a document."""
    for key, source in layer.get("models", {}).items():
        if key == "amr" or source.startswith((".", "~")):
            layer["models"][key] = str((base / os.path.expanduser(source)).resolve())  # noqa: PTH111 - never raises
    return layer


def _overlay(lower: Any, upper: Any) -> Any:
    """Tables merge key by key, lists add up, and otherwise the upper value wins."""
    if isinstance(lower, dict):
        return lower | {key: _overlay(lower.get(key), value) for key, value in upper.items()}
    return lower + upper if isinstance(lower, list) else upper


def _latex(latex: Latex) -> LatexOptions:
    return LatexOptions(**{kind: frozenset(name.removeprefix("\\") for name in names) for kind, names in latex})


def _known(policy: str, file: Path | None) -> str:
    if policy == Settings.policy:
        return policy
    from nomcore.answer import POLICIES  # slow to import, and seldom needed

    names = dict.fromkeys(name for names in POLICIES.values() for name in names)
    if policy not in names:
        raise SettingsError(f"{f'{file}: ' if file else ''}`policy` should be one of {', '.join(names)}")
    return policy
