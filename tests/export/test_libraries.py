"""Each export, opened by the library that it is for."""

import json

import datasets
import pandas
import pytest

from tests.audit.samples import run, write
from tests.export.samples import PAIRS, exported

SNLI = datasets.Features(
    premise=datasets.Value("string"),
    hypothesis=datasets.Value("string"),
    label=datasets.ClassLabel(names=["entailment", "neutral", "contradiction"]),
)


@pytest.fixture
def export(tmp_path):
    def export(to, name):
        run("export", write(tmp_path / "pairs.jsonl", PAIRS), "--to", to, "-o", tmp_path / name)
        return str(tmp_path / name)

    return export


def test_datasets_joins_it_to_snli(export, tmp_path):
    snli = datasets.Dataset.from_dict({"premise": ["A."], "hypothesis": ["B."], "label": [2]}, SNLI)
    ours = datasets.load_dataset(export("snli", "folder"), cache_dir=tmp_path / "cache")
    assert {name: (split.features, len(split)) for name, split in ours.items()} == {
        "train": (SNLI, 2),
        "test": (SNLI, 3),
    }
    assert list(datasets.concatenate_datasets([snli, ours["train"]])["label"]) == [2, 0, 1]
    whole = datasets.Dataset.from_parquet(export("snli", "all.parquet"), cache_dir=tmp_path / "cache")
    assert datasets.concatenate_datasets([snli, whole]).features["label"] == SNLI["label"]


@pytest.mark.parametrize("to", ["snli", "triplets", "chat", "cloze"])
def test_pandas_reads_the_same_rows_from_each_format(to, export, tmp_path):
    nested = {"messages": json.loads, "choices": json.loads}
    for frame in (
        pandas.read_parquet(export(to, "out.parquet")),
        pandas.read_json(export(to, "out.jsonl"), lines=True),
        pandas.read_csv(export(to, "out.csv"), converters=nested),
        pandas.read_csv(export(to, "out.tsv"), sep="\t", converters=nested),
    ):
        assert json.loads(frame.to_json(orient="records")) == exported(tmp_path, to)


def test_a_tokenizer_applies_its_chat_template(export, tmp_path):
    transformers = pytest.importorskip("transformers")
    tokenizer = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    chats = datasets.load_dataset(export("chat", "folder"), split="train", cache_dir=tmp_path / "cache")
    text = tokenizer.apply_chat_template(chats[0]["messages"], tokenize=False)
    assert "<|im_start|>user\nPremise: No dog barked." in text
    assert "<|im_start|>assistant\nEntailment. Replacing" in text
