"""Rebuild every table of the lexicon."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from wordfreq import get_frequency_dict, zipf_frequency

from nomcore.lexicon import tables
from nomcore.models.store import ModelSources, fetch
from nomcore.parse import Parser
from nomcore.research.lexicon import adverbs, complements, deverbal, pertainyms, qanom, qualities, spellings, wordnet
from nomcore.research.lexicon.words import Links, Words, ranked
from nomcore.sentence import Sentence

# Rarer words are listed only if WordNet has them.
_COMMON_ZIPF = 2.3


def main() -> None:
    arguments = argparse.ArgumentParser(prog="python -m nomcore.research.lexicon", description=__doc__)
    arguments.add_argument("folder", type=Path, help="holds qanom/annot.train.csv; see docs/lexicon.md")
    mentions = qanom.mentions(arguments.parse_args().folder, "train")
    source = wordnet.read()
    texts = [example for synset in source.synsets.values() for example in synset.examples]
    texts += [" ".join(mention.tokens) for mention in mentions]
    build(source, Parser(fetch(ModelSources().parser)).parse_all(sorted(set(texts))), mentions)


def build(source: wordnet.WordNet, sentences: Iterable[Sentence], mentions: list[qanom.Mention]) -> None:
    # Spelling comes first, since the other tables are keyed by it.
    tables.write("frequency", _frequencies(source))
    to_american, to_british = spellings.conversions(source)
    tables.write("to_american", to_american)
    tables.write("to_british", to_british)
    words = Words(source)
    tables.write("adjectives", {a: f"{share:.2g}" for a, share in pertainyms.relational_shares(words).items()})
    tables.write("compounds", {noun.replace("-", " "): "" for noun in words.senses["n"] if " " in noun})
    _write(classes=_classes(words))
    valency, prepositions = complements.tables(words, sentences, mentions)
    _write(valency=valency, prepositions=prepositions)
    for names, both_ways in (
        (("verbs", "nouns"), deverbal.tables),
        (("qualities", "quality_adjectives"), qualities.tables),
        (("pertainyms", "relational_adjectives"), pertainyms.tables),
        (("adverbs", "adverb_adjectives"), adverbs.tables),
    ):
        _write(**dict(zip(names, both_ways(words), strict=True)))


def _write(**named: Links) -> None:
    for name, links in named.items():
        tables.write(name, {word: tables.row_of(weights) for word, weights in links.items()})


def _frequencies(source: wordnet.WordNet) -> dict[str, str]:
    listed = {sense.word.lower() for sense in source.all_senses}
    found = {word: zipf_frequency(word, "en") for word in get_frequency_dict("en") if word.isascii() and word.isalpha()}
    return {word: f"{zipf:.1f}" for word, zipf in found.items() if zipf >= _COMMON_ZIPF or word in listed}


def _classes(words: Words) -> Links:
    found = {}
    for noun, senses in words.senses["n"].items():
        if " " not in noun:
            shares: dict[str, float] = defaultdict(float)
            for sense, share in senses.items():
                shares[words.synsets[sense.synset].kind] += share
            found[noun] = {kind: shares[kind] for kind in ranked(shares) if shares[kind] >= 0.01}
    return found


if __name__ == "__main__":
    main()
