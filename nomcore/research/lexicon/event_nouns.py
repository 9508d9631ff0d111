"""Trains and scores the classifier of `nomcore.lexicon.events` on QANom."""

from collections import Counter
from dataclasses import replace
from statistics import median

from sklearn.metrics import precision_recall_fscore_support

from nomcore.lexicon import events
from nomcore.rank.head import Choice
from nomcore.research.lexicon.qanom import Mention, mentions
from nomcore.research.softmax import Example, fit
from nomcore.research.study import Study
from nomcore.research.tables import share, table
from nomcore.sentence import Sentence, Word

_L2 = 4.0
_FEWEST_SIGHTINGS = 2
_ANNOTATOR = "annotator="
_LIGHTLY_PENALIZED = 3.0  # a feature with a larger value needs a smaller weight


def labelled(study: Study, split: str) -> list[tuple[Sentence, Word, Mention]]:
    found = mentions(study.folder, split)
    texts = list(dict.fromkeys(" ".join(mention.tokens) for mention in found))
    parsed = dict(zip(texts, study.parser.parse_all(texts), strict=True))
    nouns = []
    for mention in found:
        sentence, end = parsed[" ".join(mention.tokens)], len(" ".join(mention.tokens[: mention.index + 1]))
        nouns.append((sentence, next(word for word in sentence if word.end >= end), mention))
    return nouns


def train(study: Study) -> None:
    """Annotators call from a fifth to most of the nouns events. Each gets an intercept, and the median one ships."""
    examples = []
    for sentence, word, mention in labelled(study, "train"):
        features = {**events.features(sentence, word), _ANNOTATOR + mention.annotator: _LIGHTLY_PENALIZED}
        if events.verb_of(word):
            examples.append(Example(Choice([features, {}]), [mention.is_event, not mention.is_event]))
    head = fit(examples, _L2)
    sightings = Counter(name for example in examples for name in example.choice.features[0])
    weights = {name: weight for name, weight in head.weights.items() if sightings[name] >= _FEWEST_SIGHTINGS}
    weights["bias"] += _LIGHTLY_PENALIZED * median(
        weights.pop(name) for name in list(weights) if name.startswith(_ANNOTATOR)
    )
    replace(head, weights=weights).save(events.WEIGHTS)


def evaluate(study: Study) -> str:
    nouns = labelled(study, "dev")
    gold = [mention.is_event for _, _, mention in nouns]
    systems = {
        "Every candidate is an event": [True] * len(gold),
        "Classifier": [events.event_probability(sentence, word) >= 0.5 for sentence, word, _ in nouns],
    }
    rows = []
    for name, said in systems.items():
        scores = precision_recall_fscore_support(gold, said, average="binary")[:3]
        rows.append([name, *(f"{s:.3f}" for s in scores), share([a == b for a, b in zip(gold, said, strict=True)])])
    return table(f"Event nouns: QANom's dev set, {len(gold)} nouns", ["System", "P", "R", "F1", "Accuracy"], rows)
