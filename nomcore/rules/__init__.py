"""One file a diagnostic: from a parsed sentence to flagged sites."""

from pathlib import Path

from nomcore.rules.abstract_subject import AbstractSubject
from nomcore.rules.buried_clause import BuriedClause
from nomcore.rules.compound_nominalization import CompoundNominalization
from nomcore.rules.existential import Existential
from nomcore.rules.light_verb import LightVerb
from nomcore.rules.nominalizable_clause import NominalizableClause
from nomcore.rules.nominalization_chain import NominalizationChain
from nomcore.rules.rule import Rule

# One phrase gets one finding: that of the first rule here to flag it.
RULES: tuple[Rule, ...] = (
    LightVerb(),
    Existential(),
    NominalizationChain(),
    BuriedClause(),
    AbstractSubject(),
    CompoundNominalization(),
    NominalizableClause(),
)


def manual_path() -> Path:
    """The installed copy of docs/rules.md, for diagnostics to link to."""
    return Path(__file__).with_name("rules.md")
