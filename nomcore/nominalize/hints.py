"""Whether a rewrite is good enough to suggest unasked."""

from nomcore.nominalize.generate import Nominal
from nomcore.nominalize.site import ClauseSite
from nomcore.pieces import Replacement, render

_LEAST_CONFIDENCE = 0.3
_LEAST_FLUENCY = -3.0


def is_worth_a_hint(site: ClauseSite, nominal: Nominal, replacement: Replacement, confidence: float) -> bool:
    text = site.sentence.text
    shorter = len(render(replacement.pieces, text).split()) < len(replacement.span.of(text).split())
    return shorter and confidence > _LEAST_CONFIDENCE and nominal.fluency > _LEAST_FLUENCY
