"""Reading the tense of one verb group, and giving it to another verb."""

from dataclasses import dataclass
from typing import Literal

from nomcore.grammar.inflection import inflect
from nomcore.options import Spelling
from nomcore.pieces import Copy, Derive, Insert, Piece, Pieces
from nomcore.sentence import Sentence, Word

Form = Literal["present", "past", "base", "gerund", "participle"]
Person = Literal["first", "singular", "plural"]  # "first" is "I"
Voice = Literal["active", "passive", "copular"]

_TAGS = {"past": "VBD", "base": "VB", "gerund": "VBG", "participle": "VBN"}
_FORMS: dict[str, Form] = {"VBD": "past", "VB": "base", "VBG": "gerund", "VBN": "participle"}


@dataclass(frozen=True)
class Tense:
    form: Form  # of the first verb of the group
    modal: Piece | None = None
    perfect: bool = False
    progressive: bool = False
    negation: Piece | None = None
    adverbs: Pieces = ()  # those inside the group: "was also measured"


def verb_group(sentence: Sentence, verb: Word) -> list[Word]:
    """The verb with the auxiliaries and adverbs directly before it, from the first auxiliary on."""
    start = verb.i
    for word in reversed(sentence.words[: verb.i]):
        if word.dep in ("aux", "auxpass") and word.head == verb.i and word.tag != "TO":
            start = word.i
        elif word.dep not in ("neg", "advmod"):
            break
    return list(sentence.words[start : verb.i + 1])


def form_of(sentence: Sentence, verb: Word) -> Form:
    """Taggers confuse the past tense with the participle, so the auxiliaries decide between them."""
    if verb.tag not in ("VBD", "VBN"):
        return _FORMS.get(verb.tag, "present")
    if verb.lower in ("was", "were"):
        return "past"
    owner = verb
    while owner.dep == "conj" and not sentence.children(owner, "aux", "auxpass", "nsubj", "nsubjpass", "expl"):
        owner = sentence.head(owner)
    helped = any(word.lemma in ("have", "be") for word in sentence.children(owner, "aux", "auxpass"))
    has_subject = sentence.children(owner, "nsubj") or owner.dep in ("aux", "auxpass", "ROOT")
    return "participle" if helped or (verb.tag == "VBN" and not has_subject) else "past"


def tense_of(sentence: Sentence, group: list[Word]) -> Tense:
    verbs = [word for word in group if word.pos in ("AUX", "VERB")]
    modal = verbs[0] if verbs[0].tag == "MD" else None
    negation = next((word for word in group if word.lower == "not"), None)
    return Tense(
        form="present" if modal else form_of(sentence, verbs[0]),
        modal=modal and Copy(modal.span),
        perfect=any(word.lemma == "have" for word in verbs[:-1]),
        progressive=any(word.tag == "VBG" for word in verbs[1:]),
        negation=negation and Copy(negation.span),
        adverbs=tuple(Copy(word.span) for word in group if word not in verbs and word != negation),
    )


def time_of(sentence: Sentence, word: Word) -> Form:
    """Past or present: the time of the nearest finite clause that holds the word."""
    for verb in [word, *sentence.ancestors(word)]:
        if verb.pos in ("VERB", "AUX"):
            first = sentence.child(verb, "aux", "auxpass") or verb
            if first.tag == "MD":
                was_past = any(helper.lemma == "have" for helper in sentence.children(verb, "aux"))
                return "past" if was_past or first.lower == "could" else "present"
            if first.tag != "TO" and (form := form_of(sentence, first)) in ("past", "present"):
                return form
    return "present"


def auxiliaries(tense: Tense, person: Person, voice: Voice) -> tuple[Pieces, str | None]:
    """The words that go before the verb, and the tag that the verb then takes (None for an adjective)."""
    chain = [("have", "VBN")] * tense.perfect + [("be", "VBG")] * tense.progressive
    chain += [("be", "VBN")] * (voice != "active")
    if tense.negation and not chain and not tense.modal and tense.form in ("present", "past"):
        chain = [("do", "VB")]
    helpers: list[Piece] = [tense.modal] if tense.modal else []
    tag = "VB" if tense.modal else _TAGS.get(tense.form, "VBZ" if person == "singular" else "VBP")
    for lemma, next_tag in chain:
        helpers.append(Insert(_be(tag, person) if lemma == "be" else inflect(lemma, tag)))
        tag = next_tag
    inner = ((tense.negation,) if tense.negation else ()) + tense.adverbs
    after_first = int(tense.form in ("present", "past"))
    return (*helpers[:after_first], *inner, *helpers[after_first:]), None if voice == "copular" else tag


def _be(tag: str, person: Person) -> str:
    if tag == "VBD":
        return "were" if person == "plural" else "was"
    if tag == "VBP":
        return "am" if person == "first" else "are"
    return {"VBZ": "is", "VB": "be", "VBG": "being", "VBN": "been"}[tag]


def agreed(verb: Word, person: Person, spelling: Spelling) -> Piece:
    """A finite verb, made to agree with a new subject."""
    if verb.tag not in ("VBZ", "VBP") and verb.lower not in ("was", "were"):
        return Copy(verb.span)
    tag = "VBD" if verb.tag == "VBD" else "VBZ" if person == "singular" else "VBP"
    text = _be(tag, person) if verb.lemma == "be" else inflect(verb.lemma, tag, spelling)
    return Copy(verb.span) if text == verb.text else Derive(verb.span, text)
