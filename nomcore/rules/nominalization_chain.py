from nomcore.lexicon.events import event_probability
from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.chains import inner_site
from nomcore.unpack.frames import Kind


class NominalizationChain(UnpackRule):
    """One nominalization hangs on another.

    ## What

    Two nominalizations in a row, joined by *of*.

    ## Why

    Each link hides a verb, and the reader must hold both open until the last noun arrives.

    ## Examples

    - The evaluation of the implementation of the reform requires more staff.
    + Evaluating the implementation of the reform requires more staff.
    = The history of the government of Malta is well documented.

    ## Limits

    The inner noun also becomes a verb only after a verb of inquiry: "evaluate how the reform was implemented".
    """

    name = "nominalization-chain"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        inner = inner_site(phrase.site)
        if not inner or not phrase.drafts or phrase.frame.kind in (Kind.LIGHT_VERB, Kind.EXISTENTIAL):
            return False
        return event_probability(inner.sentence, inner.noun) >= 0.5

    def message(self, phrase: Phrase) -> str:
        inner = phrase.site.sentence[phrase.site.complements[0].head].lower
        return (
            f"“{phrase.noun.capitalize()}” and “{inner}” each hide a verb, one inside the other. "
            f"“{phrase.verb.capitalize()}” breaks the chain."
        )
