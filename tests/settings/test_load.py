import pytest

from nomcore.models.store import ModelSources
from nomcore.options import LatexOptions, Options
from nomls.settings import Settings, SettingsError, load

EVERYTHING = """\
style = "formal"
terms = ["café regulation"]
spelling = "british"

[rules]
existential = "off"
light-verb = "warning"

[latex]
prose = ["aside"]
noun = ['\\species']
skipped = ["todo"]
"""


def test_nothing_set_gives_the_defaults(tmp_path):
    settings = load(tmp_path / "one.tex")
    assert settings == Settings() == load(None)
    assert settings.severities["buried-clause"] == "information"
    assert settings.severities["nominalizable-clause"] == "hint"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_found_upward_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "nomls.toml").write_text(EVERYTHING, encoding=encoding, newline=line_end)
    settings = load(tmp_path / "parts" / "one" / "methods.tex")
    latex = LatexOptions(frozenset({"aside"}), frozenset({"species"}), frozenset({"todo"}))
    assert settings.options == Options(
        "formal", frozenset({"existential"}), frozenset({"café regulation"}), "british", latex
    )
    assert settings.severities["light-verb"] == "warning"
    assert "existential" not in settings.severities
    assert settings.file == tmp_path / "nomls.toml"


def test_the_nearest_file_with_our_settings_counts(tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "nomls.toml").write_text('style = "formal"')
    (tmp_path / "a" / "pyproject.toml").write_text('[tool.nomls]\nstyle = "plain"')
    (tmp_path / "a" / "b" / "pyproject.toml").write_text("[tool.other\nbroken")
    assert load(tmp_path / "a" / "b" / "one.md").options.style == "plain"
    assert load(tmp_path / "a" / ".." / "one.md").options.style == "formal"


def test_layers_merge_by_key_and_lists_add_up(tmp_path, user_file):
    editor = {"style": "plain", "spelling": "american", "terms": ["a"], "rules": {"existential": "error"}}
    user_file.write_text('style = "balanced"\nspelling = "british"\nterms = ["b"]')
    (tmp_path / "nomls.toml").write_text('style = "formal"\nterms = ["c"]\nrules.light-verb = "hint"')
    settings = load(tmp_path, editor)
    assert (settings.options.style, settings.options.spelling) == ("formal", "british")
    assert settings.options.terms == {"a", "b", "c"}
    assert (settings.severities["existential"], settings.severities["light-verb"]) == ("error", "hint")
    assert load(tmp_path, editor, {"style": "plain"}).options.style == "plain"


@pytest.mark.parametrize("section", [[], {"rules": [], "terms": {}, "latex": {"noun": None}}, {"path": "nomls"}])
def test_what_editors_send_for_nothing_is_nothing(section):
    assert load(None, section) == Settings()


def test_neither_a_folder_nor_its_workspace_chooses_models(tmp_path):
    (tmp_path / "nomls.toml").write_text('[models]\nparser = "./pipeline"')
    settings = load(tmp_path / "one.tex", {"models": {"language": "someone/else"}})
    assert settings.models == ModelSources()
    assert "`models` is ignored" in settings.warnings[0]


def test_the_user_and_the_environment_choose_models(user_file, monkeypatch):
    user_file.write_text('[models]\nlanguage = "one/name"\nmasked = "./mine"\namr = "graphs"\ndevice = "mps"')
    monkeypatch.setenv("NOMLS_MODELS_DEVICE", "cpu")
    assert load(None).models == ModelSources(
        language="one/name", masked=str(user_file.parent / "mine"), amr=str(user_file.parent / "graphs"), device="cpu"
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('style = "plain"\nterms = ["a" "b"]', "line 2"),
        ('stile = "plain"', "`stile` is not a setting; the keys here are style, "),
        ('style = "terse"', "`style` should be 'balanced', 'plain' or 'formal'"),
        ('terms = "one"', "`terms` should be a list"),
        ("terms = [3]", "`terms` should be text"),
        ('terms = [" "]', "`terms` should not be blank"),
        ('rules = "off"', "`rules` should be a table"),
        ('[rules]\nlightverb = "off"', "`rules.lightverb` is not a setting; the keys here are light-verb, "),
        ("[rules]\nlight-verb = false", "`rules.light-verb` should be 'error'"),
        ('policy = "best"', "`policy` should be one of default"),
        ("terms = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_file_is_named_with_its_key_or_line(tmp_path, text, said):
    (tmp_path / "nomls.toml").write_text(text)
    with pytest.raises(SettingsError) as error:
        load(tmp_path / "one.tex")
    assert str(error.value).startswith(str(tmp_path / "nomls.toml"))
    assert said in str(error.value)


@pytest.mark.parametrize("section", [{"style": 3}, "plain"])
def test_a_broken_editor_section_is_named(section):
    with pytest.raises(SettingsError, match="the editor's nomls settings"):
        load(None, section)


def test_a_user_file_that_was_named_must_exist(user_file):
    user_file.unlink()
    with pytest.raises(SettingsError, match=user_file.name):
        load(None)
