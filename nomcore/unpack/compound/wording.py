"""A candidate in words: as a `Clause` to fit into the sentence, and as plain text for models and metrics."""

from dataclasses import replace

from nomcore import lexicon
from nomcore.document import Span
from nomcore.grammar.inflection import inflect
from nomcore.pieces import Copy, Derive, Insert, Piece, Pieces, Slot, render
from nomcore.unpack.clause import Argument, Clause
from nomcore.unpack.compound.candidates import OPEN, Candidate
from nomcore.unpack.compound.parts import Compound


def clause(compound: Compound, candidate: Candidate, gist: bool = False) -> Clause:
    """`gist` cuts O down to its head."""
    verb = Derive(compound.site.noun.span, candidate.verb)
    o = _object(compound, gist)
    link, preposition = _preposition(compound, candidate.link), _preposition(compound, candidate.preposition)
    governed = ("", *lexicon.valency(candidate.verb).prepositions)
    # Only after the verb's own preposition is a phrase an object, which a passive may promote.
    is_object = candidate.link in governed and not compound.object_is_date
    after_verb = Clause(verb=verb)
    if o:
        linked = replace(o, preposition=link)
        after_verb = Clause(verb=verb, object=linked) if is_object else Clause(verb=verb, obliques=(linked,))
    if candidate.label == "adverb":
        adverb = (Derive(compound.modifier_span, compound.adverb or ""),)
        if candidate.order in ("OVB", "OBV"):
            return Clause(verb=verb, subject=o, adverb=adverb)
        return replace(after_verb, adverb=adverb)

    m = _modifier(compound, candidate)
    oblique = replace(m, preposition=_inserted(candidate.preposition))
    match candidate.order:
        case "MVO":
            return replace(after_verb, subject=m)
        case "VOM":
            return replace(after_verb, obliques=(*after_verb.obliques, oblique))
        case "OVM" if candidate.preposition in governed:
            return Clause(verb=verb, subject=o, object=oblique)
        case "OVM":
            return Clause(verb=verb, subject=o, obliques=(oblique,))
        case "VMO" if o and candidate.preposition != "of":
            m = replace(m, preposition=_inserted(candidate.link))
            return Clause(verb=verb, object=m, obliques=(replace(o, preposition=preposition),))
    whole = replace(m, pieces=(*m.pieces, *preposition, *o.pieces)) if o else m
    if candidate.order == "MOV":
        return Clause(verb=verb, subject=whole)
    return Clause(verb=verb, object=replace(whole, preposition=_inserted(candidate.link)))


def core(compound: Compound, candidate: Candidate) -> str:
    """The papers' output: the bare active clause, with all of the noun's complements."""
    found = clause(compound, candidate)
    later = compound.site.complements[len(compound.complements) :]
    rest = [Copy(Span(compound.site.sentence[part.preposition].start, part.span.end)) for part in later]
    return render([*_active(found, candidate), *rest], compound.text)


def draft(compound: Compound, candidate: Candidate, gist: bool = False, subject: str = "") -> Pieces:
    """What the models judge. `subject` stands in where the candidate has none."""
    if candidate.label == "nil":
        return _nil(compound, candidate, gist, subject)
    found = clause(compound, candidate, gist)
    if candidate.passive:
        return _passive(found)
    return (*([] if found.subject else [Insert(subject)]), *_active(found, candidate))


def _active(found: Clause, candidate: Candidate) -> Pieces:
    verb = found.verb
    if found.subject and not found.subject.plural:
        verb = replace(verb, text=inflect(verb.text, "VBZ"))
    before, after = (found.adverb, ()) if "BV" in candidate.order else ((), found.adverb)
    return (*_flat(found.subject), *before, verb, *_flat(found.object, *found.obliques), *after)


def _passive(found: Clause) -> Pieces:
    assert found.object
    verb = (Insert("are" if found.object.plural else "is"), Insert(inflect(found.verb.text, "VBN")))
    agent = found.subject and replace(found.subject, preposition=(Insert("by"),))
    return (*found.object.pieces, *verb, *_flat(agent, *found.obliques), *found.adverb)


def _nil(compound: Compound, candidate: Candidate, gist: bool, subject: str) -> Pieces:
    o = _object(compound, gist)
    complement = (Insert(compound.preposition), *o.pieces) if o else ()
    modifier, noun = Insert(compound.modifier), Insert(compound.site.noun.lower)
    light = Slot("light-verb", "have") if candidate.verb == OPEN else Insert(candidate.verb)
    is_plural = compound.site.noun.tag == "NNS"
    article = Insert("" if is_plural else "the")
    match candidate.order:
        case "NOM":
            return (Insert("the"), noun, *complement, Insert("are" if is_plural else "is"), modifier)
        case "vMNO":
            return (Insert(subject), light, article, modifier, noun, *complement)
        case "OvMN" if o:
            if not o.plural and isinstance(light, Insert):
                light = Insert(inflect(light.text, "VBZ"))
            return (*o.pieces, light, article, modifier, noun)
    return (modifier, noun, *complement)


def _flat(*arguments: Argument | None) -> list[Piece]:
    return [piece for argument in arguments if argument for piece in (*argument.preposition, *argument.pieces)]


def _object(compound: Compound, gist: bool) -> Argument | None:
    if not compound.complements:
        return None
    return Argument((Copy(compound.object_gist if gist else compound.object_span),), compound.object_is_plural)


def _modifier(compound: Compound, candidate: Candidate) -> Argument:
    form = candidate.noun
    assert form
    words = _reworded(compound, form.text)
    # "Of O" makes M definite: "the themes of the film".
    article = "the" if candidate.order in ("VMO", "MOV") and candidate.preposition == "of" else form.article
    if article == OPEN:
        return Argument((Slot("determiner", "the"), *words), form.plural)
    return Argument((*_inserted(article), *words), form.plural)


def _reworded(compound: Compound, text: str) -> Pieces:
    """Words of M that stay as they are keep their own markup: "soil sample" becomes "soil samples"."""
    span, last = compound.modifier_span, compound.modifier_word.span
    if text == span.of(compound.text):
        return (Copy(span),)
    before = compound.text[span.start : last.start]
    if before and text.startswith(before):
        return (Copy(Span(span.start, span.start + len(before.rstrip()))), Derive(last, text.removeprefix(before)))
    return (Derive(span, text),)


def _preposition(compound: Compound, word: str) -> Pieces:
    """The writer's own word where it is the same."""
    if word and word == compound.preposition:
        return (Copy(compound.site.sentence[compound.complements[0].preposition].span),)
    return _inserted(word)


def _inserted(word: str) -> Pieces:
    if word == OPEN:
        return (Slot("preposition", "in"),)
    return (Insert(word),) if word else ()
