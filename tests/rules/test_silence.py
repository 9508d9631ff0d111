"""Each reason to stay silent, on a sentence that would otherwise get a hint or a wrong one."""

import pytest

from nomcore import Options
from tests.checks import check_fix, check_silent

SILENT = {
    "name": "After the Dissolution of the Monasteries, the land was sold.",
    "back-reference": "We performed this analysis of the data twice.",
    "dictionary term": "Pottery was dated after the division of labour.",
    "idiom": "The fees were raised in anticipation of the strike.",
    "short idiom": "The case was dropped for want of evidence.",
    "thing": "The pressure was exerted by a sample of the polymer.",
    "result": "The concentration of the enzyme was close to zero.",
    "plural result": "The disturbances of sleep are a common cause of the errors.",
    "weakly related verb": "These lakes provide evidence of tilting.",
    "quotation": 'She wrote that "we conducted an inspection of the bridge" in her diary.',
    "heading": "4.1 Calibration of the Probes",
    "other language": "Nous avons fait une evaluation of the situation avec les outils du laboratoire régional.",
    "shared object": "We planned and performed an evaluation of the scheme.",
    "second complement": "The fog made the inspection of the bridge a farce.",
    "listed with other nouns": "The report gives a description of the site and a map.",
    "relative clause": "They made a decision that nobody liked.",
    "number": "We made three measurements of the depth.",
    "adjective with no adverb": "We performed a new analysis of the data.",
    "repeated preposition": "We studied the effect of heat and of light on growth.",
    "comparison of two objects": "Age has a greater effect on memory than on speech.",
    "paired prepositions": "Weight was recorded before and after the removal of the shell.",
    "describes a noun": "Errors due to the rotation of the Earth are small.",
    "cause, not means": "The storm was followed by the collapse of the pier.",
    "no deed": "They obeyed through fear of the governor.",
    "passive with a complement": "The registration of births was made compulsory.",
    "noun of a verb that causes nothing": "The ban caused a steep decline in our exports.",
    "time, not object": "These views matter because of the influence over the past decades.",
    "dangling infinitive": "For the presentation of a concert, plausibility seems a better test.",
    "too few is not none": "The plan failed because of a lack of funds.",
    "plural object": "The statute allowed direct appeals to the high court.",
    "no object": "The minister made several speeches.",
    "preposition repeated later": "Salt may have an impact on the yield, but not on the taste.",
    "second noun phrase": "The change led to a decrease in the number of visits and a lower bill.",
    "of names the kind": "This would impose a constraint of equal slopes.",
    "term cut short": "The function provides an analysis of deviance table.",
    "verb needs a listener": "These checks provide assurance that each file is whole.",
    "verb far rarer than its noun": "The judge made an exception to the rule.",
    "rare adverb": "The town will conduct a preliminary survey of the plant.",
    "adverb of degree": "There is less rhythmic difference between the two styles.",
    "idiom with an adjective": "Few towns make full use of their grants.",
    "two gerunds": "They succeeded by avoiding the creation of new debts.",
    "any": "For any choice of the weights, the sum is finite.",
    "definite plural": "The board must carry out the provisions of the treaty.",
    "part of a word": "Then (re-)estimation of the model is necessary.",
    "make with an adjective to come": "The cache makes computation of the score very fast.",
    "object left unsaid": "The new design allows application to larger samples.",
    "between one thing": "There is no difference between any pair of the doses.",
    "dangling gerund": "In the study of these villages, kinship explains the pattern.",
    "a method is no subject": "ML estimation of the parameters is carried out with a solver.",
    "infinitive is not the noun's": "For an experiment to qualify, it must be repeatable.",
    "a thing with to": "The theme is heard first in the introduction to the scene.",
    "closing adverb": "Two towns require an adjustment of their calendar only.",
    "appraisal": "The theory is in excellent agreement with the data.",
    "plural after following": "The mind uses these systems following the demands of the task.",
    "may happen by itself": "The dispersion of the signal in the ear spreads the energy.",
    "gerund left unmatched": "These tools facilitate the entry of data and finding the errors.",
    "participle may describe the action": "The comparison of models reported by Lee can be done as follows.",
    "nothing is said to change": "The council met twice in order to effect a change.",
    "passive after cause": "These cells cause the rejection of the hypothesis.",
    "spelt like its verb": "The object is copied to make a list of equal objects.",
    "plural cause": "Due to details of the model, the gain is small.",
    "owner, not object": "The direct estimate of Kaplan and Meier avoids this problem.",
    "measure": "The new vector is of length 12.",
    "pointer to a text": "For an introduction of these features, see the manual.",
    "verb left without its object": "We get the error by taking the values and performing a transformation.",
    "preposition of another word": "Together with the assumption that styles fade, this gives an order.",
    "a figure shows": "The second figure shows an improvement over the first.",
    "two adverbs": "This rule imposes extremely strong restrictions on the draws.",
    "between, with another subject": "The scores provide an agreement between the two assays.",
    "plural with a preposition": "For experiments with many samples, we use a faster fit.",
    "amount": "Differences of about 10 degrees were found.",
    "author, not object": "The method became known after the interpretation of Johnson.",
    "object has its own infinitive": "The system requires the creation of objects to be done by one function.",
    "modifier classifies": "The device was developed for area monitoring of noxious gases.",
    "a bare number": "The tool is also run for initialization of 4.",
    "a quantity, not a quality": "The fit is poor due to a minority of large values.",
    "present or past": "These bounds put restrictions on the weights.",
    "list of outcomes": "This can lead to reductions in cost, improved mixing, and better fits.",
    "agent but no object": "The initialization is performed by the user.",
    "noun names a finding": "The theory is weakened by the observation that prices fell.",
}


@pytest.mark.parametrize("text", SILENT.values(), ids=SILENT)
def test_no_unpack_hint(engine, text):
    assert [found.span.of(text) for found in engine.check(text) if found.direction == "unpack"] == []


HINTED = "A laser was used for the detection of cracks."


@pytest.mark.parametrize(
    "context",
    [
        "We study the detection of cracks (DOC).",
        "This is known as detection of cracks.",
        "We study *detection of cracks* here.",
        "Detection of cracks is old. Detection of cracks is dear.",
    ],
)
def test_the_authors_own_term(fast_engine, context):
    assert fast_engine.check(HINTED, "markdown")
    check_silent(fast_engine, f"{context}\n\n{HINTED}", "markdown")


def test_a_repeated_plain_phrase_is_no_term(fast_engine):
    text = "\n\n".join(f"We performed an analysis of the data from site {n}." for n in range(5))
    assert len(fast_engine.check(text)) == 5


def test_listed_terms_and_disabled_rules(fast_engine):
    check_silent(fast_engine, HINTED, terms=frozenset(["Detection  of crack"]))
    check_silent(fast_engine, HINTED, disabled_rules=frozenset(["buried-clause"]))
    assert fast_engine.check(HINTED, options=Options(terms=frozenset(["laser", "("])))


def test_styles(engine):
    text = "The removal of the lid increases evaporation. We regret the fact that the referee resigned."

    def directions(style):
        return [found.direction for found in engine.check(text, options=Options(style=style))]

    assert directions("balanced") == ["unpack", "nominalize"]
    assert directions("plain") == ["unpack"]
    assert directions("formal") == ["nominalize"]


def test_trailing_phrases_do_not_weaken_a_plain_hint(fast_engine):
    assert fast_engine.check("We performed an inspection of the bridge with a drone at dawn in May.")


def test_a_verb_that_takes_no_clause_is_refused_without_the_models(fast_engine):
    check_silent(fast_engine, "She left because of her conviction that the plan was wrong.")


def test_only_a_safe_place_gives_a_hint_without_the_models(fast_engine):
    check_silent(fast_engine, "The response is modelled by a linear combination of the covariates.")


def test_no_adverb_is_put_inside_a_list(engine):
    (finding,) = engine.check("Trade will exert a decisive influence on fiscal, monetary, and other policies.")
    assert [rewrite.title for rewrite in finding.rewrites if "monetary decisively" in rewrite.title] == []


def test_a_symbol_stays_with_its_noun(fast_engine):
    text = "The measurement of the dry density $d$ was carried out in May."
    check_fix(fast_engine, text, "The dry density $d$ was measured in May.", "light-verb", "latex")


def test_no_formula_is_moved_to_the_start_of_a_sentence(fast_engine):
    assert fast_engine.check("The measurement of depth was carried out daily.", "latex")
    check_silent(fast_engine, r"The measurement of \gls{depth} was carried out daily.", "latex")
