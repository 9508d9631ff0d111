from nomcore.research.tables import share, significance, table


def test_a_share_has_wilsons_interval_and_the_papers_figure():
    assert share([True] * 8 + [False] * 2, paper=0.5) == "0.800 (0.49–0.94) / 0.500"
    assert share([]) == "–"


def test_only_disagreements_are_evidence():
    better, worse = [True] * 10 + [False] * 2, [False] * 10 + [True] * 2
    assert significance(better, worse) == significance(better + [True] * 50, worse + [True] * 50) == "0.043"
    assert significance(better, better) == "1"


def test_a_table_is_markdown():
    assert table("Yield", ["Crop", "t"], [["rye", 3]]) == "### Yield\n\n| Crop | t |\n| --- | --- |\n| rye | 3 |\n"
