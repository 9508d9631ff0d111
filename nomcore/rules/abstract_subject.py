from nomcore.options import Style
from nomcore.rules.phrases import Phrase
from nomcore.rules.unpack_rule import UnpackRule
from nomcore.unpack.frames import Kind


class AbstractSubject(UnpackRule):
    """The subject of the sentence is an action dressed as a thing.

    ## What

    A nominalization, with its object or its owner, as the subject of a verb.

    ## Why

    Readers expect the subject to name who or what acts. An abstract subject also pushes the verb far back.

    ## Examples

    - The removal of the lid increases evaporation.
    + Removing the lid increases evaporation.
    - Our assumption was that the wells were dry.
    + We assumed that the wells were dry.
    = This removal increases evaporation.
    = The construction of the dam began in 1931.

    ## Limits

    A subject that points back ("this removal") links two sentences, and is left alone. The `formal` style
    turns this rule's hints off.
    """

    name = "abstract-subject"

    def matches(self, phrase: Phrase, style: Style) -> bool:
        return phrase.frame.kind in (Kind.SUBJECT, Kind.MODAL) and bool(phrase.drafts) and style != "formal"

    def message(self, phrase: Phrase) -> str:
        return (
            f"The subject, “{phrase.noun}”, is an action dressed as a thing. "
            f"With the verb “{phrase.verb}”, the reader sees at once what happens."
        )
