import pytest

from nomcore.markup import headings
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("A *wide /and/* [[u][deep]] _weir_ and/or a/b.", ["A wide and deep weir and/or a/b."]),
        ("[cite/t:@a] saw it [cite:@b], as did citet:c cite:d.", ["Xylo saw it, as did Xylo."]),
        (r"See [[fig:a]], =b=, ~c~, \(d\), src_R{e} and {{{f}}}.", ["See Xylo, Xylo, Xylo, Xylo, Xylo and Xylo."]),
        ("It rose[fn::By [[u][a foot]].] +fast+ in May<<a>>.", ["It rose in May.", "By a foot."]),
        ("It rose\n# a lot\n#+index: flood\nin May.", ["It rose in May."]),
        ("We get\n\\begin{align}\n- x\n\\end{align}\nwhere it holds.", ["We get Xylo where it holds."]),
        ("#+CAPTION: The weir.\n#+NAME: a\n| b | c |\n|---+---|\n| d | e |", ["The weir.", "b", "c", "d", "e"]),
        ("- [X] One\n  more\n  1) Two\n- Weir :: A low dam.", ["One more", "Two", "A low dam."]),
        ("#+begin_abstract\nOne\n#+end_abstract\nTwo", ["One", "Two"]),
        ("* A :noexport:\nOne\n** B\nTwo\n* C\nThree", ["Three"]),
        ("One\r\n\r\n* A\r\n:LOGBOOK:\r\nTwo\r\n:END:\r\nThree\r\n", ["One", "Three"]),
    ],
)
def test_prose(source, expected):
    assert texts(source, "org") == expected


@pytest.mark.parametrize(
    "source",
    [
        "#+title: One",
        "#+BEGIN_QUOTE\nOne\n\nTwo\n#+END_QUOTE",
        "  #+begin_example\n  One\n  #+end_example",
        "* TODO A\nSCHEDULED: <2020-01-01 Wed>\n:NOTES:\nOne\n\nTwo\n:END:",
        "#+RESULTS:\n: One\n: Two",
        "* TODO COMMENT A\nOne",
    ],
)
def test_not_prose(source):
    assert texts(source, "org") == []


def test_headings():
    assert headings("* The /weir/   :a:b:\nText.\n*** Flows", "org") == [("The weir", 1, 2), ("Flows", 3, 31)]
