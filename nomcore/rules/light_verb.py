from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.frames import Kind


class LightVerb(UnpackRule):
    """The action is in a noun, and the verb beside it says almost nothing.

    ## What

    A nominalization that is the object or subject of a verb such as *perform*, *make*, *carry out* or
    *take place*.

    ## Why

    Readers look for the action in the verb. When it is in the noun, they read two words to get one idea.

    ## Examples

    - We conducted an inspection of the bridge.
    + We inspected the bridge.
    - Section 2 gives a brief explanation of the method.
    + Section 2 briefly explains the method.
    - The calibration of the probes was carried out in May.
    + The probes were calibrated in May.
    - Rainfall had no effect on the yield.
    + Rainfall did not affect the yield.
    = We performed an analysis of variance.
    = The orchestra made a recording that sold well.

    ## Limits

    A noun with a number, a relative clause or an adjective that has no adverb is left alone, because the
    rewrite would lose those words.
    """

    name = "light-verb"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        return phrase.frame.kind is Kind.LIGHT_VERB and bool(phrase.drafts)

    def message(self, phrase: Phrase) -> str:
        return (
            f"The action is hidden in the noun “{phrase.noun}”, and “{phrase.trigger}” adds little. "
            f"The verb “{phrase.verb}” says it directly."
        )
