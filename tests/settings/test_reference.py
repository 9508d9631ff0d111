import json
import re
from dataclasses import fields
from pathlib import Path

from nomcore.models.store import ModelSources
from nomcore.rules import RULES
from nomls.settings import Settings, load
from nomls.settings.reference import MANIFEST, MANUAL, generated
from nomls.settings.schema import Models

ROOT = Path(__file__).parents[2]


def test_the_manual_and_the_extension_are_current():
    for file, text in generated(ROOT).items():
        assert file.read_text(encoding="utf-8") == text, "run `python -m nomls.settings.reference`"


def test_the_schema_has_every_rule_and_every_model():
    levels = {"unpack": "information", "nominalize": "hint"}
    assert Settings().severities == {rule.name: levels[rule.direction] for rule in RULES}
    assert list(Models.model_fields) == [field.name for field in fields(ModelSources)]


def test_the_example_in_the_manual_loads(tmp_path):
    example = re.search(r"```toml\n(.*?)```", (ROOT / MANUAL).read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "nomls.toml").write_text(example)
    assert load(tmp_path).options.disabled_rules == {"existential"}


def test_no_workspace_can_choose_what_vscode_runs():
    properties = json.loads((ROOT / MANIFEST).read_bytes())["contributes"]["configuration"]["properties"]
    guarded = {key for key, setting in properties.items() if setting["scope"] == "machine"}
    assert guarded == {"nomls.path", *(f"nomls.models.{key}" for key in Models.model_fields)}
