"""amrlib's real loading, parsing and alignment, on a tiny parse model that learns three sentences by heart."""

import json
import re
import sys

import pytest
import torch
from amrlib.models.parse_xfm.penman_serializer import PenmanSerializer
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import BartConfig, BartForConditionalGeneration, PreTrainedTokenizerFast

from nomcore.document import Span
from nomcore.engine import Engine
from nomcore.models.amr import AmrParser, aligned
from nomcore.models.scorer import load_scorer
from nomcore.models.store import ModelError, ModelSources
from nomcore.rank.amr_rule import Edge, Graph, verdict
from tests.cli.conftest import Nomls
from tests.server.editor import running

PARTICIPANT = "The tidal erosion of the cliff worried us"
DESCRIPTION = "The musical recitation of the poem pleased us"
UNREADABLE = "Nothing parses here"
GRAPHS = {
    PARTICIPANT: "(w / worry-01 :ARG0 (e / erode-01 :ARG0 (t / tide) :ARG1 (c / cliff)) :ARG1 (u / we))",
    DESCRIPTION: "(p / please-01 :ARG0 (r / recite-01 :ARG1 (o / poem) :mod (m / musical)) :ARG1 (u / we))",
}
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    targets = {text: PenmanSerializer(graph).get_graph_string() for text, graph in GRAPHS.items()} | {UNREADABLE: ")"}
    words = ["<s>", "<pad>", "</s>", "<unk>", *sorted(set(" ".join([*targets, *targets.values()]).split()))]
    core = Tokenizer(models.WordLevel({word: i for i, word in enumerate(words)}, unk_token="<unk>"))
    core.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    core.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 2)])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=core, pad_token="<pad>", eos_token="</s>", unk_token="<unk>")

    torch.manual_seed(0)
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 64}
    config = BartConfig(
        vocab_size=len(words),
        d_model=32,
        dropout=0.0,
        max_position_embeddings=64,
        **{f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()},
    )
    config.task_specific_params = {
        "parse_amr": {"model_name_or_path": "none/such", "max_in_len": 60, "max_out_len": 60}
    }
    model = BartForConditionalGeneration(config)
    inputs = tokenizer(list(targets), padding=True, return_tensors="pt")
    labels = tokenizer(list(targets.values()), padding=True, return_tensors="pt").input_ids
    optimizer = torch.optim.Adam(model.parameters(), 5e-3)
    for _ in range(250):
        optimizer.zero_grad()
        model(inputs.input_ids, inputs.attention_mask, labels=labels).loss.backward()
        optimizer.step()

    path = tmp_path_factory.mktemp("amr")
    model.save_pretrained(path)
    tokenizer.save_pretrained(path)
    meta = {"inference_module": ".parse_xfm.inference", "inference_class": "Inference", "model_fn": "model.safetensors"}
    (path / "amrlib_meta.json").write_text(json.dumps(meta | {"kwargs": {"num_beams": 1}}))
    return path


@pytest.mark.parametrize(("text", "expected"), [(PARTICIPANT, True), (DESCRIPTION, False)])
def test_parse_align_and_judge(folder, parser, text, expected):
    sentence = parser.parse(text)
    assert verdict(AmrParser(folder, CPU).graph(sentence), sentence[2], sentence[1]) is expected


def test_a_failed_parse_is_the_empty_graph(folder, parser):
    assert AmrParser(folder, CPU).graph(parser.parse(UNREADABLE)) == Graph()


def test_the_engine_follows_the_graph_once_a_model_is_set(folder, parser):
    engine = Engine(parser, load_scorer(ModelSources(amr=str(folder))))

    def label(text):
        [advice] = engine.suggest(text, "unpack", Span(text.index(" ") + 1, text.rindex(" ", 0, -3)))
        return advice.label

    assert label(PARTICIPANT) == "noun"
    assert label(DESCRIPTION) in ("adverb", "nil")


def test_the_command_uses_the_named_model(folder, tmp_path):
    marked = "The [[tidal erosion of the cliff]] worried us\nThe [[musical recitation of the poem]] pleased us\n"
    done = Nomls(tmp_path)("unpack", "--format", "json", stdin=marked, NOMLS_MODELS_AMR=str(folder))
    assert [json.loads(line)["label"] == "noun" for line in done.stdout.splitlines()] == [True, False]
    failed = Nomls(tmp_path)("unpack", stdin=marked, status=2, NOMLS_MODELS_AMR=str(tmp_path))
    assert "amrlib parse model" in failed.stderr


async def test_the_server_uses_the_named_model(folder, tmp_path):
    async with running(tmp_path, {"NOMLS_MODELS_AMR": str(folder)}) as editor:
        participant, description = editor.open(PARTICIPANT), editor.open(DESCRIPTION)
        await editor.state("ready")
        assert "tide" in await participant.readings("ero|sion")
        assert not re.search(r"music\b", str(await description.hover("reci|tation")))


def test_there_is_no_graph_by_default(scorer, parser):
    assert scorer.amr(parser.parse(PARTICIPANT)) is None


@pytest.mark.parametrize(
    ("text", "notation", "concept"),
    [
        ("The mental rehearsal helped", "(r / rehearse-01 :ARG0 (m / mind))", "mind"),
        (
            "The Swedish invasion failed",
            '(i / invade-01 :ARG0 (m / country :name (n / name :op1 "Sweden")))',
            "country",
        ),
        ("The tidal erosion stopped", "(m / tide :ARG0-of (e / erode-01))", "tide"),
    ],
)
def test_an_adjective_is_aligned_to_its_noun(parser, text, notation, concept):
    graph = aligned(notation, parser.parse(text))
    assert graph.concepts[graph.nodes[1]] == concept
    assert Edge(graph.nodes[2], "arg0", "m") in graph.edges


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(ModelError, match="does not hold an amrlib parse model"):
        AmrParser(tmp_path, CPU)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "amrlib", None)
    with pytest.raises(ModelError, match=r"nomls\[amr\]"):
        AmrParser(tmp_path, CPU)
