import json
from itertools import product

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForSequenceClassification
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.models import checkpoint
from monogen.models import loading as models
from monogen.pairs import LabelledPair
from monogen.system.errors import MonogenError
from tests.audit.samples import NAMES, balanced, leaky, run, write

THREE = ("CONTRADICTION", "ENTAILMENT", "NEUTRAL")


def evaluate(model, path, *options):
    return json.loads(run("evaluate", path, "--model", model, "--json", *options).stdout)["files"][str(path)]


def weights(folder):
    return load_file(folder / "model.safetensors")


@pytest.fixture
def dataset(tmp_path):
    rows = [{**row, "split": "test" if n % 48 < 4 else "train"} for n, row in enumerate(balanced())]
    return write(tmp_path / "pairs.jsonl", rows)


@pytest.mark.parametrize("architecture", ["parallel-lstm", "sequential-lstm", "attentive"])
def test_a_model_from_scratch_learns_monotonicity(architecture, dataset, tmp_path):
    run(
        "train",
        dataset,
        "--model",
        architecture,
        "-o",
        tmp_path / "model",
        "--epochs",
        20,
        "--learning-rate",
        0.005,
    )
    report = evaluate(tmp_path / "model", dataset)
    assert json.loads((tmp_path / "model/training.json").read_text())["pairs"] == 440
    assert report["pairs"] == 40 and report["accuracy"] > 0.9
    assert {name: score["pairs"] for name, score in report["depth"].items()} == {"0": 20, "1": 20}
    assert set(report["edit"]) == {"hypernym", "hyponym"}


def test_masking_leaves_only_the_premises_length(tiny_bert):
    pairs = [LabelledPair(text, "Bo will see", "neutral", {}) for text in ("a dog", "a fish", "a dog")]
    for name in (str(tiny_bert(*THREE)), "attentive"):
        model = models.load(name, 96, to_train_on=pairs)
        plain, masked = model.encode(pairs), model.encode(pairs, mask_premise=True)
        assert masked[0] == masked[1] != plain[0] != plain[1]


def test_a_bare_encoder_is_fine_tuned_on_a_mix(tiny_bert, dataset, tmp_path):
    base, out, other = tiny_bert(), tmp_path / "model", write(tmp_path / "other.jsonl", leaky(30))
    with pytest.raises(MonogenError, match="train it first"):
        evaluate(base, dataset)
    run("train", f"{dataset}:50", other, "--model", base, "-o", out, "--freeze-embeddings")
    record = json.loads((out / "training.json").read_text())
    assert (record["pairs"], record["labels"]) == (80, ["entailment", "neutral", "contradiction"])
    before, after = weights(base), weights(out)
    changed = {name.split(".")[0] for name in before if not torch.equal(before[name], after[f"bert.{name}"])}
    assert changed == {"encoder", "pooler"}
    assert evaluate(out, other, "--plot", tmp_path / "plot.png")["labels"] == 3
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_two_and_three_labels_mix(tiny_bert, tmp_path):
    def labelled(*labels):
        return write(
            tmp_path / "pairs.jsonl", [{**r, "label": x} for r, x in zip(leaky(), labels, strict=False)]
        )

    contradicts = tiny_bert(*THREE, always="CONTRADICTION")
    assert evaluate(contradicts, labelled("entailment", "neutral", "neutral", "neutral"))["accuracy"] == 0.75
    three = labelled("entailment", "neutral", "neutral", "contradiction")
    assert evaluate(contradicts, three)["accuracy"] == 0.25
    assert (
        evaluate(tiny_bert("entailment", "not_entailment", always="not_entailment"), three)["accuracy"]
        == 0.75
    )
    unnamed = tiny_bert("LABEL_0", "LABEL_1", always="LABEL_1")
    assert evaluate(unnamed, three, "--model-labels", "neutral,entailment")["accuracy"] == 0.25


def test_non_entailment_is_met_by_a_contradiction(tiny_bert, tmp_path):
    base, losses = tiny_bert(*THREE, always="CONTRADICTION"), []
    for label in ("not_entailment", "neutral"):
        path = write(tmp_path / "pairs.jsonl", [{**row, "label": label} for row in leaky(4)])
        run("train", path, "--model", base, "-o", tmp_path / label)
        losses.append(json.loads((tmp_path / label / "training.json").read_text())["loss"])
    assert losses[0] < 0.01 and losses[1] > 5


def test_a_model_that_reads_only_the_hypothesis_shows_in_both_diagnostics(tmp_path):
    train, rows = write(tmp_path / "a.jsonl", leaky()), leaky(40, seed=1)
    for row in rows[:10]:
        row["label"] = "neutral" if row["label"] != "neutral" else "entailment"
    run("train", train, "--model", "parallel-lstm", "-o", tmp_path / "model", "--epochs", 4)
    report = evaluate(tmp_path / "model", write(tmp_path / "b.jsonl", rows), "--bias-from", train)
    assert [(score["pairs"], score["accuracy"]) for score in report["subset"].values()] == [(30, 1), (10, 0)]
    assert report["premise_masked"]["accuracy"] == report["accuracy"] == 0.75


@pytest.mark.parametrize("pretrained", [False, True])
def test_an_interrupted_run_resumes_to_the_same_weights(
    pretrained, tiny_bert, dataset, tmp_path, monkeypatch
):
    model = tiny_bert() if pretrained else "attentive"
    command = ("train", f"{dataset}:96", "--model", model, "--epochs", 2, "--save-every", 4, "-o")
    run(*command, tmp_path / "whole")
    save = checkpoint.save

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(checkpoint, "save", save_and_stop)
        assert run(*command, tmp_path / "parts").exit_code != 0
    with pytest.raises(MonogenError, match="other data or settings"):
        run(*command, tmp_path / "parts", "--seed", 1)
    assert "Resuming at step 4 of 6" in run(*command, tmp_path / "parts").stderr
    torch.testing.assert_close(weights(tmp_path / "parts"), weights(tmp_path / "whole"), rtol=0, atol=0)
    assert not (tmp_path / "parts/checkpoint.safetensors").exists()


def test_a_folder_keeps_its_model_and_its_other_files(dataset, tmp_path):
    command = ("train", f"{dataset}:8", "--model", "parallel-lstm", "-o", tmp_path)
    run(*command)
    with pytest.raises(MonogenError, match="--overwrite"):
        run(*command, "--seed", 1)
    run(*command, "--seed", 1, "--overwrite")
    assert json.loads((tmp_path / "training.json").read_text())["settings"]["seed"] == 1
    assert dataset.exists()


def test_mistakes_are_named(dataset, tmp_path):
    numbered = write(tmp_path / "numbered.jsonl", [{**row, "label": 0} for row in leaky(3)])
    for pairs, message in ((numbered, "--labels"), (f"{dataset}:9999", "has 440 pairs")):
        with pytest.raises(MonogenError, match=message):
            run("train", pairs, "--model", "attentive", "-o", tmp_path / "model")
    with pytest.raises(MonogenError, match="cannot load the model"):
        evaluate(tmp_path, dataset)


def test_a_model_with_no_tokenizer_files_is_refused(tiny_bert, dataset, tmp_path):
    folder = tiny_bert(*THREE)
    for file in [*folder.glob("tokenizer*"), *folder.glob("vocab*")]:
        file.unlink()
    for command in (("evaluate", dataset), ("train", dataset, "-o", tmp_path / "model")):
        with pytest.raises(MonogenError, match="no tokenizer files"):
            run(*command, "--model", folder)


@pytest.mark.parametrize(
    ("lost", "message"), [("classifier", "no trained head"), ("bert.encoder", "lacks 16")]
)
def test_weights_that_would_be_random_are_refused(lost, message, tiny_bert, dataset):
    folder = tiny_bert(*THREE)
    kept = {name: tensor.clone() for name, tensor in weights(folder).items() if not name.startswith(lost)}
    save_file(kept, folder / "model.safetensors", {"format": "pt"})
    with pytest.raises(MonogenError, match=message):
        evaluate(folder, dataset)


def test_naming_the_labels_does_not_make_a_bare_encoder_a_model(tiny_bert, dataset):
    with pytest.raises(MonogenError, match="no trained head"):
        evaluate(tiny_bert(), dataset, "--model-labels", "entailment,neutral")


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_a_pair_is_cut_to_the_positions_that_the_model_has(kind, tiny_bert, tmp_path):
    folder = tiny_bert(*THREE, max_position_embeddings=16)
    written = AutoConfig.from_pretrained(folder).to_diff_dict()
    config = AutoConfig.for_model(kind, **{key: written[key] for key in written if key != "model_type"})
    whole = AutoModelForSequenceClassification.from_config(config).eval()
    whole.save_pretrained(folder)
    long = write(tmp_path / "long.jsonl", [{**row, "premise": "a dog " * 50} for row in leaky(5)])
    assert evaluate(folder, long, "--length", 512)["pairs"] == 5
    model = models.load(str(folder), 512)
    (encoded,) = model.encode([LabelledPair("a dog " * 50, "a fish", None, {})])
    assert len(encoded["input_ids"]) == {"bert": 16, "roberta": 15}[kind]
    unchanged = whole(**model.tokenizer.pad([encoded], return_tensors="pt")).logits
    torch.testing.assert_close(model.logits([encoded]), unchanged)


def test_the_attentive_reader_trains_and_is_scored_on_cloze_items(tmp_path):
    ladders = [("poodle", "dog", "animal"), ("tulip", "flower", "plant"), ("sofa", "seat", "thing")]
    rows = [
        {
            "premise": f"{name} {will} {verb} a {middle}.",
            "hypothesis": f"{name} {will} {verb} a {new}.",
            "label": "entailment" if (new == wide) == (will == "will") else "neutral",
            "split": "test" if (name, verb) in zip(NAMES[:4], ("see", "buy") * 2, strict=True) else "train",
        }
        for name, verb, will, (narrow, middle, wide) in product(
            NAMES, ("see", "buy"), ("will", "will not"), ladders
        )
        for new in (narrow, wide)
    ]
    run("export", write(tmp_path / "pairs.jsonl", rows), "--to", "cloze", "-o", items := tmp_path / "items")
    run("train", items, "--model", "attentive", "-o", tmp_path / "model", "--epochs", 15)
    report = evaluate(tmp_path / "model", items)
    assert (report["pairs"], report["chance"], report["accuracy"]) == (24, 0.5, 1)


@pytest.mark.parametrize("seed", range(2))
def test_sequential_lstm_carries_the_premise_past_a_long_hypothesis(seed, tmp_path):
    pairs, model = tmp_path / "pairs.jsonl", tmp_path / "model"
    rows = [{**row, "hypothesis": "Ada will see it " + "and so on " * 7} for row in leaky(96)]
    write(pairs, [{**row, "premise": f"It is {row['label']}."} for row in rows])
    run("train", pairs, "--model", "sequential-lstm", "-o", model, "--epochs", 8, "--seed", seed)
    assert evaluate(model, pairs, "--no-diagnostics")["accuracy"] == 1


def test_a_model_from_scratch_sees_through_the_names_that_were_drawn():
    pairs = [
        LabelledPair(f"Every {a} is a {b}. No {b}s ran.", f"No {c}s ran.", "neutral", {})
        for a, b, c in (("wug", "fep", "wug"), ("ent9", "blick", "ent9"), ("wug", "fep", "fep"))
    ]
    first, second, third = models.load("attentive", 96, to_train_on=pairs).encode(pairs)
    assert first == second != third


@pytest.mark.parametrize(("others", "is_warned"), [(9, True), (10, False)])
def test_train_warns_when_generated_pairs_outnumber_the_others(others, is_warned, tiny_bert, tmp_path):
    ours = write(tmp_path / "ours.jsonl", [row | {"source": {"text": row["premise"]}} for row in leaky(10)])
    arguments = ["train", ours, write(tmp_path / "other.jsonl", leaky(others)), "--model", tiny_bert()]
    result = CliRunner().invoke(app, [*map(str, arguments), "-o", str(tmp_path / "model")])
    assert result.exit_code == 0
    assert (f"10 of the {10 + others} pairs are generated" in result.stderr) == is_warned
