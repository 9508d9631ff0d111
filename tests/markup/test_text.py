import unicodedata

import pytest

from nomcore.markup import headings, read
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It rose\nin May.\n \t\nIt fell.", ["It rose in May.", "It fell."]),
        ("Methods we used\nSampling began in May.", ["Sampling began in May."]),
        ("2.1 Field work\n\nSampling began.\n\nResults\n-------\nIt rose.", ["Sampling began.", "It rose."]),
        ("We walked along the\nDanube in May.", ["We walked along the Danube in May."]),
        ("We need:\n- a gauge\n  or two\n2) a boat", ["We need:", "a gauge or two", "a boat"]),
        ("It is shown in Figure\n2. It rose.", ["It is shown in Figure 2. It rose."]),
        ("> Quoted words\nOur words.", ["Our words."]),
        ("Site    Flow\nUpper   very low", ["Site", "Flow", "Upper", "very low"]),
        ("Roe (2001) saw it [3, 4] (see Ito, 1999, p. 2), as in [5].", ["Roe saw it, as in Xylo."]),
        ("It rose. (We think it had peaked by 2001)", ["It rose. (We think it had peaked by 2001)"]),
        ("See https://example.org/a_(b), then stop.", ["See Xylo, then stop."]),
    ],
)
def test_prose(source, expected):
    assert texts(source, "text") == expected


CLEAN = 'The café\'s "first" well-known\nfigure rose.\n\nIt fell.\n'


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("'", "’").replace('"first"', "“first”").replace("-", "\u2011"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" ", "  ").replace("\n", " \n"),
        CLEAN.replace("rose", "ro\u00adse\u200b").replace("fi", "ﬁ"),
        CLEAN.replace("figure ", "figure\f").replace("It", "\fIt"),
        CLEAN.replace("rose", "rose 👩\u200d🔬"),
        CLEAN.replace("rose", "\x1b[1mrose") + "\x1a",
        unicodedata.normalize("NFD", CLEAN),
    ],
)
@pytest.mark.parametrize("format", ["latex", "markdown", "org", "rst", "typst", "text"])
def test_a_file_as_saved_reads_like_the_clean_one(saved, format):
    assert texts(saved, format) == ['The café\'s "first" well-known figure rose.', "It fell."]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('A "b" and “c ‘d’ e”.', ['"b"', "\"c 'd' e\""]),
        ("A « b » and „c“ and »d«.", ['" b "', '"c"', '"d"']),
        ("Ana's ‘weir isn’t dry’ and the banks' silt.", ["'weir isn't dry'"]),
        ("He said 'the banks' silt moved'. So.", ["'the banks' silt moved'"]),
        ("The 'banks' and the rivers' silt.", ["'banks'"]),
        ('A 5" pipe from the \'90s and a 6" one.', []),
        ("He said, “it goes on.", ['"it goes on.']),
        ("and there it ends.” We agree.", ['and there it ends."']),
    ],
)
def test_quotations(source, expected):
    [prose] = read(source, "text")
    assert [span.of(prose.text) for span in prose.quotations] == expected


def test_headings():
    assert headings("Chapter 1\n\nIt rose.\n\n1.2 Field work\n", "text") == [
        ("Chapter 1", 1, 0),
        ("1.2 Field work", 2, 21),
    ]
