"""Keeping an antecedent: "Although the model is simple, it fits" is "Despite its simplicity, the model fits"."""

from dataclasses import replace

from nomcore.document import Span
from nomcore.grammar.agreement import is_plural
from nomcore.nominalize.forms import copied
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import Copy


def with_subjects_swapped(site: ClauseSite) -> ClauseSite:
    """Only for a state with one noun, where the pronoun can stand for nothing else."""
    sentence, clause, frame = site.sentence, site.clause, site.frame
    subject, after = clause.subject, sentence.words[clause.words[-1].i + 1 :]
    if frame.kind not in ("cause", "concession") or not frame.span or frame.close or site.conjuncts or len(after) < 3:
        return site
    if not subject or subject.head.pos == "PRON" or not clause.attribute or clause.obliques or clause.negation:
        return site
    comma, pronoun, *_ = after
    main = sentence.head(pronoun)
    wanted = ("they",) if is_plural(sentence, subject.head) else ("it", "he", "she")
    # In "it is hard to say", "it" stands for nothing.
    dummy = pronoun.lower == "it" and sentence.children(main, "ccomp", "xcomp")
    if comma.text != "," or pronoun.lower not in wanted or not pronoun.dep.startswith("nsubj") or dummy:
        return site
    if any(word.pos in ("NOUN", "PROPN") for word in sentence if word.end < frame.span.start):
        return site
    predicate = tuple(word for word in clause.words if word not in subject.words)
    close = (Copy(comma.span), *copied(subject.words))
    return replace(
        site,
        clause=replace(clause, words=predicate, subject=Phrase((pronoun,), pronoun)),
        frame=replace(frame, span=Span(frame.span.start, pronoun.end), close=close),
    )
