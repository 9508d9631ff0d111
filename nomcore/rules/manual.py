"""The manual page of the rules, from their docstrings: `python -m nomcore.rules.manual`."""

import inspect
import re
from dataclasses import dataclass

from nomcore.rules import RULES
from nomcore.rules.rule import Rule

_EXAMPLE = re.compile(r"^(?:- (.*)\n\+ (.*)|= (.*))$", re.MULTILINE)
_INTRODUCTION = """\
# Rules

<!-- Generated from the rules' docstrings by `make docs`. -->

A rule flags a phrase by its place in the sentence, and only where it has a rewrite to offer. One phrase gets
one finding. Unpack rules report at Information severity, and `nominalizable-clause` as a Hint.

No rule flags names, back-references ("this claim"), nouns that name things or results, quotations, headings or
passages in other languages. None flags a term: a compound that WordNet lists, a phrase under the `terms`
setting, or one that the document defines, abbreviates, emphasizes or keeps repeating (three times, and once
more for each 10,000 words). Any phrase or clause can still be rewritten on request.
"""


@dataclass(frozen=True)
class Example:
    before: str
    after: str | None  # None where the rule stays silent


def examples(rule: Rule) -> list[Example]:
    found = _EXAMPLE.findall(inspect.getdoc(rule) or "")
    return [Example(before or silent, after or None) for before, after, silent in found]


def manual() -> str:
    return "\n".join([_INTRODUCTION, *map(_entry, RULES)])


def _entry(rule: Rule) -> str:
    rows = [f"| {example.before} | {example.after or '*no hint*'} |" for example in examples(rule)]
    table = "\n".join(["| Before | After |", "|---|---|", *rows])
    text = re.sub(r"(?s)(?<=## Examples\n\n).*?(?=\n\n## )", lambda _: table, inspect.getdoc(rule) or "")
    return f"## {rule.name}\n\n{text.replace('## ', '### ')}\n"


if __name__ == "__main__":
    print(manual(), end="")
