import pytest

from nomcore.markup import headings
from tests.markup.rewriting import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"A **wide** and `deep <u>`_ :index:`weir` of 2\*3 * 4.", ["A wide and deep weir of 2*3 * 4."]),
        (":cite:t:`a` saw it :cite:p:`b` [#c]_, as in [Roe01]_.", ["Xylo saw it, as in Xylo."]),
        ("See ``a``, :ref:`b\n<c>`, `d e`_, f_ and |g|.", ["See Xylo, Xylo, Xylo, Xylo and Xylo."]),
        ("- One\n  more\n- Two\n\n  #. Three\n\n  Four", ["One more", "Two", "Three", "Four"]),
        ("Weir\n   A low\n   dam.\n\n   Or a fence.", ["Weir", "A low dam.", "Or a fence."]),
        (":Author: Roe\n\nSo\n\n:Aim: One\n   more", ["So", "One more"]),
        (".. [#a] One\n   more.\n\n   Two.", ["One more.", "Two."]),
        (".. note:: One\n   more.\n\n.. warning::\n   :class: a\n\n   Two.", ["One more.", "Two."]),
        (".. figure:: a.png\n   :alt: One\n\n   The weir.", ["The weir."]),
        (".. admonition:: Title\n\n   One::\n\n      Code\n\n   Two", ["One:", "Two"]),
        (".. list-table:: Flows\n   :widths: 1 2\n\n   * - One\n     - Two", ["Flows", "One", "Two"]),
        ("One\n\n   Quoted.\n\n   More.\n\nTwo", ["One", "Two"]),
        ("One\n\n  - Two\n  - Three", ["One", "Two", "Three"]),
        ("- One ::\n\n    Code\n\n  Two", ["One", "Two"]),
        ("===  ====\na    b\n===  ====\nOne  Two\n     more\n===  ====\n\nSo", ["a", "b", "One", "Two more", "So"]),
    ],
)
def test_prose(source, expected):
    assert texts(source, "rst") == expected


@pytest.mark.parametrize(
    "source",
    [
        ".. One\n   two\n\n   Three",
        "..\n   One",
        ".. epigraph::\n\n   One",
        ".. code-block:: c\n   :linenos:\n\n   One\n\n   Two",
        ".. mine:: One\n\n   Two",
        ".. _a: https://example.org\n.. |b| replace:: One",
        ".. [Roe01] One",
        ">>> one\nTwo",
        "::\n\n   One",
    ],
)
def test_not_prose(source):
    assert texts(source, "rst") == []


def test_headings_are_ranked_by_first_use():
    source = "====\nWeir\n====\n\nFlow\n====\n\nText.\n\n----\n\nSilt\n====\n"
    assert headings(source, "rst") == [("Weir", 1, 5), ("Flow", 2, 16), ("Silt", 2, source.index("Silt"))]
