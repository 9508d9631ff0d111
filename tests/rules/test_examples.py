import pytest

from nomcore.rules import RULES, manual_path
from nomcore.rules.manual import examples, manual
from tests.checks import check_fix, check_silent

CASES = [pytest.param(rule, example, id=example.before[:40]) for rule in RULES for example in examples(rule)]
DOCUMENTS = {
    "latex": "\\section{Method}\n\\begin{itemize}\n\\item %s\n\\end{itemize}\n",
    "markdown": "# Method\n\n- %s\n",
    "org": "* Method\n- %s\n",
    "rst": "Method\n======\n\n- %s\n",
    "typst": "= Method\n- %s\n",
}


@pytest.mark.parametrize(("rule", "example"), CASES)
def test_docstring_example(engine, rule, example):
    if example.after:
        check_fix(engine, example.before, example.after, rule.name)
    else:
        check_silent(engine, example.before)


@pytest.mark.parametrize("format", DOCUMENTS)
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_first_example_in_every_format(engine, rule, format):
    example, document = examples(rule)[0], DOCUMENTS[format]
    check_fix(engine, document % example.before, document % example.after, rule.name, format)


def test_the_installed_manual_is_current():
    assert manual_path().read_text(encoding="utf-8") == manual(), "run `make docs`"
