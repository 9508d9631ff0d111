"""Does a noun name an event here? "Its construction took a year" does; "a steel construction" does not."""

from functools import cache

from nomcore.lexicon import frequency, is_compound_term, noun_classes, relatedness, valency, verbs_of
from nomcore.lexicon.spelling import key_of
from nomcore.lexicon.tables import DATA
from nomcore.rank.head import Choice, Head
from nomcore.sentence import Sentence, Word

WEIGHTS = DATA / "events.safetensors"


def event_probability(sentence: Sentence, word: Word) -> float:
    """0 for a noun that has no verb."""
    if not verb_of(word):
        return 0.0
    return float(_head().probabilities(Choice([features(sentence, word), {}]))[0])


def features(sentence: Sentence, word: Word) -> dict[str, float]:
    """A cue's value says how far training may trust it: a rare kind of cue gets a small one."""
    lexical, place = _lexical(word), _place(sentence, word)
    found = {"bias": 1.0, **lexical, **dict.fromkeys(place, 1.0), **dict.fromkeys(_neighbours(sentence, word), 0.6)}
    # Context settles the nouns that can go either way, and little else.
    share = lexical["relatedness"]
    found |= {f"{cue}*open": 2 * share * (1 - share) for cue in place}
    found |= {f"{cue}*{_ending(word)}": 0.5 for cue in place}
    found |= {f"{cue}*noun={_lemma(word)}": 0.6 for cue in place if cue.startswith(("tag=", "prep=", "dep=compound"))}
    return found


def _lexical(word: Word) -> dict[str, float]:
    noun, verb = _lemma(word), verb_of(word)
    share, frames = relatedness(noun, verb), valency(verb)
    return {
        f"noun={noun}": 1.5,
        f"verb={verb}": 0.7,
        _ending(word): 1.0,
        f"suffix={noun[-3:]}": 0.7,
        "relatedness": share,
        f"relatedness={share**0.5:.1f}": 1.0,
        "noun frequency": frequency(noun) - 4,
        "verb frequency": frequency(verb) - 4,
        "past frequency": max(frequency(verb.removesuffix("e") + "ed") - frequency(noun), -2),
        "plural frequency": max(frequency(noun + "s") - frequency(noun), -3),
        "transitive": frames.transitive,
        "clausal": frames.clausal,
        **{f"class={kind}": weight for kind, weight in noun_classes(noun).items()},
    }


def _place(sentence: Sentence, word: Word) -> list[str]:
    first = word
    while first.dep == "conj" and first.head != first.i:
        first = sentence.head(first)
    cues = [f"tag={word.tag}", f"dep={first.dep}"]
    if first.dep == "pobj":
        cues.append(f"after={sentence.head(first).lower}")
    if word.i and word.text[0].isupper():
        cues.append("capital")
    if word.i and is_compound_term(f"{sentence.lower_at(word.i - 1)} {_lemma(word)}"):
        cues.append("ends a term")
    if is_compound_term(f"{word.lower} {sentence[word.head].lemma}"):
        cues.append("starts a term")
    if not sentence.child(word, "det", "poss"):
        cues.append(f"bare {word.tag}")
    for child in sentence.children(word):
        cues.append(f"{child.dep}={child.lower}" if child.dep in ("det", "prep") else f"child={child.dep}")
        if child.lower in valency(verb_of(word)).prepositions:
            cues.append("the verb's preposition")
    return cues


def _neighbours(sentence: Sentence, word: Word) -> list[str]:
    head = sentence.head(word)
    governor = sentence.head(head) if word.dep == "pobj" else head
    cues = [f"previous={sentence.lower_at(word.i - 1)}", f"next={sentence.lower_at(word.i + 1)}"]
    cues += [f"{word.dep} of {governor.lemma}", f"{word.dep} of class {_kind(governor)}"]
    for child in sentence.children(word, "compound", "poss", "conj", "prep"):
        argument = sentence.child(child, "pobj") or child
        cues.append(f"{child.dep} class {_kind(argument)}")
    return cues


def _kind(word: Word) -> str:
    return next(iter(noun_classes(word.lemma)), word.pos) if word.pos == "NOUN" else word.pos


def _lemma(word: Word) -> str:
    """The parser lemmatizes a noun in -ing as a verb when it mistakes it for one."""
    return key_of(word.lower if word.lower.endswith("ing") else word.lemma)


def verb_of(word: Word) -> str:
    return next(iter(verbs_of(_lemma(word))), "")


def _ending(word: Word) -> str:
    noun = _lemma(word)
    return "ending=" + ("none" if noun == verb_of(word) else "ing" if noun.endswith("ing") else "derived")


@cache
def _head() -> Head:
    return Head.load(WEIGHTS)
