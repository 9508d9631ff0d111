"""A clause that would be shorter as a noun phrase."""

import re
from collections.abc import Iterator

from nomcore import nominalize
from nomcore.nominalize import ClauseSite
from nomcore.nominalize.complements import REPORTING_VERBS
from nomcore.nominalize.hints import hintable
from nomcore.options import Style
from nomcore.rules.rule import Flag, Rule
from nomcore.sentence import Sentence

_WORD = r"[^\s,;:.]+ "
_BE_OR_HAVE = r"(?:is|are|was|were|has|have|had)\b"
_BE = r"(?:is|are|was|were)"
_USED = r"(?:used|applied|employed|utili[sz]ed|provided|presented|supplied|included|present|available)"
_LINK = r"(?:\. (?:This (?:\w+ly )?\w+[sd]\b|Therefore|Consequently|As a result)|, and so\b)"
_REPORT = "|".join(["found", "shown", "meant", *(verb.rstrip("ey") for verb in REPORTING_VERBS)])
_CANDIDATE = re.compile(
    rf"\bthe fact that\b|\bgiven that there\b|\b(?:although|though)\b"
    rf"|\b(?:because|since|after|before|until|once) (?!of\b)(?:{_WORD}){{1,8}}(?:{_BE_OR_HAVE}|\w+ed[,.])"
    rf"|\b(?:if|when) (?:there |using |(?:we|you|one) (?:use|ha[vs]|appl|employ)|(?:{_WORD}){{1,12}}{_BE} {_USED})"
    rf"|\b(?:if|when) the (?:{_WORD}){{1,6}}{_BE} (?:{_WORD})?\w+[,.]|^while (?:{_WORD}){{1,6}}(?:is|are) "
    rf"|\b(?:allow|permit|enabl|requir)\w* (?:{_WORD}){{1,5}}to be \w+[,.]"
    rf"|(?:^|, )as (?:{_WORD}){{1,5}}{_BE_OR_HAVE}"
    rf"|\b(?:{_REPORT})\w* that (?:{_WORD}){{1,6}}(?:{_BE_OR_HAVE}|\w+ed\.)"
    rf"|^(?:{_WORD}){{1,9}}\w+{_LINK}",
    re.IGNORECASE,
)
_MESSAGES = {
    "fact": "“The fact that” only props up a clause. A noun phrase says the same in fewer words.",
    "complement": "This clause only names what is reported. A noun phrase says it in fewer words.",
    "circumstance": "This clause only names a circumstance. A noun phrase says it in fewer words.",
    "infinitive": "This passive only names an action. A noun phrase says it in fewer words.",
    "deixis": "“This” points back at a whole sentence. A noun phrase names what it means, and joins the two.",
    "consequence": "This short statement only gives the reason for the next. As a noun phrase, it joins the two.",
}
_BACKGROUND = (
    "This clause only gives background. A noun phrase says it in fewer words, and leaves the main point to stand out."
)


class NominalizableClause(Rule):
    """A short clause gives background that a noun phrase would give in fewer words.

    ## What

    A short, plain clause after *although*, *because*, *when*, *the fact that* or a verb such as *show*, or a
    short sentence that the next one takes up with *This* or *Therefore*.

    ## Why

    A noun phrase hands known information to the main clause, and leaves the reader one verb to attend to.

    ## Examples

    - Although it is simple, the index predicts relapse well.
    + Despite its simplicity, the index predicts relapse well.
    - We regret the fact that the referee resigned.
    + We regret the resignation of the referee.
    - The glacier retreated rapidly. This exposed the rock.
    + The glacier's rapid retreat exposed the rock.
    - The test assumes that the errors are independent.
    + The test assumes independent errors.
    - We found that there was a strong correlation between the two scores.
    + We found a strong correlation between the two scores.
    - When a larger window is used, the peaks merge.
    + With a larger window, the peaks merge.
    = Although the effect may be small, the policy is cheap.
    = After the samples were collected, they were frozen.
    = Because the council did not repair the dyke, the fields flooded.

    ## Limits

    The hint is rare. It needs the models, and is given only where the noun phrase is shorter and loses no modal,
    hedge, negation, contrast or antecedent. The `formal` style also flags actions, times, and clauses whose noun
    phrase is about as long; `plain` flags none. Any other clause can be nominalized on request.
    """

    name = "nominalizable-clause"
    direction = "nominalize"

    def may_match(self, text: str) -> bool:
        return bool(_CANDIDATE.search(text))

    def flags(self, sentence: Sentence, style: Style) -> Iterator[Flag]:
        if style == "plain":
            return
        for found in nominalize.sites(sentence):
            if site := hintable(found, formal=style == "formal"):
                yield Flag(site, _message(site), needs_models=True)


def _message(site: ClauseSite) -> str:
    return _MESSAGES.get(site.frame.kind, _BACKGROUND)
