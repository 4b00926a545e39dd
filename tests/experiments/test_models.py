import json

import pytest
import torch
from safetensors.torch import load_file

from monogen.errors import MonogenError
from monogen.experiments import checkpoint, models
from monogen.pairs import LabelledPair
from tests.audit.samples import balanced, leaky, run, write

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
