"""A compound nominalization as the first paper sees it: a modifier M, a noun, a preposition and an object O."""

import re
from dataclasses import dataclass
from functools import cached_property

from nomcore import lexicon
from nomcore.document import ATOM_TEXT, Span
from nomcore.grammar.adverbs import adverb_of
from nomcore.grammar.inflection import singular
from nomcore.sentence import Word
from nomcore.unpack.nouns import lemma_of
from nomcore.unpack.site import Complement, NounSite

_MAX_VERBS = 3
_MAX_NOUNS = 4
# How many words of O, up to its head, the models read. The rest costs time and says little of its role.
_GIST_WORDS = 3
_YEAR = re.compile(r"(?:1\d|20)\d\ds?")


@dataclass(frozen=True)
class Compound:
    site: NounSite

    @property
    def text(self) -> str:
        return self.site.sentence.text

    @property
    def modifier_span(self) -> Span:
        assert self.site.modifier
        return self.site.modifier

    @cached_property
    def modifier_word(self) -> Word:
        return self.site.sentence.within(self.modifier_span)[-1]

    @cached_property
    def modifier(self) -> str:
        """Without the capital that it owes to starting a sentence."""
        written, word = self.modifier_span.of(self.text), self.modifier_word
        if any(map(str.isalnum, self.text[: self.modifier_span.start])) or not written[1:].islower():
            return written
        if written.startswith(ATOM_TEXT):
            return written
        if nouns := self._pertainyms:
            return written if nouns[0][0].isupper() else written.lower()
        return written if word.pos == "PROPN" and not lexicon.valency(word.lower).transitive else written.lower()

    @cached_property
    def is_adjective(self) -> bool:
        word = self.modifier_word
        if word.text == ATOM_TEXT:
            return False
        return word.pos in ("ADJ", "VERB") or bool(self._pertainyms and not lexicon.noun_classes(word.lower))

    @cached_property
    def noun(self) -> str:
        return lemma_of(self.site.noun.text)

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        return tuple(lexicon.respell(verb, self.site.spelling, verb=True) for verb in lexicon.verbs_of(self.noun))[
            :_MAX_VERBS
        ]

    @cached_property
    def nouns(self) -> tuple[str, ...]:
        """What M can be as a noun, likeliest first: "tidal" gives "tide", and "student" itself."""
        related = [lexicon.respell(noun, self.site.spelling) for noun in self._pertainyms]
        if not self.is_adjective:
            return tuple(dict.fromkeys([self.modifier, *related]))[:_MAX_NOUNS]
        itself = [self.modifier] if lexicon.noun_classes(singular(self.modifier_word.lower)) else []
        return tuple(dict.fromkeys([*related[: _MAX_NOUNS - len(itself)], *itself]))

    @cached_property
    def adverb(self) -> str | None:
        words = self.site.sentence.within(self.modifier_span)
        return adverb_of(self.modifier_word.lower) if len(words) == 1 else None

    @cached_property
    def complements(self) -> tuple[Complement, ...]:
        """Those that make up O. It ends before an agent, or a phrase that the verb itself governs."""
        governed = lexicon.valency(self.verbs[0]).prepositions if self.verbs else ()
        for count, complement in enumerate(self.site.complements[1:], 1):
            word = self.site.sentence[complement.preposition]
            if word.lower == "by" or (word.head == self.site.head and word.lower in governed):
                return self.site.complements[:count]
        return self.site.complements

    @property
    def preposition(self) -> str:
        """Empty where there is no O."""
        return self.site.sentence[self.complements[0].preposition].lower if self.complements else ""

    @property
    def object_span(self) -> Span:
        return Span(self.complements[0].span.start, self.complements[-1].span.end)

    @property
    def object_word(self) -> Word:
        return self.site.sentence[self.complements[0].head]

    @cached_property
    def object_gist(self) -> Span:
        words = [word for word in self.site.sentence.within(self.object_span) if word.i <= self.object_word.i]
        start = next(w for w in words[-_GIST_WORDS:] if w == words[-1] or w.pos not in ("PUNCT", "PART", "CCONJ"))
        return Span(start.start, self.object_word.end)

    @cached_property
    def object_is_plural(self) -> bool:
        head = self.object_word
        joined = any(word.lower == "and" for word in self.site.sentence.children(head, "cc"))
        return joined or head.tag in ("NNS", "NNPS") or head.lower in ("them", "these", "those", "us")

    @property
    def object_is_date(self) -> bool:
        """In "the protests of 1968", O says when, and is neither subject nor object."""
        return self.preposition in ("of", "in") and bool(_YEAR.fullmatch(self.object_word.text))

    @property
    def has_agent(self) -> bool:
        """The subject's place is taken, by a possessor or by a "by" phrase after O."""
        return self.site.possessor is not None or "by" in self.site.prepositions[1:]

    def phrase(self, whole: bool = False) -> str:
        """What the models read, free of its sentence: "The tidal erosion of the shore"."""
        words = ["The", self.modifier, self.site.noun.lower]
        if self.complements:
            words += [self.preposition, (self.object_span if whole else self.object_gist).of(self.text)]
        return " ".join(words)

    @cached_property
    def _pertainyms(self) -> tuple[str, ...]:
        return lexicon.pertainyms_of(self.modifier_span.of(self.text).lower())
