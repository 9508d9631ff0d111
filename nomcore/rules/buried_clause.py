from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.frames import Kind


class BuriedClause(UnpackRule):
    """A whole statement is packed into a noun phrase after a preposition or a verb.

    ## What

    A nominalization with its participants, after *due to*, *despite*, *after*, *through* or *for*, or after
    a verb that also takes a clause, such as *prevent*, *allow* or *examine*.

    ## Why

    The reader has to rebuild the statement, and guess its tense and who acts.

    ## Examples

    - Due to the sudden collapse of the roof, the museum closed.
    + Because the roof collapsed suddenly, the museum closed.
    - Despite their reliance on volunteers, the clinics stayed open.
    + Although they relied on volunteers, the clinics stayed open.
    - A laser was used for the detection of the cracks.
    + A laser was used to detect the cracks.
    - We examine the influence of diet on sleep.
    + We examine how diet influences sleep.
    = The samples were stored in accordance with the protocol.
    = Delays due to the closure of the road were common.

    ## Limits

    A short phrase such as "despite its simplicity" reads well and is left alone. The `formal` style flags
    only causes, concessions, times, means and purposes.
    """

    name = "buried-clause"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        kinds = (Kind.CIRCUMSTANCE,) if style == "formal" else (Kind.CIRCUMSTANCE, Kind.PREPOSITION, Kind.OBJECT)
        site = phrase.site
        return phrase.frame.kind in kinds and bool(phrase.drafts) and bool(site.prepositions or site.content)

    def message(self, phrase: Phrase) -> str:
        return (
            f"After “{phrase.trigger}”, the noun “{phrase.noun}” packs a whole statement that the reader has to "
            f"unpack. “{phrase.verb.capitalize()}” states it plainly."
        )
