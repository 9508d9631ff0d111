import pytest

from nomcore import lexicon


def cases(text):
    return [tuple(pair.split(">")) for pair in text.split()]


@pytest.mark.parametrize(
    ("noun", "verb"),
    cases("""analysis>analyze effect>affect response>respond decision>decide growth>grow loss>lose sale>sell
    choice>choose dependence>depend allegation>allege pursuit>pursue maintenance>maintain emphasis>emphasize
    cooling>cool increase>increase Removal>remove co-occurrence>co-occur"""),
)
def test_first_verb(noun, verb):
    assert lexicon.verbs_of(noun)[0] == verb


@pytest.mark.parametrize(
    ("verb", "noun"),
    cases("""remove>removal arrive>arrival die>death rise>rise rely>reliance cool>cooling measure>measurement
    sell>sale compare>comparison fail>failure think>thought reanalyze>reanalysis"""),
)
def test_first_noun(verb, noun):
    assert lexicon.nouns_of(verb)[0] == noun


@pytest.mark.parametrize(
    ("verb", "noun"), cases("teach>teacher compute>computer employ>employee assist>assistant work>workload")
)
def test_agents_and_things_are_no_event_nouns(verb, noun):
    assert noun not in lexicon.nouns_of(verb)
    assert verb not in lexicon.verbs_of(noun)


@pytest.mark.parametrize("noun", ["passion", "tradition", "department", "notion", "absence", "nation", "qzx", ""])
def test_a_look_alike_has_no_verb(noun):
    assert lexicon.verbs_of(noun) == ()


def test_relatedness_falls_as_the_noun_names_things():
    assert lexicon.relatedness("removal", "remove") > 0.8
    assert 0.1 < lexicon.relatedness("information", "inform") < 0.5
    assert lexicon.relatedness("equipment", "equip") < 0.15
    assert lexicon.relatedness("removal", "arrive") == 0


@pytest.mark.parametrize(
    ("noun", "verb"),
    cases("""anonymisation>anonymise tokenization>tokenize gamification>gamify ubiquitination>ubiquitinate
    re-estimation>re-estimate misallocation>misallocate preprocessing>preprocess downsampling>downsample"""),
)
def test_a_coined_noun_has_its_verb(noun, verb):
    assert lexicon.verbs_of(noun)[0] == verb
    assert lexicon.relatedness(noun, verb) > 0.3


@pytest.mark.parametrize(
    ("verb", "noun"), cases("anonymise>anonymisation re-examine>re-examination gamify>gamification")
)
def test_a_coined_verb_has_its_noun(verb, noun):
    assert lexicon.nouns_of(verb)[0] == noun


def test_a_verb_that_only_looks_prefixed_gets_no_coined_noun():
    assert lexicon.nouns_of("remain") == ()


def test_relatives_follow_the_words_spelling():
    assert lexicon.verbs_of("utilisation") == ("utilise",)
    assert lexicon.verbs_of("utilization") == ("utilize",)
    assert lexicon.nouns_of("organise") == ("organisation",)
    assert lexicon.pertainyms_of("behavioural")[0] == "behaviour"
    assert lexicon.relatedness("analysis", "analyse") == lexicon.relatedness("analysis", "analyze") > 0


@pytest.mark.parametrize(
    ("adjective", "quality"),
    cases("""stable>stability unstable>instability strong>strength accurate>accuracy aware>awareness absent>absence
    precise>precision uncertain>uncertainty parallelizable>parallelizability"""),
)
def test_qualities_both_ways(adjective, quality):
    assert lexicon.qualities_of(adjective)[0] == quality
    assert lexicon.adjectives_of(quality)[0] == adjective


@pytest.mark.parametrize("noun", ["influence", "perception", "university", "science"])
def test_a_noun_not_made_from_an_adjective_has_none(noun):
    assert lexicon.adjectives_of(noun) == ()


@pytest.mark.parametrize(
    ("adjective", "noun"), cases("presidential>president legal>law mental>mind solar>sun Swedish>Sweden French>France")
)
def test_pertainyms_both_ways(adjective, noun):
    assert lexicon.pertainyms_of(adjective.lower())[0] == noun
    assert lexicon.relational_adjectives_of(noun.lower())[0] == adjective


def test_a_nations_adjective_also_gives_its_people():
    assert "Swede" in lexicon.pertainyms_of("Swedish")


def test_a_descriptive_adjective_pertains_to_nothing():
    assert lexicon.pertainyms_of("rapid") == ()


@pytest.mark.parametrize(
    ("adjective", "adverb"),
    cases("""rapid>rapidly steady>steadily gentle>gently systematic>systematically public>publicly full>fully good>well
    hard>hard early>early epigenomic>epigenomically"""),
)
def test_adverbs_both_ways(adjective, adverb):
    assert lexicon.adverbs_of(adjective)[0] == adverb
    assert lexicon.adjectives_of_adverb(adverb)[0] == adjective


@pytest.mark.parametrize(("adjective", "adverb"), cases("hard>hardly late>lately large>largely short>shortly"))
def test_an_adverb_of_another_meaning_is_no_relative(adjective, adverb):
    assert adverb not in lexicon.adverbs_of(adjective)
    assert adjective not in lexicon.adjectives_of_adverb(adverb)
