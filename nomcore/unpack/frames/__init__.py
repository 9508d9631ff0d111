"""Fitting a clause into the place of a nominalization; one file for each kind of place."""

from nomcore.unpack.frames.circumstance import circumstance
from nomcore.unpack.frames.empty_predicate import empty_predicate
from nomcore.unpack.frames.existential import existential
from nomcore.unpack.frames.frame import Fit, Frame, Kind, Trust
from nomcore.unpack.frames.light_verb import light_verb
from nomcore.unpack.frames.object import verb_object
from nomcore.unpack.frames.preposition import preposition
from nomcore.unpack.frames.question import direct_question
from nomcore.unpack.frames.set_phrase import set_phrase
from nomcore.unpack.frames.subject import subject
from nomcore.unpack.site import NounSite

__all__ = ["Fit", "Frame", "Kind", "Trust", "frame_of"]

# The more particular places come first.
_FRAMES = (
    existential,
    direct_question,
    set_phrase,
    light_verb,
    empty_predicate,
    subject,
    circumstance,
    verb_object,
    preposition,
)


def frame_of(site: NounSite) -> Frame | None:
    """None where only a noun phrase can stand."""
    return next(filter(None, (find(site) for find in _FRAMES)), None)
