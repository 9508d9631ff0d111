from nomcore.document import Span
from nomcore.rank.literality import literal_probability


def test_a_figurative_word_is_less_literal(scorer):
    def probability(text, word):
        return literal_probability(text, Span(text.index(word), text.index(word) + len(word)), scorer)

    literal = probability("The farmer kept a rat trap in the barn.", "rat")
    assert literal > 0.5
    assert literal > probability("She left the bank to escape the rat race.", "rat") + 0.2
