import pytest

from nomcore.lexicon.events import event_probability


@pytest.fixture
def probability(parser):
    def of_marked_word(marked):
        sentence = parser.parse(marked.replace("*", ""))
        return event_probability(sentence, next(word for word in sentence if word.start == marked.index("*")))

    return of_marked_word


@pytest.mark.parametrize(
    ("event", "thing"),
    [
        ("The *building of the dam took six years.", "The old *buildings stand by the river."),
        ("We began the *collection of samples in May.", "The museum owns two coin *collections."),
        ("The *organisation of the survey by students was slow.", "She works for a charitable *organisation."),
        ("The *generation of heat by friction is small.", "The younger *generation lives in towns."),
    ],
)
def test_context_tells_an_event_from_a_thing(probability, event, thing):
    assert probability(event) > probability(thing) + 0.1


@pytest.mark.parametrize(
    "marked", ["The *removal of the coating took a day.", "The *anonymisation of the records was done by hand."]
)
def test_an_event(probability, marked):
    assert probability(marked) > 0.7


@pytest.mark.parametrize("marked", ["We met at the railway *station.", "The *section ends with a table."])
def test_a_thing(probability, marked):
    assert probability(marked) < 0.5


def test_a_noun_without_a_verb_is_no_event(probability):
    assert probability("The *nation mourned.") == 0
