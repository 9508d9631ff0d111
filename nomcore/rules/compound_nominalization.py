from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule

_STACK = 3


class CompoundNominalization(UnpackRule):
    """The word before a nominalization could play several roles.

    ## What

    A nominalization with a noun or a relational adjective before it and an *of* phrase after it,
    or at the end of a stack of nouns.

    ## Why

    In "the presidential nomination of Harrison", does the president nominate, or is someone nominated as
    president? The phrase does not say. A clause has to.

    ## Examples

    - After the government approval of the merger, prices rose.
    + After the government approved the merger, prices rose.
    = After the hunger strike of the prisoners, the rules changed.

    ## Limits

    Only the models can choose a reading, so `--fast` reports nothing here. There is no hint where they are
    unsure, where the modifier is not literal ("brain drain"), or where it only classifies ("area monitoring of gases").
    The rewrites are the likely readings.
    """

    name = "compound-nominalization"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        site = phrase.site
        # A plural names things, and is seldom ambiguous: "humidity requirements".
        if phrase.drafts or not site.modifier or site.noun.tag == "NNS":
            return False
        return "of" in site.prepositions[:1] or len(site.sentence.within(site.modifier)) >= _STACK

    def message(self, phrase: Phrase) -> str:
        site = phrase.site
        modifier = site.modifier.of(site.sentence.text) if site.modifier else ""
        return (
            f"“{modifier} {phrase.noun}” can be read in several ways: “{modifier}” might name who acts, what is "
            f"acted on, or how. With the verb “{phrase.verb}”, the sentence says which you mean."
        )
