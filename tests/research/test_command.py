import pytest

from nomcore.research.__main__ import main


@pytest.mark.parametrize("job", ["evaluate", "train"])
def test_a_missing_workbook_is_named(tmp_path, monkeypatch, capsys, job):
    monkeypatch.setattr("sys.argv", ["research", job, str(tmp_path)])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code == 2
    assert "AutoNAACL2022.xlsx is missing" in capsys.readouterr().err
