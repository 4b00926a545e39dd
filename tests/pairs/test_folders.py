"""Folders of pairs as they are published, and the encodings and formats of their files."""

import json

import pandas
import pytest

import monogen
from monogen.pairs import read_pairs
from monogen.system.errors import MonogenError
from tests.audit.samples import run
from tests.dataset.samples import generate

SECRET = ("No dog barked.", "No poodle barked.")


def save(path, *pairs):
    path.parent.mkdir(parents=True, exist_ok=True)
    table = pandas.DataFrame(pairs, columns=["sentence1", "sentence2"]).assign(gold_label="entailment")
    if path.suffix == ".parquet":
        table.to_parquet(path)
    elif path.suffix == ".jsonl":
        table.to_json(path, orient="records", lines=True)
    else:
        table.to_csv(path, sep="\t", index=False)


def labelled(*arguments):
    return [json.loads(line) for line in run("label", *arguments, "--workers", 1).stdout.splitlines()]


@pytest.mark.parametrize(
    ("name", "split"),
    [
        ("dev_matched.tsv", "validation"),
        ("multinli_1.0_dev_mismatched.jsonl", "validation"),
        ("SICK_test_annotated.txt", "test"),
        ("heldOutTest.TSV", "test"),
        ("data/validation-00000-of-00001.parquet", "validation"),
        ("test/0000.parquet", "test"),
        ("R2/dev.jsonl", "validation"),
        ("train.txt", "train"),
        ("diagnostic.tsv", None),
        ("latest/contest.txt", None),
    ],
)
def test_no_file_of_a_folder_is_left_out_in_silence(tmp_path, caplog, name, split):
    save(tmp_path / "train.tsv", ("A cat ran.", "An animal ran."))
    save(tmp_path / name, SECRET)
    text = "No dog barked.\nAnn bought a black hat.\n"
    written = generate("-", "-o", "-", "--exclude", tmp_path, stdin=text).stdout
    assert "hat" in written and "barked" not in written
    assert not caplog.messages

    assert [pair.split for pair in read_pairs(tmp_path)] == ["train", *filter(None, [split])]
    assert len(labelled(tmp_path)) == 1 + bool(split)
    assert (f"{tmp_path / name} is left out" in caplog.text) == (split is None)


def test_snlis_folder_is_read_once_with_its_splits(tmp_path, caplog):
    for split in ("dev", "test", "train"):
        for suffix in ("jsonl", "txt"):
            pairs = [(f'A "{split}" ran.', f"Dog {number} ran.") for number in (1, 2, 2)]
            save(tmp_path / f"snli_1.0_{split}.{suffix}", *pairs)
    for name in ("README.txt", "Icon\r", ".DS_Store", "._snli_1.0_dev.txt"):
        (tmp_path / name).write_text("About SNLI,\nby its makers.")
    assert [pair.split for pair in read_pairs(tmp_path)] == ["train"] * 3 + ["validation"] * 3 + ["test"] * 3
    assert len(labelled(tmp_path)) == 9
    assert not caplog.messages


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("claims.csv", b"claim,evidence\na,b\n", "no premise column"),
        ("dev.xlsx", b"PK\3\4", "save it as CSV"),
    ],
)
def test_exclusion_stops_at_data_that_it_cannot_read(tmp_path, caplog, name, content, message):
    save(tmp_path / "train.tsv", SECRET)
    (tmp_path / "dataset_info.json").write_text('{"description": "Pairs"}')
    assert not list(monogen.generate(SECRET[0], exclude=tmp_path))
    assert "dataset_info.json" in caplog.text
    (tmp_path / name).write_bytes(content)
    with pytest.raises(MonogenError, match=f"{name}.*{message}"):
        generate("-", "-o", "-", "--exclude", tmp_path, stdin=SECRET[0])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig", "mac_roman"])
def test_a_pair_file_in_another_encoding(tmp_path, encoding):
    premise = "René didn’t buy a dog."
    path = tmp_path / "pairs.csv"
    path.write_text(f"premise;hypothesis\r\n{premise};René didn’t buy a poodle.\r\n", encoding=encoding)
    (row,) = labelled(path, *["--encoding", encoding] * (encoding == "mac_roman"))
    assert (row["premise"], row["prediction"]) == (premise, "entailment")


def test_rows_in_memory_are_read_as_a_file_is():
    pairs = list(monogen.generate(SECRET[0]))
    expected = [(pair.premise, pair.label, SECRET[0]) for pair in pairs]
    for given in (pairs, [pair.to_dict() for pair in pairs], pandas.DataFrame(pairs), read_pairs(pairs)):
        assert [(pair.premise, pair.label, pair.source) for pair in read_pairs(given)] == expected
    with pytest.raises(MonogenError, match="row 1: a tuple; give dicts"):
        list(read_pairs([SECRET]))


@pytest.mark.parametrize(
    "premise",
    [
        "Ann didn&#39;t buy a hat.",
        "Ann didnâ€™t buy a hat.",
        "3. Ann didn't buy a hat.",
        "it rained. ann didn't buy a hat.",
    ],
)
def test_exclusion_sees_a_sentence_as_the_input_does(tmp_path, premise):
    save(tmp_path / "dev.tsv", (premise, "It is so."))
    assert list(monogen.generate(premise))
    assert not list(monogen.generate([premise, "Ann didn't buy a hat."], exclude=tmp_path))
