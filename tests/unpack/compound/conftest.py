import pytest

from nomcore import unpack
from nomcore.document import Span


@pytest.fixture(scope="session")
def site_of(parser):
    """The site of a phrase, or of the part of a sentence that `[[ ]]` marks."""

    def site_of(text):
        before, phrase, after = (
            (text if "[[" in text else f"We read about the [[{text}]].").replace("]]", "[[").split("[[")
        )
        return unpack.site_at(parser.parse(before + phrase + after), Span(len(before), len(before + phrase)))

    return site_of
