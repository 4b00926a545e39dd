import pytest

import monogen
from monogen import MonogenError
from tests.dataset.samples import generate, records

TEXT = "Did Tom sing?\nTom bought a red car.\nTom is probably here.\nTom bought a red car.\n"


def test_each_sentence_that_gave_nothing_says_which_words_met_which_objection(tmp_path):
    (tmp_path / "in.txt").write_text(TEXT)
    (tmp_path / "recipe.yaml").write_text("claims: 0")  # or "probably" is dropped for a neutral claim
    options = "--recipe", tmp_path / "recipe.yaml", "--skipped", tmp_path / "why.jsonl"
    result = generate(tmp_path / "in.txt", "-o", tmp_path / "out", *options)
    question, adverb, repeated = records(tmp_path / "why.jsonl")
    assert (question["id"], question["text"], question["reason"]) == ("1", "Did Tom sing?", "not declarative")
    assert "probably" in [objection["words"] for objection in adverb["objections"]]
    assert repeated["reason"] == "duplicate"
    assert adverb["reason"] in result.stderr


def test_the_call_writes_the_same_file(tmp_path):
    (tmp_path / "in.txt").write_text(TEXT)
    generate(tmp_path / "in.txt", "-o", tmp_path / "out", "--skipped", tmp_path / "command.jsonl")
    assert list(monogen.generate(tmp_path / "in.txt", skipped=tmp_path / "call.jsonl"))
    assert records(tmp_path / "call.jsonl") == records(tmp_path / "command.jsonl")


@pytest.mark.parametrize("name", ["in.txt", "out/train.jsonl"])
def test_it_replaces_neither_the_input_nor_the_dataset(tmp_path, name):
    (tmp_path / "in.txt").write_text(TEXT)
    with pytest.raises(MonogenError):
        generate(tmp_path / "in.txt", "-o", tmp_path / "out", "--skipped", tmp_path / name)
    assert (tmp_path / "in.txt").read_text() == TEXT
