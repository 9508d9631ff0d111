"""One run of a command: its settings, its models, and whether anything went wrong."""

import sys
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from nomcore.engine import Engine
from nomcore.models.store import ModelSources, fetch
from nomcore.parse import Parser
from nomcore.rank.scorer import Scorer
from nomls.cli.options import Flags
from nomls.cli.terminal import ERROR, Downloads, complain, tell, warn
from nomls.no_torch import load_parser
from nomls.settings import Settings, load


class Session:
    def __init__(self, flags: Flags, fast: bool = False, editor: dict[str, Any] | None = None) -> None:
        self._editor = editor
        self._flags = {key: value for key, value in flags.items() if value}
        self._models = load(None, editor, self._flags).models
        self._scorer = None if fast else cast(Scorer, _LazyScorer(self._models))
        self._engines: dict[str, Engine] = {}
        self._errors: set[str] = set()
        self._warnings: set[str] = set()

    @cached_property
    def parser(self) -> Parser:
        return load_parser(fetch(self._models.parser, Downloads()))

    def engine(self, policy: str) -> Engine:
        if policy not in self._engines:
            self._engines[policy] = Engine(self.parser, self._scorer, policy)
        return self._engines[policy]

    def settings(self, document: Path) -> Settings:
        settings = load(document, self._editor, self._flags)
        for warning in set(settings.warnings) - self._warnings:
            self._warnings.add(warning)
            warn(warning)
        return settings

    def fail(self, message: str) -> None:
        """Report an error once, and carry on with the rest of the input."""
        if message not in self._errors:
            self._errors.add(message)
            complain(message)

    @property
    def errors(self) -> list[str]:
        return sorted(self._errors)

    def exit_on_error(self) -> None:
        if self._errors:
            sys.exit(ERROR)


class _LazyScorer:
    """Imports torch and loads the transformers when a rewrite is first ranked, which may be never."""

    def __init__(self, models: ModelSources) -> None:
        self._models = models
        self._loaded: Scorer | None = None

    def __getattr__(self, name: str) -> Any:
        if self._loaded is None:
            if sys.stderr.isatty():
                tell("Loading the models…")
            from nomcore.models.scorer import load_scorer

            self._loaded = load_scorer(self._models, Downloads())
        return getattr(self._loaded, name)
