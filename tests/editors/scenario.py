"""What every editor must show. A subclass's `seen` fixture drives one editor through the chapter."""

import re

from tests.editors.tools import CHAPTER, CLAUSE_SENTENCE, NOUN_SENTENCE, TYPED

UNPACKED = CHAPTER.replace(NOUN_SENTENCE, r"We evaluated the \emph{new} pumps.")


class Scenario:
    def test_the_hint_is_on_the_phrase(self, seen):
        assert re.fullmatch(r"(performed )?(an )?evaluation( of the \\emph\{new\} pumps)?", seen["underlined"])

    def test_a_nominalization_is_unpacked(self, seen):
        assert seen["unpack"] == UNPACKED

    def test_a_clause_is_nominalized(self, seen):
        before, after = map(re.escape, CHAPTER.split(CLAUSE_SENTENCE))
        sentence = r"The valley flooded (because of|due to) the (dam's collapse|dam collapse|collapse of the dam)\."
        assert re.fullmatch(before + sentence + after, seen["nominalize"])

    def test_one_undo_takes_a_rewrite_back(self, seen):
        assert seen["unpack undone"] == seen["nominalize undone"] == CHAPTER

    def test_typing_between_listing_and_choosing_garbles_nothing(self, seen):
        assert seen["after stale choice"] == CHAPTER.replace("The café", TYPED + "The café")
