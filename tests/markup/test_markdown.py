import pytest

from nomcore.markup import headings
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("A **wide *and*** [deep](u_(1)) [old]{.c} [weir][w].", ["A wide and deep old weir."]),
        (r"Silt &amp; sand&nbsp;in a\_b --- é *é*.", ["Silt & sand in a_b — é é."]),
        ("@roe [p. 2] saw it [see @a; -@b], as in [@c].", ["Xylo saw it, as in Xylo."]),
        (r"See Figure \@ref(fig:a), `r n`, $x_1$ and {{< var a >}}.", ["See Figure Xylo, Xylo, Xylo and Xylo."]),
        ("It costs $5 or $6, says ana@weir.org.", ["It costs $5 or $6, says ana@weir.org."]),
        (r"It rose\index{a} \citep{b} in {ref}`c` {cite:p}`d`.", ["It rose in Xylo."]),
        ("It rose^[By *a* [foot](u).] ~~fast~~ in May.", ["It rose in May.", "By a foot."]),
        ("It rose\n<!-- One.\n\nTwo. -->\nin May.", ["It rose in May."]),
        ("We get\n$$\n- x\n$$ {#eq-a}\nwhere it holds.", ["We get Xylo where it holds."]),
        ("![The weir.](a.png){#fig-a width=50%}", ["The weir."]),
        (
            "- [x] One\n  more\n    - Two\n\n  Three\n\n(a) Four\n\n    Five",
            ["One more", "Two", "Three", "Four", "Five"],
        ),
        ("---\ntitle: A\n\nOne\n\n---\n\nTwo", ["title: A", "One", "Two"]),
        ("So @roe [did it]{.c}, [as @ito did]{.c}.", ["So Xylo did it, as Xylo did."]),
        ("Weir\n: A low dam.", ["Weir", "A low dam."]),
        ("| a | b |\n|---|---|\n| c $|d|$ | e |\n\nTable: Flows.", ["a", "b", "c Xylo", "e", "Flows."]),
        ("::: {.note}\nOne\n:::\nTwo", ["One", "Two"]),
        ('<div class="a">\nOne <span>two</span><sup>1</sup>.\n</div>', ["One two."]),
        ("He said [die Flut]{lang=de} twice.", ["He said Xylo twice."]),
        ("- One\n\n  ```\n  Two\n\nThree\n  ```\n\nFour", ["One", "Three", "Four"]),
        ("One\n\n---\n\nTwo\n\n---\n\nThree", ["One", "Two", "Three"]),
        (
            "----------\na    b\n---  -----\nOne  Two\nup   down\n\nc    d\n----------",
            ["a", "b", "One up", "Two down", "c", "d"],
        ),
    ],
)
def test_prose(source, expected):
    assert texts(source, "markdown") == expected


@pytest.mark.parametrize(
    "source",
    [
        "---\ntitle: One\n\nabstract: Two\n...",
        '+++\ntitle = "One"\n+++',
        "% One\n% Two\n",
        "# A\n\n---\ntitle: One\n---",
        "```{r}\nOne\n\nTwo\n```",
        "~~~~\n~~~\n\nOne\n~~~~",
        "    One",
        "> One\ntwo\n>\n> - Three",
        "<blockquote>\n\nOne\n\n</blockquote>",
        "::: {lang=fr}\nUn.\n\nDeux.\n:::",
        "\\begin{tikzpicture}\n\nOne\n\n\\end{tikzpicture}",
        '[w]: https://example.org "One two"',
        "One\n===",
    ],
)
def test_not_prose(source):
    assert texts(source, "markdown") == []


def test_headings():
    source = "# The *weir* {#sec-a}\n\nText.\n\nFlows\n-----\n\n```\n# Code\n```"
    assert headings(source, "markdown") == [("The weir", 1, 0), ("Flows", 2, source.index("Flows"))]
