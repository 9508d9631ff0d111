"""How often the lexicon holds the words of the gold paraphrases in the compounds workbook."""

from collections.abc import Iterable

from lemminflect import getLemma

from nomcore import lexicon
from nomcore.lexicon.spelling import key_of
from nomcore.research.compounds.dataset import Item, read_items
from nomcore.research.study import Study
from nomcore.research.tables import share, table


def evaluate(study: Study) -> str:
    hits: dict[str, list[list[bool]]] = {"Verb": [], "Adverb": [], "Noun for an adjective": []}
    for item in read_items(study.folder):
        if item.label == "nil":
            continue
        modifier, noun = item.span.of(item.sentence).lower().split()[:2]
        hits["Verb"].append(_in_gold(lexicon.verbs_of(noun) or lexicon.verbs_of(getLemma(noun, "NOUN")[0]), item))
        if item.label == "adverb":
            hits["Adverb"].append(_in_gold(lexicon.adverbs_of(modifier), item))
        elif lexicon.relational_share(modifier) is not None and not _in_gold([modifier], item)[0]:
            hits["Noun for an adjective"].append(_in_gold(lexicon.pertainyms_of(modifier), item))
    rows = [
        [name, len(found), share([any(row) for row in found]), share([any(row[:1]) for row in found])]
        for name, found in hits.items()
    ]
    return table("Lexicon: gold words of the compounds", ["Word", "Items", "Listed", "Listed first"], rows)


def _in_gold(words: Iterable[str], item: Item) -> list[bool]:
    golds = [f" {key_of(gold)} " for gold in item.golds]
    golds += [f" {' '.join(next(iter(getLemma(word, 'NOUN')), word) for word in gold.split())} " for gold in golds]
    return [any(f" {key_of(word)} " in gold for gold in golds) for word in words]
