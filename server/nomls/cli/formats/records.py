"""The JSON of `check`, `unpack` and `nominalize`."""

from dataclasses import asdict
from typing import Any

from nomcore.engine import Advice
from nomcore.findings import Finding
from nomls.report.checked import Checked


def finding(document: Checked, found: Finding) -> dict[str, Any]:
    line, column = document.position(found.span.start)
    return {
        "path": str(document.path),
        "rule": found.rule,
        "direction": found.direction,
        "severity": document.settings.severities[found.rule],
        "start": found.span.start,
        "end": found.span.end,
        "line": line,
        "column": column,
        "message": found.message,
        "rewrites": [
            {"title": rewrite.title, "edits": [asdict(edit) for edit in rewrite.edits]} for rewrite in found.rewrites
        ],
    }


def advice(found: Advice, line: int) -> dict[str, Any]:
    return {
        "line": line,
        "phrase": found.span.of(found.text),
        "label": found.label,
        "candidates": [
            {
                "core": suggestion.core,
                "order": suggestion.order,
                "confidence": round(float(suggestion.confidence), 4),
                "sentence": found.rewritten(suggestion),
            }
            for suggestion in found.suggestions
        ],
    }
