"""What the trained heads know of a candidate."""

from collections.abc import Iterator

from nomcore import lexicon
from nomcore.nominalize.fit import lost_words
from nomcore.nominalize.forms import ARTICLES
from nomcore.nominalize.generate import Argument, Nominal
from nomcore.nominalize.modifiers import possessive_of
from nomcore.nominalize.prepositions import CHANGES
from nomcore.nominalize.site import ClauseSite, Phrase
from nomcore.pieces import render


def grammar_features(site: ClauseSite, nominal: Nominal) -> dict[str, float]:
    """All that is known before the language model has run."""
    head = nominal.head
    shape = "transitive" if head.object else "oblique" if head.obliques else "intransitive"
    family = "verb" if head.kind in ("verb", "gerund", "non") else head.kind
    forms = " ".join(f"{_role(argument)}-{argument.placement.form}" for argument in nominal.arguments)
    links = [link if " open " not in link or link.endswith(" of") else link[:6] for link in nominal.links]
    names = [
        f"head {head.kind}",
        f"{family} {shape}: {forms}",
        *(f"{family} {shape}: {link}" for link in links),
        *(f"link {link}" for link in nominal.links),
        *(
            f"change {link.split()[-1]}"
            for link in nominal.links
            if head.noun in CHANGES and not (head.subject and head.object)
        ),
        *(name for argument in nominal.arguments for name in _argument_features(site, argument, family, shape)),
    ]
    features = dict.fromkeys(names, 1.0) | head.evidence
    for argument in nominal.arguments:
        features |= argument.placement.evidence
    features["split"] = nominal.split
    features["lost words"] = len(lost_words(site.clause, nominal.pieces))
    features["premodifiers"] = sum(argument.placement.form != "after" for argument in nominal.arguments) > 1
    features["known compound"] = _is_known_compound(site, nominal)
    if nominal.preposition_score is not None:
        side = "object" if head.object else "subject"
        features[f"{side} preposition"] = max(nominal.preposition_score, -6) / 2
    return features


def all_features(site: ClauseSite, nominal: Nominal) -> dict[str, float]:
    words = render(nominal.pieces, site.sentence.text).split()
    # A rare word is improbable wherever it stands, which says nothing against its place.
    rarity = sum(7 - max(lexicon.frequency(word.removesuffix("'s")), 1.5) for word in words)
    return grammar_features(site, nominal) | {"fluency": nominal.fluency / 2, "words": len(words), "rarity": rarity / 2}


def _role(argument: Argument) -> str:
    return "S" if argument.role == "S" else "O" if argument.preposition is None else "P"


def _argument_features(site: ClauseSite, argument: Argument, family: str, shape: str) -> Iterator[str]:
    place = f"{_role(argument)}-{argument.placement.form}"
    yield place
    yield f"{place} {family} {shape}"
    yield f"{place} in {site.frame.kind}"
    yield f"{place} {_kind(argument.phrase)}"
    yield f"{place} {_definiteness(argument.phrase)}"
    yield f"{place} of {min(sum(word.lower not in ARTICLES for word in argument.phrase.words), 4)} words"
    if argument.preposition:
        yield f"{place} {render(argument.preposition, site.sentence.text).lower()}"
        governed = render(argument.preposition, site.sentence.text) in lexicon.valency(site.clause.lemma).prepositions
        yield f"{place} governed {governed}"


def _kind(phrase: Phrase) -> str:
    if possessive_of(phrase):
        return "pronoun"
    if phrase.head.pos != "NOUN":
        return phrase.head.pos
    commonest = next(iter(lexicon.noun_classes(phrase.head.lemma)), "")
    if commonest in ("person", "group"):
        return commonest
    return "concrete" if commonest in ("artifact", "object", "location", "animal", "plant", "body") else "abstract"


def _definiteness(phrase: Phrase) -> str:
    number = "plural" if phrase.head.tag.endswith("S") else "singular"
    first = phrase.words[0]
    if first.lower in ARTICLES:
        return f"definite {number}" if first.lower == "the" else "indefinite"
    return "determined" if first.tag in ("DT", "PRP$", "CD") else f"bare {number}"


def _is_known_compound(site: ClauseSite, nominal: Nominal) -> bool:
    modifiers = [a.placement.pieces for a in nominal.arguments if a.placement.form in ("noun", "adjective")]
    return any(lexicon.is_compound_term(f"{render(m, site.sentence.text)} {nominal.head.noun}") for m in modifiers[-1:])
