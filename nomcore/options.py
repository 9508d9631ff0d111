"""What a writer can set about the checking itself."""

from dataclasses import dataclass
from typing import Literal

Style = Literal["balanced", "plain", "formal"]
Spelling = Literal["british", "american"]


@dataclass(frozen=True)
class LatexOptions:
    """The author's own commands and environments, by name, without the backslash."""

    prose: frozenset[str] = frozenset()
    noun: frozenset[str] = frozenset()
    skipped: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Options:
    style: Style = "balanced"
    disabled_rules: frozenset[str] = frozenset()
    terms: frozenset[str] = frozenset()
    spelling: Spelling | Literal["auto"] = "auto"
    latex: LatexOptions = LatexOptions()
