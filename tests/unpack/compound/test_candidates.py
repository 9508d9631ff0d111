from dataclasses import replace

import pytest

from nomcore.document import ATOM_TEXT
from nomcore.pieces import Copy, Derive, render
from nomcore.unpack.compound.candidates import LABELS, pool
from nomcore.unpack.compound.noun_forms import noun_forms
from nomcore.unpack.compound.parts import Compound
from nomcore.unpack.compound.wording import clause, core, draft


def texts(site):
    compound = Compound(site)
    return {render(draft(compound, candidate), compound.text) for candidate in pool(compound)}


def test_the_pool_has_every_type_of_the_papers_table(site_of):
    assert {candidate.order for candidate in pool(Compound(site_of("regional inspection of dairies")))} == set(LABELS)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("regional inspection of dairies", "the region inspects dairies"),
        ("regional inspection of dairies", "dairies inspect the region"),
        ("regional inspection of dairies", "inspect the region of dairies"),
        ("regional inspection of dairies", "inspect dairies in the region"),
        ("regional inspection of dairies", "the region of dairies inspects"),
        ("regional inspection of dairies", "dairies are inspected by the region"),
        ("regional inspection of dairies", "regionally inspect dairies"),
        ("regional inspection of dairies", "dairies inspect regionally"),
        ("regional inspection of dairies", "the inspection of dairies is regional"),
        ("farmer reliance on credit", "farmers rely on credit"),
        ("grain distribution to villages", "distribute grain to villages"),
        ("Norwegian rejection of the treaty", "Norway rejects the treaty"),
        ("self assessment by nurses", "nurses assess themselves"),
        ("[[Bacterial digestion of starch]] is slow.", "bacteria digest starch"),
        ("[[Teacher selection of texts]] varies.", "teachers select texts"),
        ("[[Soil moisture measurement]] is slow.", "measure soil moisture"),
    ],
)
def test_pool_holds(site_of, phrase, expected):
    assert expected.replace("the ", "") in {text.replace("the ", "") for text in texts(site_of(phrase))}


@pytest.mark.parametrize(
    "sentence",
    ["We doubt their [[chemical treatment of the wood]].", "We saw the [[chemical treatment of wood by the mill]]."],
)
def test_no_second_subject_is_offered(site_of, sentence):
    compound = Compound(site_of(sentence))
    clauses = [clause(compound, candidate) for candidate in pool(compound) if candidate.label != "nil"]
    assert clauses
    assert not any(found.subject for found in clauses)


def test_an_agent_is_never_made_the_object(site_of):
    compound = Compound(site_of("timber removal by contractors"))
    assert {candidate.order for candidate in pool(compound) if candidate.label == "noun"} == {"OVM", "MOV"}


def test_a_noun_without_a_verb_has_only_nil_candidates(site_of):
    assert {candidate.label for candidate in pool(Compound(site_of("kitchen table of the cottage")))} == {"nil"}


def test_the_verb_is_spelt_as_the_site_asks(site_of):
    site = site_of("committee analysis of the bids")
    assert "analyse the bids in the committee" in texts(replace(site, spelling="british"))
    assert "analyze the bids in the committee" in texts(replace(site, spelling="american"))


def test_pieces_point_at_the_words_that_they_come_from(site_of):
    compound = Compound(site_of("parental reliance on old maps"))
    candidate = next(c for c in pool(compound) if (c.order, c.link) == ("MVO", "on"))
    found = clause(compound, candidate)
    pieces = [*found.subject.pieces, found.verb, *found.object.preposition, *found.object.pieces]
    assert core(compound, candidate) == "parents rely on old maps"
    assert [(type(piece), piece.span.of(compound.text)) for piece in pieces] == [
        (Derive, "parental"),
        (Derive, "reliance"),
        (Copy, "on"),
        (Copy, "old maps"),
    ]


@pytest.mark.parametrize(
    ("phrase", "expected", "plural"),
    [
        ("voter approval of the plan", "voters", True),
        ("police removal of the tents", "police", True),
        ("oxygen removal from the tank", "oxygen", False),
        ("UNESCO protection of the reef", "UNESCO", False),
    ],
)
def test_likeliest_number_of_the_modifier(site_of, phrase, expected, plural):
    compound = Compound(site_of(phrase))
    form = noun_forms(compound.nouns[0], compound)[0]
    assert (form.text, form.plural) == (expected, plural)


def test_a_year_is_neither_subject_nor_object(site_of):
    compound = Compound(site_of("bridge demolition of 1952"))
    clauses = [clause(compound, candidate) for candidate in pool(compound) if candidate.label != "nil"]
    assert all("1952" in render(found.obliques[0].pieces, compound.text) for found in clauses)
    assert "demolish the bridge in 1952" in texts(compound.site)


def test_only_the_changed_word_of_a_long_modifier_is_derived(site_of):
    compound = Compound(site_of("school teacher selection of texts"))
    subject = clause(compound, next(c for c in pool(compound) if c.order == "MVO")).subject
    assert [(type(piece), piece.span.of(compound.text)) for piece in subject.pieces] == [
        (Copy, "school"),
        (Derive, "teacher"),
    ]


def test_a_formula_that_starts_the_sentence_is_copied(site_of):
    compound = Compound(site_of(f"[[{ATOM_TEXT} absorption by leaves]] is slow."))
    assert compound.nouns == (ATOM_TEXT,)
