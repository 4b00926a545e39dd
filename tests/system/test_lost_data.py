"""No command writes over what it reads, over a user's own files, or over earlier work."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.system.errors import MonogenError
from tests.dataset.samples import contents, generate, records

MONOGEN = [sys.executable, "-m", "monogen"]
TABLE = (
    "premise\thypothesis\tlabel\nNo dog ran.\tNo poodle ran.\tentailment\nA cat ran.\tA tabby ran.\tneutral\n"
)
# As the first release wrote them.
OLD_RECORD = (
    '{"id":"bd80e0ca3fa74280","premise":"No dog barked at the cat.",'
    '"hypothesis":"No poodle barked at the cat.","label":"entailment","phenomenon":"downward",'
    '"polarity":"down","operators":["no"],"depth":1,"split":"train",'
    '"edit":{"kind":"hyponym","from":"dog","to":"poodle","start":3,"end":6},'
    '"source":{"id":"1","text":"No dog barked at the cat."}}\n'
)
OLD_HEADER = (
    "language: [en]\ntask_categories: [text-classification]\ntask_ids: [natural-language-inference]\n"
    "annotations_creators: [machine-generated]\ntags: [monotonicity, natural-logic]\nconfigs:\n"
)
OLD_CARD = (
    f"---\n{OLD_HEADER}---\n<!-- Written by monogen generate, which replaces this file on every run. -->\n"
)


def put(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def run(line, stdin=None):
    return CliRunner().invoke(app, line.split(), input=stdin, catch_exceptions=False)


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sentence = "No dog barked.\n"
    put({"one.txt": sentence, "corp/a.txt": sentence, "far.txt": sentence, "question.txt": "Who is it?\n"})
    put({"p.tsv": TABLE, "c/train.jsonl": OLD_RECORD, "c/test.jsonl": OLD_RECORD, "c/README.md": OLD_CARD})
    put({"in.jsonl": '{"text": "No dog barked."}\n', "o.yaml": "operators: {odd: {words: [odd], noun: up}}"})
    put({"r.yaml": "size: 4", "pairs.jsonl": OLD_RECORD})
    Path("soft.tsv").symlink_to("p.tsv")
    Path("corp/near.txt").symlink_to("../far.txt")
    Path("corp/loop").symlink_to(".")
    Path("alias").symlink_to("corp")
    os.link("p.tsv", "hard.tsv")
    os.link("corp/a.txt", "twin.txt")


@pytest.mark.parametrize(
    "line",
    [
        "label p.tsv -o p.tsv",
        "export pairs.jsonl --to chat -o pairs.jsonl",
        "export c --to snli -o c/train.jsonl",
        "evaluate pairs.jsonl --predictions p.tsv --html soft.tsv",
        "label p.tsv -o corp/../p.tsv",
        "label p.tsv -o soft.tsv",
        "label soft.tsv -o p.tsv",
        "label p.tsv -o hard.tsv",
        "label c -o c/train.jsonl",
        "label p.tsv --operators o.yaml -o o.yaml",
        "polarize one.txt -o one.txt",
        "polarize corp -o corp/a.txt",
        "polarize corp -o alias/a.txt",
        "polarize corp -o far.txt",
        "polarize corp -o twin.txt",
        "polarize one.txt --operators o.yaml -o o.yaml",
        "generate in.jsonl -o in.jsonl",
        "generate . -o in.jsonl",
        "generate one.txt --exclude c -o c",
        "generate one.txt --exclude c -o c --overwrite",
        "generate one.txt --exclude c/test.jsonl -o c",
        "generate one.txt --exclude pairs.jsonl -o pairs.jsonl",
        "generate c/README.md -o c",
        "generate one.txt --recipe r.yaml -o r.yaml",
        "review p.tsv --export z.csv -o z.csv",
        "review p.tsv --export soft.tsv",
        "review p.tsv --import one.txt -o one.txt",
        "audit p.tsv --html hard.tsv",
        "audit c --html c/test.jsonl",
    ],
)
def test_an_output_never_replaces_an_input(line):
    before = everything()
    with pytest.raises(MonogenError, match=r"also an input|written to one file"):
        run(line)
    assert everything() == before


@pytest.mark.parametrize(
    "line",
    [
        "generate - -o in.jsonl < in.jsonl",
        "label /dev/stdin -o p.tsv < hard.tsv",
        "label p.tsv >> soft.tsv",
        "polarize corp -o /dev/stdout >> twin.txt",
        "generate - -o - < in.jsonl >> in.jsonl",
    ],
)
def test_nor_does_a_redirection(line):
    before = everything()
    result = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *MONOGEN], capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "also an input" in result.stderr
    assert everything() == before


@pytest.mark.parametrize(
    "line",
    ["polarize corp -o corp/marks.svg", "label c -o c/labelled.jsonl", "review c -o c/a.review.json"],
)
def test_a_file_beside_the_inputs_can_be_written_twice(line):
    for _ in range(2):
        assert run(line, "q\n").exit_code == 0
    assert Path(line.split()[-1]).stat().st_size


@pytest.mark.parametrize(
    "own",
    [
        {"train.jsonl": '{"premise": "Mine.", "hypothesis": "Mine too."}\n'},
        {"test.jsonl": "not even JSON"},
        {"README.md": "My notes", "DATASET_CARD.md": "My card"},
        {"README.md": "My notes", ".huggingface.yaml": "license: mit\n"},
        {
            "README.md": OLD_CARD,
            "train.jsonl": OLD_RECORD + '{"premise": "Added.", "hypothesis": "By me."}\n',
        },
        {"README.md": OLD_CARD, "test.jsonl": OLD_RECORD.replace('"depth"', '"checked":true,"depth"')},
    ],
)
def test_a_folders_own_files_are_replaced_only_on_request(own):
    put({f"mine/{name}": text for name, text in own.items()})
    before, name = everything(), list(own)[-1]
    with pytest.raises(MonogenError, match=f"holds {name}, which monogen did not write.*--overwrite"):
        generate("one.txt", "-o", "mine")
    assert everything() == before
    generate("one.txt", "-o", "mine", "--overwrite")
    assert Path("mine", name).read_text() != own[name]
    generate("one.txt", "-o", "mine")


def test_a_file_that_comes_during_the_run_is_kept_and_so_is_the_work(monkeypatch):
    monkeypatch.setattr("monogen.dataset.progress.Progress.update", lambda _: put({"new/test.jsonl": "mine"}))
    with pytest.raises(MonogenError, match="did not write"):
        generate("one.txt", "-o", "new")
    assert contents(Path("new")) == {"test.jsonl": b"mine"}
    assert "no stopped run" not in generate("one.txt", "-o", "new", "--resume", "--overwrite").stderr


@pytest.mark.parametrize(
    "documents",
    [
        {"README.md": OLD_CARD},
        {"README.md": "Mine", "DATASET_CARD.md": OLD_CARD, ".huggingface.yaml": OLD_HEADER},
    ],
)
def test_a_dataset_of_the_first_release_is_replaced(documents):
    put(
        {
            f"old/{name}": text
            for name, text in {"train.jsonl": OLD_RECORD, "test.jsonl": "", **documents}.items()
        }
    )
    generate("one.txt", "-o", "old")
    assert {pair["source"]["text"] for path in Path("old").glob("*.jsonl") for pair in records(path)} == {
        "No dog barked."
    }


@pytest.mark.parametrize("out", ["c", "pairs.jsonl", "c --overwrite"])
def test_an_input_without_pairs_keeps_the_earlier_dataset(out):
    before = everything()
    with pytest.raises(MonogenError, match=r"no sentence gave a pair, so \S+ is left as it was"):
        generate("question.txt", "-o", *out.split())
    assert everything() == before


def test_with_nothing_to_lose_it_makes_an_empty_dataset():
    assert "no sentence gave a pair" in generate("question.txt", "-o", "new").stderr
    assert records(Path("new/train.jsonl")) == []


def test_a_second_review_of_one_file_is_refused_until_the_first_stops():
    Path("link.json").symlink_to("p.review.json")
    streams = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen([*MONOGEN, "review", "p.tsv"], text=True, **streams) as first:
        assert "Answer with" in first.stderr.readline()
        for options in ("", "-o link.json", "--export sheet.csv"):
            with pytest.raises(MonogenError, match="another review has"):
                run(f"review p.tsv {options}", "n\n\n")
        assert run("review p.tsv --report").exit_code == 0
        first.communicate("e\n\nq\n")
    run("review p.tsv", "n\n\n")
    items = json.loads(Path("p.review.json").read_text())["items"]
    assert [item["answer"] for item in items] == ["entailment", "neutral"]
    assert not list(Path().glob(".*.lock"))


def test_label_keeps_a_users_own_prediction():
    row = {"premise": "No dog ran.", "hypothesis": "No poodle ran.", "prediction": "mine", "proof": "QED"}
    put({"scored.jsonl": json.dumps(row)})
    assert '"prediction" is kept as "original_prediction"' in run("label scored.jsonl -o once.jsonl").stderr
    (once,) = records(Path("once.jsonl"))
    assert (once["prediction"], once["original_prediction"], once["original_proof"]) == (
        "entailment",
        "mine",
        "QED",
    )
    assert "mine" in json.loads(run("label once.jsonl").stdout).values()
