import pytest

from nomcore.markup import headings
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('A *wide _and_* #link("u")[deep] #text(red)[weir] a_b.', ["A wide and deep weir a_b."]),
        (r"Caf\u{e9} at \$5~each -- hy-?phen.", ["Café at $5 each – hyphen."]),
        ("@a saw it @b[p. 2] #cite(<c>), unlike @fig:d.", ["Xylo saw it, unlike Xylo."]),
        (
            'We follow #cite(<a>, form: "prose") on `b`, $c$, #d.e and #f(1).',
            ["We follow Xylo on Xylo, Xylo, Xylo and Xylo."],
        ),
        ("It rose#footnote[One.\n\nTwo.] in May.", ["It rose in May.", "One.", "Two."]),
        ("It rose // a lot\n/* One.\n\n/* Two. */ */ in May#index[May].", ["It rose in May."]),
        ("We get\n$ x $ <a>\nwhere it holds.", ["We get Xylo where it holds."]),
        ("- One\n  more\n2. Two\n/ Weir: A low dam.", ["One more", "Two", "A low dam."]),
        ('#figure(\n  image("[a].png"),\n\n  caption: [The [old] weir.],\n) <a>', ["The [old] weir."]),
        ("#theorem(title: 1)[\n  One.\n\n  Two.\n]", ["One.", "Two."]),
        ('He said #text(lang: "de")[die Flut] or #quote[the flood].', ["He said Xylo or Xylo."]),
        ("#set text(size: 9pt)\nOne\n#if a [Two] else [Three]", ["One", "Two", "Three"]),
    ],
)
def test_prose(source, expected):
    assert texts(source, "typst") == expected


@pytest.mark.parametrize(
    "source",
    [
        '#import "a.typ": b, c',
        "#let f(x) = {\n  let y = [One]\n\n  y\n}",
        '#show: thesis.with(\n  title: [One],\n\n  author: "Two)",\n)',
        "#quote(block: true, attribution: [Roe])[One.\n\nTwo.]",
        "```c\nOne\n\nTwo\n```",
        "$\n  a\n\n  b\n$",
    ],
)
def test_not_prose(source):
    assert texts(source, "typst") == []


def test_headings():
    assert headings("= The _weir_ <a>\nText.\n=== Flows", "typst") == [("The weir", 1, 0), ("Flows", 3, 23)]
