"""Whole sentences, with no model: some candidate of the pool must give each, or none may fit at all."""

import pytest

from nomcore.nominalize.fit import fitted
from nomcore.nominalize.generate import pool


@pytest.fixture
def sentences(site_of):
    def fit_all(marked):
        site = site_of(marked)
        fits = [fitted(site, nominal) for nominal in pool(site)] if site else []
        return {replacement.apply(site.sentence.text) for replacement in fits if replacement}

    return fit_all


FITS = """
[[Because the guide was absent]], we left. -> Because of the guide's absence, we left.
[[Even though she objected]], we left. -> Despite her objection, we left.
We left [[before the envoy arrived]]. -> We left before the envoy's arrival.
[[Since the mill closed]], the town has shrunk. -> Since the closure of the mill, the town has shrunk.
[[Since the mill closed]], we moved. -> Because of the closure of the mill, we moved.
[[When he resigned]], the talks ended. -> On his resignation, the talks ended.
[[If the engine fails]], then the glider lands. -> In the event of an engine failure, the glider lands.
We cannot dig [[unless the owner approves]]. -> We cannot dig without the owner's approval.
[[While the hall was being restored]], we met outside. -> During the restoration of the hall, we met outside.
[[As the suburbs expanded]], rents fell. -> With the expansion of the suburbs, rents fell.
[[When a filter is used]], the noise vanishes. -> With a filter, the noise vanishes.
[[If no filter is used]], the noise remains. -> Without a filter, the noise remains.
[[When the sample is small]], the test is weak. -> With a small sample, the test is weak.
[[When using a filter]], the noise vanishes. -> With a filter, the noise vanishes.
The noise vanishes [[if we use a filter]]. -> The noise vanishes with a filter.
[[While the method is simple]], it works well. -> Despite its simplicity, the method works well.
[[Although the method is simple]], it works well. -> Despite its simplicity, the method works well.
[[Despite the fact that he apologised]], we left. -> Despite his apology, we left.
[[The fact that Weber disagreed]] matters. -> Weber's disagreement matters.
The paper reported [[that the bank had collapsed]]. -> The paper reported the collapse of the bank.
They warned [[that the cliff was collapsing]]. -> They warned of the collapse of the cliff.
We found [[that rents were higher in cities than in towns]]. -> We found higher rents in cities than in towns.
We found [[that there was no difference]]. -> We found no difference.
We studied [[how the dialect evolved]]. -> We studied the evolution of the dialect.
Costs fell after [[removing the filter]]. -> Costs fell after the removal of the filter.
The law allows [[the state to seize land]]. -> The law allows the seizure of land by the state.
[[The lake expanded rapidly]]. This flooded the road. -> The lake's rapid expansion flooded the road.
[[The roads are narrow]]. This slows the buses. -> The narrow roads slow the buses.
[[Kant objected]]. Therefore, the plan changed. -> Because of Kant's objection, the plan changed.
[[The judge resigned]], and so the trial ended. -> Because of the judge's resignation, the trial ended.
[[Because the author’s son objected]], we left. -> Because of the author’s son’s objection, we left.
"""

REFUSALS = """
[[Because the drug may harm the liver]], it was withdrawn.
[[Because the tenant never replied]], we left.
[[Because the ice hardly moved]], we left.
[[Because no patient objected]], we went on.
[[Because the method seems reliable]], we kept it.
[[Because the old probe is smaller than the new one]], we kept it.
[[Because you resigned]], the talks ended.
[[While the north expanded]], the south shrank.
[[If the engine had failed]], we would have landed.
We asked [[if the engine failed]].
We will fly even [[if the engine fails]].
[[Because the enzyme plays a role]], we measured it.
[[Because the firm is presumed to know]], it is liable.
[[Because we know which bit failed]], we flip it.
[[As I show in Chapter 2]], status matters.
They are afraid of [[being wrong]].
[[While the old method is simple]], the new one is fast.
[[Although it is common]] for a clerk to err, we checked.
[[As Weber argues]], status matters.
We stir [[until the mixture is stable]].
It was reported [[that the bank collapsed]].
She said [[that the bank collapsed]].
They reported [[that the bank collapsed]] and that its owner fled.
[[The lake expanded]]. This is because it rained.
[[The lake expanded]]. This result surprised us.
[[The lake expanded]] and thus flooded the road.
"""


@pytest.mark.parametrize("case", FITS.strip().splitlines())
def test_a_noun_phrase_fits_its_frame(sentences, case):
    marked, expected = case.split(" -> ")
    assert expected in sentences(marked)


@pytest.mark.parametrize("marked", REFUSALS.strip().splitlines())
def test_nothing_fits_where_meaning_or_grammar_would_break(sentences, marked):
    assert sentences(marked) == set()


def test_a_verb_that_says_what_happened_is_not_deleted(sentences):
    found = sentences("[[After the school received the questionnaire]], we called.")
    assert found
    assert "After the school's questionnaire, we called." not in found


def test_a_number_is_never_dropped(sentences):
    found = sentences("[[Because the two banks merged in 1998]], fees rose.")
    assert found
    assert all("two" in sentence and "1998" in sentence for sentence in found)
