"""The writer's settings: where they come from, and what they mean."""

from nomls.settings.edit import add_term, turn_off
from nomls.settings.file import FILE_NAME, PYPROJECT, user_file
from nomls.settings.layers import Settings, load, model_variable
from nomls.settings.schema import SettingsError, Severity

__all__ = [
    "FILE_NAME",
    "PYPROJECT",
    "Settings",
    "SettingsError",
    "Severity",
    "add_term",
    "load",
    "model_variable",
    "turn_off",
    "user_file",
]
