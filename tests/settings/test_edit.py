from pathlib import Path

import pytest

from nomls.settings import SettingsError, add_term, load, turn_off

LAYOUTS = {
    "bare": ("nomls.toml", '# mine\nstyle = "plain"  # for now'),
    "tables": ("nomls.toml", '# mine\n[rules]\nlight-verb = "hint"  # for now\n\n[latex]\nnoun = ["x"]\n'),
    "dotted": ("nomls.toml", '# mine\nrules.light-verb = "hint"  # for now\nlatex.noun = ["x"]\n'),
    "inline": ("nomls.toml", '# mine\nrules = { light-verb = "hint" }  # for now\n'),
    "long list": ("nomls.toml", '# mine\nterms = [\n  "old",  # for now\n]\n'),
    "pyproject": ("pyproject.toml", '# mine\n[tool.nomls]\nstyle = "plain"  # for now\n\n[tool.other]\nx = 1\n'),
    "subtable": ("pyproject.toml", '# mine\n[tool.nomls.latex]\nnoun = ["x"]  # for now\n\n[project]\nname = "x"\n'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_edits_keep_comments_other_settings_and_line_ends(tmp_path, layout, encoding, line_end):
    name, text = LAYOUTS[layout]
    file = tmp_path / name
    file.write_text(text, encoding=encoding, newline=line_end)
    before = load(tmp_path)
    term = 'the "naïve" \\ regulation'
    assert add_term(tmp_path / "one.tex", term) == turn_off(tmp_path, "existential") == file
    after = load(tmp_path)
    assert after.options.terms == before.options.terms | {term}
    assert after.options.disabled_rules == {"existential"}
    assert (after.options.style, after.options.latex) == (before.options.style, before.options.latex)
    assert after.severities["light-verb"] == before.severities["light-verb"]
    saved = file.read_bytes().decode()
    assert "# mine" in saved and "# for now" in saved
    assert saved.count("\n") == saved.count(line_end)
    assert list(tmp_path.iterdir()) == [file]


def test_a_file_is_made_where_there_is_none_and_a_term_is_added_once(tmp_path):
    add_term(tmp_path, "gene\n  expression")
    add_term(tmp_path, "Gene expression")
    assert (tmp_path / "nomls.toml").read_text() == 'terms = ["gene expression"]\n'


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(tmp_path):
    real = tmp_path / "kept.toml"
    real.touch(mode=0o640)
    (tmp_path / "nomls.toml").symlink_to(real)
    add_term(tmp_path, "uptake")
    assert "uptake" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(("text", "rule"), [("terms = [", "existential"), ("# fine\n", "no-such-rule")])
def test_a_broken_file_or_request_changes_nothing(tmp_path, text, rule):
    (tmp_path / "nomls.toml").write_text(text)
    with pytest.raises(SettingsError):
        turn_off(tmp_path, rule)
    assert (tmp_path / "nomls.toml").read_text() == text


def test_a_full_disk_leaves_the_file_whole(tmp_path, monkeypatch):
    file = tmp_path / "nomls.toml"
    file.write_text('terms = ["old"]\n')

    def write_half(path, text, **_):
        path.write_bytes(text[:5].encode())
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", write_half)
    with pytest.raises(SettingsError, match="No space left"):
        add_term(tmp_path, "new")
    assert file.read_text() == 'terms = ["old"]\n'
    assert list(tmp_path.iterdir()) == [file]


def test_a_layout_that_an_edit_would_corrupt_is_left_alone(tmp_path):
    text = '[tool]\nnomls.style = "plain"\n'
    (tmp_path / "pyproject.toml").write_text(text)
    assert load(tmp_path).options.style == "plain"
    with pytest.raises(SettingsError, match="by hand"):
        turn_off(tmp_path, "existential")
    assert (tmp_path / "pyproject.toml").read_text() == text
