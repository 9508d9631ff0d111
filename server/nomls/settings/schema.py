"""Every setting, once: this validates the files, and generates the manual and VS Code's list."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from nomcore.options import Spelling, Style

Severity = Literal["error", "warning", "information", "hint"]
Level = Literal[Severity, "off"]
Device = Literal["auto", "cpu", "cuda", "mps"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class SettingsError(Exception):
    """The message names the file, and the key or line."""


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, alias_generator=lambda name: name.replace("_", "-"))


def _level(default: Level, subject: str) -> Any:
    return Field(default=default, description=f"The severity of hints on {subject}.")


class Rules(Table):
    light_verb: Level = _level("information", "“We performed an analysis of X”")
    existential: Level = _level("information", "“There was a sharp reduction in X”")
    buried_clause: Level = _level("information", "“due to the expansion of X”")
    abstract_subject: Level = _level("information", "“The addition of salt lowers X”")
    compound_nominalization: Level = _level("information", "“the presidential nomination of Harrison”")
    nominalization_chain: Level = _level("information", "“the evaluation of the implementation of X”")
    nominalizable_clause: Level = _level("hint", "a clause that reads better as a noun phrase")


class Latex(Table):
    prose: list[Text] = Field(default=[], description="Your LaTeX commands and environments whose content is prose.")
    noun: list[Text] = Field(default=[], description="Your LaTeX commands and environments that stand for a noun.")
    skipped: list[Text] = Field(default=[], description="Your LaTeX commands and environments that are never checked.")


class Models(Table):
    parser: Text = Field(default="", description="The spaCy pipeline: a model name or a folder.")
    language: Text = Field(default="", description="The causal language model: a Hugging Face name or a folder.")
    entailment: Text = Field(default="", description="The entailment model: a Hugging Face name or a folder.")
    masked: Text = Field(default="", description="The masked language model: a Hugging Face name or a folder.")
    amr: Text = Field(default="", description="The folder of an amrlib parse model, for the policies that use AMR.")
    device: Device = Field(
        default="auto", description="Where the transformers run. `auto` takes a GPU if there is one."
    )


class Schema(Table):
    style: Style = Field(
        default="balanced",
        description="`balanced`: hints in both directions. `plain`: only hints to unpack. "
        "`formal`: more hints to nominalize, fewer to unpack.",
    )
    terms: list[Text] = Field(default=[], description="Phrases that are never flagged.")
    spelling: Literal["auto", Spelling] = Field(
        default="auto", description="The spelling of the words that a rewrite adds. `auto` follows the document."
    )
    policy: Text = Field(
        default="default", description="How rewrites are ranked: `default`, or a system of the two papers."
    )
    rules: Rules = Rules()
    latex: Latex = Latex()
    models: Models = Models()


def validated(table: Mapping[str, Any], origin: str) -> dict[str, Any]:
    """What the table sets, and nothing else, so that it can be laid over other tables."""
    try:
        return Schema.model_validate(table).model_dump(by_alias=True, exclude_unset=True)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        problem = _PROBLEMS.get(first["type"], first["msg"].replace("Input should", "should"))
        if first["type"] == "extra_forbidden":
            problem += f"; the keys here are {', '.join(_keys_beside(first['loc']))}"
        raise SettingsError(f"{origin}: {f'`{key}` ' if key else ''}{problem}") from None


_PROBLEMS = {
    "extra_forbidden": "is not a setting",
    "model_type": "should be a table",
    "list_type": 'should be a list, such as ["one", "two"]',
    "string_type": "should be text in quotation marks",
    "string_too_short": "should not be blank",
}


def _keys_beside(location: tuple[int | str, ...]) -> list[str]:
    table: BaseModel = getattr(Schema(), str(location[0])) if len(location) > 1 else Schema()
    return list(table.model_dump(by_alias=True))
