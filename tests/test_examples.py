"""Runs each section of docs/examples.md as it is written, with the real libraries and models.

Only the recipes are changed, to add nothing from WordNet: thousands of pairs would take minutes to train on.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import datasets
import pytest

from monogen.pairs import LABELS, read_pairs
from tests.audit.samples import leaky, run

PAGE = (Path(__file__).parents[1] / "docs/examples.md").read_text(encoding="utf-8")
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])
NEWS = """Some students bought an old car. Nobody owns a small dog. Every teacher ate a red apple.
The police arrested a young doctor. No patient had a melanoma. A few workers sold a big house.
"""


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Runs a section in a folder that holds the user's files, and gives what its commands printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    Path("news.txt").write_text(NEWS)

    for name in ("training", "challenge"):
        Path(f"{name}.yaml").write_text(f"extends: {name}\nfill: 0\n")

    def follow(title):
        printed = ""
        for language, code in re.findall(r"```(\w+)\n(.*?)```", SECTIONS[title], re.DOTALL):
            if language == "python":
                exec(code, {})
            elif language == "sh":
                short = re.sub(r"(--recipe (training|challenge))", r"\1.yaml", code)
                done = subprocess.run(["sh", "-ec", short], capture_output=True, encoding="utf-8")
                assert done.returncode == 0, done.stderr
                printed += done.stdout
        return printed

    return follow


def test_an_mnli_run(follow):
    pytest.importorskip("accelerate")
    mnli = datasets.Dataset.from_list([{**row, "genre": "fiction"} for row in leaky(8)])
    mnli.cast_column("label", datasets.ClassLabel(names=list(LABELS))).to_parquet("mnli.parquet")
    mnli.to_csv("benchmark.tsv", sep="\t")
    assert re.search(
        r"benchmark.tsv \(3 labels.*all +8 ", follow("Add your own text to an MNLI training run"), re.S
    )


def test_an_embedding_model(follow):
    library = pytest.importorskip("sentence_transformers")
    follow("Tune an embedding model")
    triplets = datasets.load_dataset("triplets", split="train")

    def margin(name):
        model = library.SentenceTransformer(name)
        anchor, positive, negative = (
            model.encode(list(triplets[column])) for column in triplets.column_names
        )
        return (anchor * (positive - negative)).sum()

    assert margin("embedder") > margin("sentence-transformers/all-MiniLM-L6-v2")


def test_a_language_model(follow):
    pytest.importorskip("lm_eval")
    logs = pytest.importorskip("inspect_ai.log")
    Path("news.txt").write_text(NEWS.partition(". ")[0] + ".")
    follow("Test a language model")
    printed = run("evaluate", "challenge.jsonl", "--predictions", "logs", "--json").stdout
    ours = {each["predictions"]: each["files"]["challenge.jsonl"] for each in json.loads(printed)["systems"]}
    harness = json.loads(next(Path("logs").glob("*/results*.json")).read_text())["results"]["monogen"]
    inspect = logs.read_eval_log(str(next(Path("logs").glob("*.eval")))).results.scores[0].metrics
    assert {name: report["accuracy"] for name, report in ours.items()} == pytest.approx(
        {
            "HuggingFaceTB/SmolLM2-135M-Instruct (monogen)": harness["acc,none"],
            "hf/HuggingFaceTB/SmolLM2-135M-Instruct": inspect["accuracy"].value,
        }
    )
    pairs = len(list(read_pairs("challenge.jsonl")))
    assert all(report["pairs"] == pairs and report["accuracy"] > 0 for report in ours.values())
    assert "2 systems on challenge.jsonl" in Path("report.html").read_text()


def test_a_taxonomy(follow):
    chats = (json.loads(line)["messages"] for line in follow("Bring a taxonomy").splitlines())
    labels = {tuple(asked["content"].splitlines()[:2]): answer["content"] for asked, answer in chats}
    general, specific = "No patient had a melanoma.", "No patient had an acral melanoma."
    assert labels[f"Premise: {general}", f"Hypothesis: {specific}"].startswith("Entailment.")
    assert labels[f"Premise: {specific}", f"Hypothesis: {general}"].startswith("Neutral.")
