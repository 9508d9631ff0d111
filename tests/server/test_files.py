import io
import zipfile

import pytest

from nomls.files import MAX_FILE_SIZE, UnreadableError, decode, read_text, walk

TEXT = "The café’s “weir” rose.\r\nIt fell.\r"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        ("\ufeff" + TEXT).encode("utf-16-le"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.encode().replace("’".encode(), b"\x92"),
    ],
)
def test_every_way_of_saving_gives_the_same_text(data):
    assert decode(data, "a.txt") == TEXT


def word_document():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (word_document(), "Word document"),
        (b"%PDF-1.7\n1 0 obj", "PDF document"),
        (b"{\\rtf1\\ansi It rose.}", "RTF document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "PNG"),
        (TEXT.encode("utf-16-le"), "UTF-16 without a byte order mark"),
    ],
)
def test_a_binary_file_is_named_for_what_it_is(data, cause):
    with pytest.raises(UnreadableError, match=rf"^thesis\.txt: .*{cause}"):
        decode(data, "thesis.txt")


def test_text_that_starts_like_a_binary_format_is_text():
    assert decode(b"BMI rose.", "a.txt") == "BMI rose."


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"a" * (MAX_FILE_SIZE + 1))
    with pytest.raises(UnreadableError, match="limit of 20 MB"):
        read_text(tmp_path / "a.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UnreadableError, match=r"a\.tex: No such file"):
        read_text(tmp_path / "a.tex")


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_folder_is_walked_as_its_gitignore_says(tmp_path):
    make(tmp_path, {".gitignore": "build/\n*.txt\n!keep.txt\n", "глава 1/.gitignore": "old.tex\n"})
    make(tmp_path, dict.fromkeys(["b.md", "a.txt", "keep.txt", "refs.bib", "build/c.tex", ".cache/d.md"], ""))
    make(tmp_path, dict.fromkeys(["глава 1/new.tex", "глава 1/old.tex", "глава 1/e.txt"], ""))
    assert list(walk([tmp_path])) == [tmp_path / name for name in ("b.md", "keep.txt", "глава 1/new.tex")]
    assert list(walk([tmp_path / "глава 1"])) == [tmp_path / "глава 1/new.tex"]


def test_a_named_file_is_always_taken_and_only_once(tmp_path):
    make(tmp_path, {".gitignore": "a.txt\n", "a.txt": "", "b.md": ""})
    paths = [tmp_path / "a.txt", tmp_path / "b.md", tmp_path / "missing.md"]
    assert list(walk([*paths, tmp_path])) == paths


def test_a_link_to_the_folder_itself_is_not_followed(tmp_path):
    make(tmp_path, {"a.md": ""})
    (tmp_path / "loop").symlink_to(tmp_path)
    assert list(walk([tmp_path])) == [tmp_path / "a.md"]
