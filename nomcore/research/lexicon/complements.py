"""What goes with each verb. WordNet's frames give a first estimate, and uses of the verb in text correct it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nomcore.lexicon import noun_classes
from nomcore.lexicon.spelling import key_of
from nomcore.research.lexicon.qanom import Mention, participants
from nomcore.research.lexicon.wordnet import Sense
from nomcore.research.lexicon.words import Links, Words, ranked
from nomcore.sentence import Sentence, Word

# WordNet's sentence frames, by number.
_WITH_OBJECT = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31, 33}
_THING_ALONE = {1, 4, 23}
_PERSON_ALONE = {2, 3, 12, 13, 22, 27}
_WITH_CLAUSE = {26, 29, 34}
_FRAME_PREPOSITIONS = {12: "to", 13: "on", 27: "to"}

_GOVERNABLE = {"about", "against", "as", "at", "for", "from", "in", "into", "of", "on", "over", "to", "with"}
# These mostly say where, when or why, after any verb.
_LOOSE = {"in": 0.45, "at": 0.6, "for": 0.8, "on": 0.8, "over": 0.6, "as": 0.7}
_LEAST_GOVERNED = 0.08
_FRAMES_WORTH = 4  # in uses
_PEOPLE = {"i", "you", "he", "she", "we", "they", "who", "someone"}


class Use(NamedTuple):
    verb: str
    pattern: str  # transitive, clausal, ergative (a thing alone) or intransitive (a person alone)
    preposition: str = ""
    weight: float = 1.0


def tables(words: Words, sentences: Iterable[Sentence], mentions: list[Mention]) -> tuple[Links, Links]:
    """Each verb's valency, and its prepositions."""
    uses: dict[str, list[Use]] = defaultdict(list)
    of_phrases: dict[str, list[bool]] = defaultdict(list)
    for use in (*(u for s in sentences for u in _in_text(s)), *(u for m in mentions for u in _in_questions(m))):
        uses[use.verb].append(use)
    for mention in mentions:
        of_phrases[key_of(mention.verb)] += _of_phrase_is_subject(mention)
    valency, prepositions = {}, {}
    for verb, senses in words.common("v").items():
        seen = [*uses[verb], *(use for sense, share in senses.items() for use in _in_frames(verb, sense, share))]
        valency[verb] = _valency(seen, of_phrases[verb])
        if governed := _governed(seen):
            prepositions[verb] = governed
    return valency, prepositions


def _valency(uses: list[Use], of_phrases: list[bool]) -> dict[str, float]:
    def weight(*patterns: str) -> float:
        return sum(use.weight for use in uses if use.pattern in patterns)

    transitive, intransitive, clausal = weight("transitive"), weight("intransitive", "ergative"), weight("clausal")
    commonest = max(transitive, intransitive, clausal) or 1
    # An "of" phrase takes the object's place where there is one, unless a thing can be the subject.
    expected = (intransitive / (transitive + intransitive or 1)) ** 1.5
    return {
        "transitive": transitive / commonest,
        "intransitive": intransitive / commonest,
        "ergative": weight("ergative") / commonest,
        "clausal": clausal / commonest,
        "of_subject": (sum(of_phrases) + _FRAMES_WORTH * expected) / (len(of_phrases) + _FRAMES_WORTH),
    }


def _governed(uses: list[Use]) -> dict[str, float]:
    total = sum(use.weight for use in uses) + 1
    shares: dict[str, float] = defaultdict(float)
    for use in uses:
        if use.preposition in _GOVERNABLE:
            # Next to an object, a phrase is more often a mere circumstance.
            firmness = _LOOSE.get(use.preposition, 1) ** 2 / 2 if use.pattern == "transitive" else 1
            shares[use.preposition] += use.weight * firmness * _LOOSE.get(use.preposition, 1) / total
    return {word: shares[word] for word in ranked(shares, 3) if shares[word] >= _LEAST_GOVERNED}


def _in_frames(verb: str, sense: Sense, share: float) -> Iterator[Use]:
    frames = set(sense.frames)
    transitive = bool(frames & _WITH_OBJECT)
    weights = {
        "transitive": float(transitive),
        "clausal": float(bool(frames & _WITH_CLAUSE)),
        "ergative": bool(frames & _THING_ALONE) * (0.5 if transitive else 1.0),
        "intransitive": bool(frames & _PERSON_ALONE) * (0.25 if transitive else 1.0),
    }
    preposition = next((word for frame, word in _FRAME_PREPOSITIONS.items() if frame in frames), "")
    for pattern, weight in weights.items():
        if weight:
            worth = _FRAMES_WORTH * share * weight / sum(weights.values())
            yield Use(verb, pattern, preposition if pattern == "intransitive" else "", worth)


def _in_text(sentence: Sentence) -> Iterator[Use]:
    for word in sentence:
        if word.pos != "VERB" or word.dep in ("amod", "compound") or sentence.child(word, "prt"):
            continue
        verb, subject, direct = key_of(word.lemma), sentence.child(word, "nsubj"), sentence.child(word, "dobj")
        following = sentence.subtree(direct)[-1].i + 1 if direct and direct.i > word.i else word.i + 1
        phrases = [child.lower for child in sentence.children(word, "prep", "dative") if child.i == following]
        preposition = "".join(phrases).replace("upon", "on")
        if direct or sentence.child(word, "auxpass", "agent"):
            yield Use(verb, "transitive", preposition)
        elif sentence.child(word, "ccomp"):
            yield Use(verb, "clausal")
        # Without a subject, or in a relative clause, the object may only be out of sight.
        elif subject and word.dep not in ("relcl", "ccomp") and not sentence.child(word, "xcomp", "acomp", "attr"):
            yield Use(verb, "intransitive" if _is_person(subject) else "ergative", preposition)
        elif preposition and word.tag in ("VB", "VBG"):
            yield Use(verb, "intransitive", preposition, 0.5)


def _is_person(word: Word) -> bool:
    kinds = noun_classes(word.lemma)
    animate = sum(kinds.get(kind, 0) for kind in ("person", "group", "animal", "tops"))
    return word.lower in _PEOPLE or word.pos == "PROPN" or animate > 0.5


def _in_questions(mention: Mention) -> Iterator[Use]:
    """A question such as "What did someone respond to?" shows the verb's frame. A mention counts once in all."""
    for question in mention.questions:
        asks_for_thing, subject = question["wh"] in ("who", "what"), question["subj"] or question["wh"]
        stranded = bool(question["prep"]) and not question["obj2"]
        asks_for_object = asks_for_thing and question["subj"] and not stranded
        if (
            question["obj"]
            or asks_for_object
            or (question["is_passive"] == "True" and not (stranded and not question["subj"]))
        ):
            pattern = "transitive"
        else:
            pattern = "ergative" if subject in ("what", "something") else "intransitive"
        # The "to" of "What did someone decide to do?" starts an infinitive.
        preposition = "" if question["obj2"] in ("do", "doing") else question["prep"].replace("upon", "on")
        yield Use(key_of(mention.verb), pattern, preposition, 0.7 / len(mention.questions))


def _of_phrase_is_subject(mention: Mention) -> list[bool]:
    if mention.tokens[mention.index + 1 : mention.index + 2] != ("of",):
        return []
    return [
        not question["subj"] and question["is_passive"] != "True"
        for question in mention.questions
        if any(answer.start - mention.index in (1, 2) for answer in participants(question))
    ][:1]
