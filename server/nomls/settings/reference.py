"""Generate the table in docs/settings.md and VS Code's list of settings from the schema.

Run `python -m nomls.settings.reference` in the repository's root.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nomcore.models.store import ModelSources
from nomls.settings.schema import Schema

MANUAL = Path("docs/settings.md")
MANIFEST = Path("editors/vscode/package.json")

_GENERATED = re.compile(r"(?<=<!-- generated from the schema -->\n).*?(?=<!-- end -->)", re.DOTALL)
_PATH = {
    "type": "string",
    "default": "",
    "markdownDescription": "The `nomls` program. If empty, it is looked for on the PATH and in `~/.local/bin`.",
    "scope": "machine",
}


def generated(root: Path) -> dict[Path, str]:
    """The text that each of the two files should have."""
    manual = _GENERATED.sub(lambda _: _table(), (root / MANUAL).read_text(encoding="utf-8"))
    manifest = json.loads((root / MANIFEST).read_bytes())
    manifest["contributes"]["configuration"]["properties"] = _vscode_properties()
    return {root / MANUAL: manual, root / MANIFEST: json.dumps(manifest, indent=2, ensure_ascii=False) + "\n"}


def _settings() -> Iterator[tuple[str, dict[str, Any]]]:
    """Each dotted key, with its JSON Schema."""
    schema = Schema.model_json_schema()
    for key, setting in schema["properties"].items():
        if "$ref" in setting:
            table = schema["$defs"][setting["$ref"].rpartition("/")[2]]
            yield from ((f"{key}.{name}", inner) for name, inner in table["properties"].items())
        else:
            yield key, setting


def _table() -> str:
    rows = ["| Key | Values | Default | Meaning |", "|---|---|---|---|"]
    models = {f"models.{role}": source for role, source in ModelSources().by_role.items()}
    for key, setting in _settings():
        kind = "a list of texts" if setting["type"] == "array" else "text"
        values = ", ".join(f"`{value}`" for value in setting.get("enum", ())) or kind
        default = models.get(key, setting["default"])
        rows.append(f"| `{key}` | {values} | {f'`{default}`' if default else 'none'} | {setting['description']} |")
    return "\n".join(rows) + "\n"


def _vscode_properties() -> dict[str, Any]:
    properties: dict[str, Any] = {}
    for order, (key, setting) in enumerate(_settings()):
        properties[f"nomls.{key}"] = {
            **{name: setting[name] for name in ("type", "enum", "items", "default") if name in setting},
            "markdownDescription": setting["description"],
            # A workspace cannot change a machine's setting.
            "scope": "machine" if key.startswith("models.") else "resource",
            "order": order,
        }
    return properties | {"nomls.path": _PATH}


if __name__ == "__main__":
    for file, text in generated(Path()).items():
        file.write_text(text, encoding="utf-8")
