from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.frames import Kind


class Existential(UnpackRule):
    """A sentence opens with "there is", and the real subject comes last.

    ## What

    A nominalization after *there is* that names what changes or who acts.

    ## Why

    The sentence spends its subject and its verb on nothing, and the reader waits to learn what it is about.

    ## Examples

    - There was a sudden drop in pressure after the valve opened.
    + Pressure dropped suddenly after the valve opened.
    - There has been a gradual rise in rents.
    + Rents have risen gradually.
    = There is a description of the site in the appendix.

    ## Limits

    Where the noun may name a thing that exists, such as a description or a collection, there is no hint.
    """

    name = "existential"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        return phrase.frame.kind is Kind.EXISTENTIAL and bool(phrase.drafts)

    def message(self, phrase: Phrase) -> str:
        return (
            f"“{phrase.trigger.capitalize()}” delays the point, and “{phrase.noun}” hides the verb. "
            f"Start with what the sentence is about, and use “{phrase.verb}”."
        )
