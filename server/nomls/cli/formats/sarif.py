"""SARIF 2.1.0, which code-scanning services read."""

import inspect
import os
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nomcore.findings import Finding, Rewrite
from nomcore.rules import RULES
from nomls.report.checked import Checked

Object = dict[str, Any]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}


def log(results: list[Object], errors: list[str]) -> Object:
    rules = [
        {"id": rule.name, "shortDescription": {"text": (inspect.getdoc(rule) or rule.name).partition("\n")[0]}}
        for rule in RULES
    ]
    notifications = [{"level": "error", "message": _message(error)} for error in errors]
    run = {
        "tool": {"driver": {"name": "nomls", "version": version("nomls"), "rules": rules}},
        "invocations": [{"executionSuccessful": not errors, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "newlineSequences": ["\r\n", "\n", "\r"],
        "results": results,
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def result(document: Checked, finding: Finding) -> Object:
    where = {"artifactLocation": _location(document.path), "region": _region(document, *finding.span)}
    return {
        "ruleId": finding.rule,
        "level": _LEVELS[document.settings.severities[finding.rule]],
        "message": _message(finding.message),
        "locations": [{"physicalLocation": where}],
        "fixes": [_fix(document, rewrite) for rewrite in finding.rewrites],
    }


def _fix(document: Checked, rewrite: Rewrite) -> Object:
    replacements = [
        {"deletedRegion": _region(document, edit.start, edit.end), "insertedContent": {"text": edit.text}}
        for edit in rewrite.edits
    ]
    change = {"artifactLocation": _location(document.path), "replacements": replacements}
    return {"description": _message(rewrite.title), "artifactChanges": [change]}


def _region(document: Checked, start: int, end: int) -> Object:
    keys = "startLine", "startColumn", "endLine", "endColumn"
    return dict(zip(keys, (*document.position(start), *document.position(end)), strict=True))


def _location(path: Path) -> Object:
    return {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))}


def _message(text: str) -> Object:
    """In a SARIF message, braces are placeholders and brackets are links."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\[\]]", r"\\\g<0>", text))}
