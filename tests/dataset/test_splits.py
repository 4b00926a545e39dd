"""A document never lands in two splits."""

import csv
import json
from collections import defaultdict

import pytest

import monogen
from tests.dataset.conftest import PLENTY
from tests.dataset.samples import NAMES, generate, records

RECIPE = PLENTY | {"splits": {"test": 0.33, "validation": 0.33}}
# Each name has six sentences, so that some documents straddle two pools.
DOINGS = [
    "bought a red car",
    "sold a black dog",
    "found an old hat",
    "saw a horse",
    "has a cat",
    "ate an apple",
]
TEXTS = {name: [f"{name} {doing}." for doing in DOINGS] for name in NAMES}


def assert_each_name_has_one_split(pairs):
    splits, sources = defaultdict(set), set()
    for pair in pairs:
        splits[pair["source"]["text"].split()[0]].add(pair["split"])
        sources.add(pair["source"]["text"])
    assert len(sources) > 4 * len(NAMES)
    assert {len(each) for each in splits.values()} == {1} and len(set().union(*splits.values())) > 1


def test_a_paragraph(tmp_path):
    (path := tmp_path / "prose.txt").write_text("\n\n".join(map(" ".join, TEXTS.values())))
    assert_each_name_has_one_split(monogen.generate(path, recipe=RECIPE))


def test_a_row():
    rows = [(name, " ".join(texts)) for name, texts in TEXTS.items()]
    assert_each_name_has_one_split(monogen.generate(rows, recipe=RECIPE))


@pytest.fixture(scope="module")
def grouped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("grouped")
    rows = [(texts[place], name, "train") for place in range(len(DOINGS)) for name, texts in TEXTS.items()]
    with (folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("text", "who", "split"), *rows])
    (folder / "recipe.yaml").write_text(json.dumps(RECIPE))
    options = "--group", "who", "--keep", "split", "--recipe", folder / "recipe.yaml"
    generate(folder / "rows.csv", *options, "-o", folder / "out.jsonl")
    return records(folder / "out.jsonl")


def test_a_group_whose_rows_stand_apart(grouped):
    assert_each_name_has_one_split(grouped)


def test_a_kept_column_named_split_keeps_its_values(grouped):
    assert {pair["source"]["columns"]["split"] for pair in grouped} == {"train"}
