import json

HEAVY = "We performed an evaluation of the pumps."


def test_the_page_is_written_and_names_what_was_not_checked(nomls):
    nomls.write("one.md", f"# Pumps\n\n{HEAVY}\n")
    done = nomls("report", "--fast", "one.md", "gone.md", "-o", "out.html", status=2)
    assert "Wrote out.html: 1 hint." in done.stderr
    page = (nomls.folder / "out.html").read_text(encoding="utf-8")
    assert "<ins>evaluated</ins>" in page and "gone.md" in page


def test_an_editors_settings_apply(nomls):
    section = json.dumps({"rules": {"light-verb": "off"}, "models": {"parser": "./mine"}})
    assert (
        "0 hints" in nomls("report", "--fast", "-", "-o", "out.html", "--editor-settings", section, stdin=HEAVY).stderr
    )


def test_a_slip_overwrites_neither_a_chapter_nor_the_last_report(nomls):
    for name in ("one.tex", "two.tex", "out.html"):
        nomls.write(name, HEAVY)
    assert ".html" in nomls("report", "-o", "one.tex", "two.tex", status=2).stderr
    nomls("report", "-o", "out.html", "gone.tex", status=2)
    assert {file.read_text() for file in nomls.folder.iterdir()} == {HEAVY}
