"""Whole-sentence rewrites on request."""

import pytest

from tests.checks import offered, unmarked


def cases(text):
    return [pytest.param(*pair.split("\n"), id=pair[:45]) for pair in text.strip().split("\n\n")]


# Grammar and the lexicon decide these, so they need no model.
BY_GRAMMAR = """
She has made [[a comparison of two sites]].
She has compared two sites.

They didn't make [[a decision]] until June.
They didn't decide until June.

Diet has [[no effect on the outcome]].
Diet does not affect the outcome.

[[The removal of the stones]] has been carried out by hand.
The stones have been removed by hand.

[[An inspection of the mRNA]] was performed.
The mRNA was inspected.

[[The calibration of pH meters]] was not carried out.
pH meters were not calibrated.

[[An examination of the letters]] was undertaken by the curator.
The curator examined the letters.

[[The sorting and labelling of the shards]] took place in May.
The shards were sorted and labelled in May.

[[Confirmation of this date]] was impossible.
This date could not be confirmed.

There may be [[a sharp rise in rents]].
Rents may rise sharply.

There are [[large differences in income between the regions]].
Income differs greatly between the regions.

Because of [[the absence of witnesses]], the case was dropped.
Because there were no witnesses, the case was dropped.

Despite [[the fragility of the paper]], the map survives.
Although the paper is fragile, the map survives.

In the event of [[the resignation of the chair]], the board will meet.
If the chair resigns, the board will meet.

After [[the removal of the lid]], we weighed the jar.
After removing the lid, we weighed the jar.

After [[the removal of the lid]], the jar cooled.
After the lid was removed, the jar cooled.

The lag is due to [[the dependence of the rate on temperature]].
The lag arises because the rate depends on temperature.

For [[the prevention of rust]], the parts were oiled.
To prevent rust, the parts were oiled.

We propose a method for [[the estimation of depth]].
We propose a method for estimating depth.

They saved fuel through [[the insulation of the roof and the replacement of the boiler]].
They saved fuel by insulating the roof and replacing the boiler.

Under [[the assumption that the soil is dry]], the model holds.
Assuming that the soil is dry, the model holds.

Labels facilitate [[the retrieval of old samples]].
Labels make it easier to retrieve old samples.

There is [[a need for better maps]].
Better maps are needed.

Step two: [[Removal of the lid]] speeds up evaporation.
Step two: Removing the lid speeds up evaporation.

Due to [[the refusal of the owners to sell]], the road was moved.
Because the owners refused to sell, the road was moved.

All the mice underwent [[a thorough examination]].
All the mice were thoroughly examined.

[[Replication of the trial]] is needed.
The trial must be replicated.

There was [[little improvement in mood]].
Mood improved little.

Given [[the fragility of the paper]], we used gloves.
Since the paper was fragile, we used gloves.

The goal is [[the elimination of waste]].
The goal is to eliminate waste.

What is [[the effect of noise on sleep]]?
How does noise affect sleep?

The enzyme has [[the ability to cut DNA]].
The enzyme can cut DNA.

Timing is of [[great importance]].
Timing is very important.

Humidity must be taken into [[consideration]].
Humidity must be considered.

The drug led to [[a marked reduction in pain]].
The drug markedly reduced pain.

Our model is [[a generalization of theirs]].
Our model generalizes theirs.

[[My assumption]] is that the wells were dry.
I assume that the wells were dry.

[[The mayor's refusal of the offer]] surprises everyone.
By refusing the offer, the mayor surprises everyone.

In order to gain [[a better understanding of the tides]], we read the logs.
In order to understand the tides better, we read the logs.

Section 3 contains [[a detailed description of the method]].
Section 3 describes the method in detail.

[[A comparison of the two rules]] is presented in Section 4.
The two rules are compared in Section 4.

[[The selection of the sites]] was based on cost.
The sites were selected based on cost.

(2) [[The purchase of the cars]] was made in May.
(2) The cars were purchased in May.

Due to [[the steady growth of the suburbs]], the roads are full.
Because the suburbs have grown steadily, the roads are full.

We also take the wind speed into [[consideration]].
We also consider the wind speed.

The next section illustrates [[the use of the solver]].
The next section illustrates how to use the solver.

The fog made [[the inspection of the bridge]] very difficult.
The fog made it very difficult to inspect the bridge.

Our method involves [[the use of drones]] to map the dunes.
Our method involves using drones to map the dunes.

The drug was stopped, but there was [[no change in the weakness]].
The drug was stopped, but the weakness did not change.

The essay puts [[great emphasis on the hands]].
The essay heavily emphasizes the hands.
"""

# Here the models must tell who acts.
BY_MODELS = """
Owing to [[the slow melting of the ice]], the lake stayed cold.
Because the ice melted slowly, the lake stayed cold.

Prior to [[the publication of the report]], few people knew.
Before the report was published, few people knew.

The paint prevents [[the corrosion of the hull]].
The paint prevents the hull from corroding.

We study [[the response of the plants to drought]].
We study how the plants respond to drought.
"""


@pytest.mark.parametrize(("marked", "expected"), cases(BY_GRAMMAR))
def test_first_rewrite_by_grammar(fast_engine, marked, expected):
    assert offered(fast_engine, marked)[:1] == [expected]


@pytest.mark.parametrize(("marked", "expected"), cases(BY_MODELS))
def test_first_rewrite_with_models(engine, marked, expected):
    assert offered(engine, marked)[:1] == [expected]


def test_a_clause_is_never_pasted_over_a_noun_phrase(engine):
    text, span = unmarked("The archive holds [[a translation of the treaty]].")
    (advice,) = engine.suggest(text, "unpack", span)
    assert advice.suggestions[0].core == "translate the treaty"
    assert not any(map(advice.rewritten, advice.suggestions))


def test_the_gloss_keeps_the_phrase(fast_engine):
    text, span = unmarked("[[Their reliance on coal]] was costly.")
    gloss = fast_engine.suggest(text, "unpack", span)[0].suggestions[0].gloss
    assert gloss.apply(text) == "Their reliance on coal (that is, they relied on coal) was costly."


def test_a_chain_can_be_undone_whole(fast_engine):
    marked = "The aim is [[the assessment of the influence of age on recall]]."
    assert "The aim is to assess how age influences recall." in offered(fast_engine, marked)


@pytest.mark.parametrize(
    ("marked", "options", "expected"),
    [
        ("We performed [[an analysis of the colour]].", {}, "We analysed the colour."),
        ("We performed [[an analysis of the color]].", {}, "We analyzed the color."),
        ("We performed [[an analysis of the color]].", {"spelling": "british"}, "We analysed the color."),
        ("It is a tool for [[the modelling of color]].", {}, "It is a tool for modelling color."),
        ("We performed [[a normalisation of the color]].", {}, "We normalised the color."),
    ],
)
def test_spelling(fast_engine, marked, options, expected):
    assert offered(fast_engine, marked, **options)[0] == expected
