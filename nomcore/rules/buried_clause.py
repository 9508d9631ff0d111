from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.frames import Kind
from nomcore.unpack.frames.circumstance import CONJUNCTIONS


class BuriedClause(UnpackRule):
    """A whole statement is packed into a noun phrase after a preposition or a verb.

    ## What

    A nominalization with its participants, after *due to*, *despite*, *after*, *through* or *for*, or after
    a verb that also takes a clause, such as *prevent*, *allow* or *examine*.

    ## Why

    The reader has to rebuild the statement, and guess its tense and who acts.

    ## Examples

    - Due to the rapid growth of the town, the school ran out of room.
    + Because the town grew rapidly, the school ran out of room.
    - Despite their reliance on volunteers, the clinics stayed open.
    + Although they relied on volunteers, the clinics stayed open.
    - A laser was used for the detection of the cracks.
    + A laser was used to detect the cracks.
    - The chapter ends with a discussion of the results.
    + The chapter ends by discussing the results.
    - We examine the influence of diet on sleep.
    + We examine how diet influences sleep.
    = The samples were stored in accordance with the protocol.
    = Delays due to the closure of the road were common.

    ## Limits

    A short phrase such as "despite its simplicity" reads well and is left alone. The `formal` style flags
    only means and purposes.
    """

    name = "buried-clause"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        if style == "formal" and (phrase.frame.kind is not Kind.CIRCUMSTANCE or phrase.trigger in CONJUNCTIONS):
            return False
        kinds = (Kind.CIRCUMSTANCE, Kind.PREPOSITION, Kind.OBJECT)
        site = phrase.site
        return phrase.frame.kind in kinds and bool(phrase.drafts) and bool(site.prepositions or site.content)

    def message(self, phrase: Phrase) -> str:
        return (
            f"After “{phrase.trigger}”, the noun “{phrase.noun}” packs a whole statement that the reader has to "
            f"unpack. “{phrase.verb.capitalize()}” states it plainly."
        )
