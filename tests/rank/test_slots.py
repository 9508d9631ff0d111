from nomcore.document import Span
from nomcore.pieces import Copy, Insert, Slot, render
from nomcore.rank.slots import fill_slots, slot_scores


def test_each_slot_gets_a_word_of_its_kind(scorer):
    draft = (Insert("The result depends"), Slot("preposition", "of"), Slot("determiner", "an"), Insert("weather"))
    plain = (Insert("It rains"),)
    assert [render(pieces, "") for pieces in fill_slots([plain, draft], "", scorer)] == [
        "It rains",
        "The result depends on the weather",
    ]


def test_a_mask_token_in_the_writers_text_is_no_slot(scorer):
    text = "The [MASK] token consists"
    draft = (Copy(Span(0, len(text))), Slot("preposition", "in"), Insert("six characters"))
    [[scores]] = slot_scores([draft], text, scorer)
    assert max(scores, key=scores.get) == "of"
