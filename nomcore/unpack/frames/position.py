"""Where a prepositional phrase stands in its clause."""

from collections.abc import Container

from nomcore.sentence import Word
from nomcore.unpack.site import NounSite

_LONGEST_PREPOSITION = 4


def words_before(site: NounSite, phrases: Container[str]) -> tuple[Word, str] | None:
    """The longest of the phrases that stands directly before the site, and its first word."""
    for size in range(min(_LONGEST_PREPOSITION, site.first.i), 0, -1):
        words = site.sentence.words[site.first.i - size : site.first.i]
        if (phrase := " ".join(word.lower for word in words)) in phrases:
            return words[0], phrase
    return None


def host_verb(site: NounSite, first: Word) -> Word | None:
    """The verb of the clause that holds the phrase, whose preposition starts at `first`."""
    ancestors = site.sentence.ancestors(site.noun)
    return next((w for w in ancestors if w.pos in ("VERB", "AUX") and not first.i <= w.i <= site.last.i), None)


def is_fronted(site: NounSite, first: Word) -> bool:
    """Whether the phrase opens its clause, and a comma or the subject follows it."""
    sentence, host = site.sentence, host_verb(site, first)
    opens = first.i == 0 or sentence[first.i - 1].text in (",", ";", ":") or sentence[first.i - 1].dep in ("mark", "cc")
    if not opens or host is None or host.i < site.last.i:
        return False
    following = sentence[site.last.i + 1]
    return following.text == "," or (first.i == 0 and following.tag in ("DT", "PRP"))


def is_half_of_pair(site: NounSite, first: Word) -> bool:
    """In "before and after X" or "due to X and to Y", the other half needs the noun or the preposition."""
    sentence = site.sentence
    paired = first.i > 1 and sentence[first.i - 1].pos == "CCONJ" and sentence[first.i - 2].pos in ("ADP", "SCONJ")
    later = (word for word in sentence.words[site.last.i + 1 :] if word.dep == "conj")
    return paired or first.dep == "conj" or any(first.i <= word.head < site.first.i for word in later)
