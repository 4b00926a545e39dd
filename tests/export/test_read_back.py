"""A file has the format that its name says, and monogen reads back what it wrote."""

import json

import pandas
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from monogen.pairs import LABELS, read_pairs
from monogen.system.errors import MonogenError
from tests.audit.samples import run, write

ROWS = [
    {"id": "007", "premise": "No dog barked.", "hypothesis": "No poodle barked.", "label": "entailment"},
    {"id": "2024-03-01", "premise": "-3 is cold.", "hypothesis": '=1+1 is "two",\né.', "label": "neutral"},
    {"id": "'=1", "premise": "Tom ran.", "hypothesis": "Tom ran.", "label": "entailment", "@late": "x"},
]
PIECES = [*"'=+-@\",;|\t\n\\/ ", "0", "07", "1e5", "é", "a dog", "premise"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=6).map("".join).map(str.strip).filter(bool)


def printed(*arguments):
    return [json.loads(line) for line in run(*arguments).stdout.splitlines()]


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("out.csv", pandas.read_csv),
        ("OUT.CSV.gz", pandas.read_csv),
        ("out.tsv", pandas.read_table),
        ("out.parquet", pandas.read_parquet),
        *((name, lambda path: pandas.read_json(path, lines=True)) for name in ("a.jsonl", "a.json", "a.txt")),
    ],
)
def test_label_writes_the_format_that_is_named(name, read, tmp_path):
    label = ("label", write(tmp_path / "pairs.jsonl", ROWS), "--workers", 1)
    run(*label, "-o", tmp_path / name)
    assert list(read(tmp_path / name)["prediction"]) == ["entailment", "unknown", "entailment"]
    back = [pair.fields for pair in read_pairs(tmp_path / name)]
    assert [{key: value for key, value in row.items() if value not in ("", None)} for row in back] == printed(
        *label
    )


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, None], [1, None]),
        ([7, "seven"], ["7", "seven"]),
        ([1.5, True], ["1.5", "true"]),
        ([True, 1], ["true", "1"]),
        ([2**70, 1], [str(2**70), "1"]),
        ([{}, {}], ["{}", "{}"]),
        ([[1], "a"], ["[1]", "a"]),
    ],
)
def test_parquet_keeps_a_column_of_mixed_types_as_text(values, expected, tmp_path):
    pairs = write(tmp_path / "pairs.jsonl", [ROWS[0] | {"own": value} for value in values])
    run("label", pairs, "--workers", 1, "-o", tmp_path / "out.parquet")
    assert [pair.fields["own"] for pair in read_pairs(tmp_path / "out.parquet")] == expected


@pytest.mark.parametrize(
    "command",
    [
        "label pairs.jsonl -o out.xlsx",
        "label pairs.jsonl -o out.parquet.gz",
        "polarize text.txt -o out.csv",
        "learn text.txt -o out.csv",
        "generate text.txt -o - --skipped out.csv",
        "review pairs.jsonl --export out.xlsx",
        "review pairs.jsonl --export sheet.csv -o out.csv",
    ],
)
def test_a_format_that_a_command_cannot_write_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "pairs.jsonl", ROWS)
    (tmp_path / "text.txt").write_text("No dog barked.")
    with pytest.raises(MonogenError, match=command.split()[-1]):
        run(*command.split())
    assert {path.name for path in tmp_path.iterdir()} == {"pairs.jsonl", "text.txt"}


@pytest.mark.parametrize("name", ["out.csv", "out.tsv"])
@given(rows=st.lists(st.tuples(TEXT, TEXT, st.sampled_from(LABELS)), min_size=1, max_size=4))
@example(rows=[("-3 is cold.", "'=1", "neutral"), ("'Tis a dog.", "007", "contradiction")])
def test_an_snli_table_reads_back_as_written(name, rows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("snli")
    pairs = write(
        folder / "pairs.jsonl",
        [dict(zip(("premise", "hypothesis", "label"), row, strict=True)) for row in rows],
    )
    run("export", pairs, "--to", "snli", "-o", folder / name)
    assert printed("export", folder / name, "--labels", ",".join(LABELS), "--to", "snli", "-o", "-") == [
        {"premise": premise, "hypothesis": hypothesis, "label": LABELS.index(label)}
        for premise, hypothesis, label in rows
    ]
