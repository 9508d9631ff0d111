import json
import math
import shutil

import numpy as np
import pytest
import torch
import transformers

from nomcore.document import Span
from nomcore.models.entailment import EntailmentModel
from nomcore.models.language import LanguageModel
from nomcore.models.masked import MaskedModel
from nomcore.models.scorer import load_scorer
from nomcore.models.store import ModelError, ModelSources, fetch

CPU = torch.device("cpu")
TEXTS = ["the rise in prices", "the rise of prices", "the rise", "prices of rise the", ""]
LONG = "The survey went on and on. " * 200


def saved(folder, model, tokenizer_source):
    model.save_pretrained(folder)
    for file in fetch(tokenizer_source).glob("tokenizer*"):
        shutil.copy(file, folder)
    return folder


def test_the_language_model_prefers_english(scorer):
    fluent, _, _, jumbled, empty = scorer.log_probabilities(TEXTS, "We worry about")
    assert fluent > jumbled + 5
    assert empty == 0


@pytest.fixture(scope="module")
def exact():
    return load_scorer(ModelSources(), exact=True)


def test_sixteen_bits_change_the_scores_little(scorer, exact):
    assert scorer.log_probabilities(TEXTS) == pytest.approx(exact.log_probabilities(TEXTS), abs=0.3)
    pairs = [("We worry about the rise in prices.", f"We worry about {text}.") for text in TEXTS]
    assert scorer.entailment(pairs) == pytest.approx(exact.entailment(pairs), abs=0.03)
    [[narrow]], [[wide]] = (each.fill(["We worry [MASK] prices."], ["about", "over"]) for each in (scorer, exact))
    assert narrow == pytest.approx(wide, abs=0.2)


def test_a_score_does_not_depend_on_the_batch(exact):
    alone = [exact.log_probabilities([text], "We worry about")[0] for text in TEXTS]
    assert exact.log_probabilities(TEXTS, "We worry about") == pytest.approx(alone, abs=1e-3)


def test_a_prefix_follows_the_chain_rule(exact):
    whole, start = exact.log_probabilities(["We worry about the rise, and so", "We worry about the rise"])
    assert exact.log_probabilities([", and so"], "We worry about the rise") == pytest.approx([whole - start], abs=1e-3)


def test_another_architecture_scores_as_a_plain_pass_does(tmp_path):
    source = ModelSources().language
    tokenizer = transformers.AutoTokenizer.from_pretrained(fetch(source))
    torch.manual_seed(0)
    config = transformers.GPT2Config(vocab_size=len(tokenizer), n_embd=16, n_layer=2, n_head=2, initializer_range=0.5)
    model = transformers.GPT2LMHeadModel(config).eval()
    texts = [f"{number} {text} and so on" for number in range(25) for text in TEXTS]  # more than one trie holds
    expected = []
    for text in texts:
        tokens = torch.tensor([[tokenizer.bos_token_id, *tokenizer(text)["input_ids"]]])
        expected.append(-model(tokens, labels=tokens).loss.item() * (tokens.shape[1] - 1))
    found = LanguageModel(saved(tmp_path, model, source), CPU).log_probabilities(texts)
    assert found == pytest.approx(expected, abs=1e-2)


def test_entailment_tells_who_did_what(scorer):
    premise = "The army destroyed the city."
    kept, swapped = scorer.entailment([(premise, "The city was destroyed."), (premise, "The city destroyed the army.")])
    assert kept > 0.9 > 0.1 > swapped


def test_the_entailment_label_is_found_by_name(tmp_path, scorer):
    source = fetch(ModelSources().entailment)
    for file in source.iterdir():
        (tmp_path / file.name).symlink_to(file)
    config = json.loads((source / "config.json").read_text())
    (tmp_path / "config.json").unlink()
    config["id2label"] = {"0": "ENTAILMENT", "1": "NEUTRAL", "2": "CONTRADICTION"}
    config["label2id"] = {name: int(number) for number, name in config["id2label"].items()}
    (tmp_path / "config.json").write_text(json.dumps(config))
    pair = [("It rained.", "It did not rain.")]
    assert EntailmentModel(tmp_path, CPU).entailment(pair)[0] > 0.9 > scorer.entailment(pair)[0]


def test_fine_tuned_layers_leave_the_model_as_it_was(scorer):
    pair = [("Because prices rose, we left.", "Because of the price rise, we left.")]
    before = scorer.entailment(pair)
    assert scorer.tuned_entailment(pair) != pytest.approx(before)
    assert scorer.entailment(pair) == before


def test_each_blank_is_filled(scorer):
    [[first, second], none] = scorer.fill(
        ["[MASK] plan depends [MASK] the <mask> weather.", "No blank."], ["the", "on"]
    )
    assert (max(first, key=first.get), max(second, key=second.get), none) == ("the", "on", [])


def test_vectors_follow_the_sense_of_a_word(scorer):
    text = "The bank lent money, the bank raised its rates, and we fished from the bank of the river."
    starts = [i for i in range(len(text)) if text.startswith("bank", i)]
    *rows, nothing = scorer.vectors(text, [*(Span(start, start + 4) for start in starts), Span(0, 0)])
    assert np.linalg.norm(rows[0] - rows[1]) < np.linalg.norm(rows[0] - rows[2])
    assert not nothing.any()


def test_empty_and_overlong_input(scorer, capfd):
    assert scorer.log_probabilities([]) == scorer.entailment([]) == scorer.fill([], ["of"]) == []
    assert math.isfinite(scorer.log_probabilities(["again"], LONG)[0])
    assert 0 <= scorer.entailment([(LONG, LONG)])[0] <= 1
    [[near, beyond]] = scorer.fill([f"{LONG} It depends [MASK] us. {LONG} [MASK]"], ["on", "the"])
    assert near["on"] > near["the"]
    assert beyond["on"] == beyond["the"]
    assert scorer.vectors(LONG, [Span(len(LONG) - 4, len(LONG) - 2)]).any()
    assert capfd.readouterr().out == ""


def test_pickled_weights_are_refused(tmp_path):
    shutil.copytree(fetch(ModelSources().masked), tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("model*"))
    torch.save({}, tmp_path / "pytorch_model.bin")
    with pytest.raises(ModelError, match="cannot be loaded"):
        MaskedModel(tmp_path, CPU)


def test_a_model_of_the_wrong_kind_is_named():
    with pytest.raises(ModelError, match="wrong kind"):
        EntailmentModel(fetch(ModelSources().masked), CPU)


def test_an_unknown_device_is_named():
    with pytest.raises(ModelError, match="'abacus' is not available"):
        load_scorer(ModelSources(device="abacus"))
