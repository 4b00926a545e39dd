import gzip
import json
from types import SimpleNamespace

import pytest

import monogen
from monogen.pairs import SPLITS, read_pairs
from monogen.system.errors import MonogenError
from tests.dataset.conftest import PLENTY
from tests.dataset.samples import contents, document, generate, records

SPREAD = "size: 300\nsplits: {validation: 0, test: 0.3}"


@pytest.fixture(scope="module")
def folder(small_input, tmp_path_factory):
    place = tmp_path_factory.mktemp("dataset")
    (place / "recipe.yaml").write_text(SPREAD)
    generate(small_input, "-o", place / "out", "--recipe", place / "recipe.yaml", "--licence", "CC0 | <b>")
    return place / "out"


def test_the_command_and_the_call_give_the_same_pairs(small_input, sentences):
    pairs = list(monogen.generate(sentences))
    assert pairs
    result = generate(small_input, "-o", "-")
    assert [json.loads(line) for line in result.stdout.splitlines()] == [pair.to_dict() for pair in pairs]
    assert f"Sentences: 80 read, {len({pair.source.id for pair in pairs})} used" in result.stderr
    assert f"Pairs: {len(pairs):,} " in result.stderr


def test_plain_text_gives_the_pairs_of_its_strings():
    texts = ["No dog barked.", "Where is the cat?", "Ann bought a black hat."]
    result = generate("-", "-o", "-", stdin="\n".join(texts))
    written = [json.loads(line) for line in result.stdout.splitlines()]
    assert written == [pair.to_dict() for pair in monogen.generate(texts)]
    assert {pair["source"]["id"] for pair in written} == {"1", "3"}
    assert "1  not declarative" in result.stderr


def test_the_papers_example():
    source = "We have consumed all the natural resources."
    pairs = list(monogen.generate([source], recipe=PLENTY))
    labels = {(pair.premise, pair.hypothesis): pair.label for pair in pairs}
    specific = [p for p in pairs if (p.premise, p.polarity, p.label) == (source, "down", "entailment")]
    assert specific
    assert all(labels[pair.hypothesis, source] == "neutral" for pair in specific)


def test_with_no_input_it_uses_wordnets_examples(tmp_path):
    (tmp_path / "recipe.yaml").write_text("size: 20")
    generate("-o", tmp_path / "out.jsonl", "--recipe", tmp_path / "recipe.yaml")
    assert [pair["source"]["id"].split("/")[0] for pair in records(tmp_path / "out.jsonl")] == [
        "wordnet"
    ] * 20


def test_files_hold_what_standard_output_does(tiny_input, tmp_path):
    for name in ("a.jsonl", "b.jsonl.gz", "c.jsonl.gz"):
        generate(tiny_input, "-o", tmp_path / "new" / name)
    plain, packed, again = (content for _, content in sorted(contents(tmp_path / "new").items()))
    assert plain == gzip.decompress(packed) == generate(tiny_input, "-o", "-").stdout_bytes
    assert packed == again


def test_a_folder_gets_the_splits_and_a_card(folder):
    assert contents(folder).keys() == {"README.md", "train.jsonl", "validation.jsonl", "test.jsonl"}
    train, validation, test = (records(folder / f"{split}.jsonl") for split in SPLITS)
    assert ({pair["split"] for pair in train}, validation, {pair["split"] for pair in test}) == (
        {"train"},
        [],
        {"test"},
    )
    card = (folder / "README.md").read_text()
    assert f"| pairs | {len(train)} | 0 | {len(test)} | 300 |" in card
    assert r"| input: small.conll | CC0 \| \<b\> |" in card
    assert "    size: 300\n" in card
    assert str(folder.parent.parent) not in card


def test_the_card_states_the_audits_figures(folder):
    from typer.testing import CliRunner

    from monogen.cli.main import app

    audit = json.loads(CliRunner().invoke(app, ["audit", str(folder), "--quick", "--json"]).stdout)
    for name in ("hypothesis_only", "premise_only", "edit_only"):
        assert f"| {name} | {audit['probes'][name]['accuracy']:.1%} |" in (folder / "README.md").read_text()


def test_datasets_opens_a_folder_with_an_empty_split(folder, load_dataset):
    loaded = load_dataset(folder)
    assert {split: loaded[split].to_list() for split in loaded} == {
        split: records(folder / f"{split}.jsonl") for split in ("train", "test")
    }


def test_a_folders_other_files_are_kept_and_datasets_still_opens_it(tiny_input, tmp_path, load_dataset):
    out, own = tmp_path / "out", {"README.md": b"My notes", "train_old.jsonl": b'{"other": 1}'}
    out.mkdir()
    for name, content in own.items():
        (out / name).write_bytes(content)
    (tmp_path / "recipe.yaml").write_text("twins: []\nmix: {upward: 1}\nsplits: {validation: 0, test: 0}")
    generate(tiny_input, "-o", out, "--recipe", tmp_path / "recipe.yaml")
    assert contents(out).items() >= own.items()
    assert "## Counts" in (out / "DATASET_CARD.md").read_text()
    loaded = load_dataset(out)["train"].to_list()
    assert loaded == records(out / "train.jsonl")
    assert {len(pair["operators"]) for pair in loaded} == {0}


def test_a_second_run_replaces_its_own_card(tiny_input, tmp_path):
    for seed in (1, 2):
        generate(tiny_input, "-o", tmp_path / "out", "--seed", seed)
    assert "- seed: 2" in (tmp_path / "out" / "README.md").read_text()
    assert len(contents(tmp_path / "out")) == 4


def test_a_malformed_document_is_reported_and_stops_only_a_strict_run(tiny_input, tmp_path):
    tiny_input.write_text(tiny_input.read_text().replace("np/n", "np/(", 1))
    result = generate(tiny_input, "-o", tmp_path / "out.jsonl")
    assert f"warning: {tiny_input}:" in result.stderr
    assert "5 read" in result.stderr
    before = contents(tmp_path)
    with pytest.raises(MonogenError, match=r"tiny\.conll:\d+"):
        generate(tiny_input, "-o", tmp_path / "out.jsonl", "--strict")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.conll -o out", "no such file"),
        ("empty.conll -o out", "no readable sentence"),
        ("tiny.conll -o out.csv", "name a .jsonl"),
        ("tiny.conll -o empty.conll", "is a file"),
        ("tiny.conll -o - --resume", "needs a file or folder"),
        ("tiny.conll -o out --recipe hlep", 'did you mean "help"'),
        ("train.jsonl -o train.jsonl", "also an input"),
        (". -o .", "also an input"),
    ],
)
def test_a_refused_run_leaves_no_trace(tiny_input, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.conll").touch()
    (tmp_path / "train.jsonl").write_text('{"text": "A dog barked."}\n')
    before = contents(tmp_path)
    with pytest.raises(MonogenError, match=message):
        generate(*arguments.split())
    assert contents(tmp_path) == before


def test_a_users_operators_change_the_labels(tiny_input, tmp_path):
    table = tmp_path / "operators.yaml"
    table.write_text("operators:\n  odd:\n    words: [every]\n    noun: nonmonotone\n")

    def polarities(*options):
        generate(tiny_input, "-o", tmp_path / "out.jsonl", "--recipe", "help", *options)
        written = records(tmp_path / "out.jsonl")
        return {pair["polarity"] for pair in written if pair["operators"] == ["every"]}

    tiny_input.write_text(document(0, "Ann", "buy", "dog", "universal", "."))
    assert polarities() == {"down"}
    assert polarities("--operators", table) == {"nonmonotone"}


def test_verify_keeps_what_the_checker_confirms(tiny_input):
    verified = [json.loads(line) for line in generate(tiny_input, "-o", "-", "--verify").stdout.splitlines()]
    assert verified == [pair.to_dict() for pair in monogen.generate(monogen.read(tiny_input), verify=True)]
    assert len(verified) > 20
    assert all(
        monogen.label(pair["premise"], pair["hypothesis"]).prediction == pair["label"] for pair in verified
    )


def test_an_unconfirmed_pair_takes_its_swap_with_it(sentences):
    pairs = list(monogen.generate(sentences[:1], recipe=PLENTY))
    doubted = next(pair for pair in pairs if pair.polarity == "down")

    def judge(texts):
        for premise, hypothesis in texts:
            label = next((p.label for p in pairs if (p.premise, p.hypothesis) == (premise, hypothesis)), None)
            yield SimpleNamespace(prediction="unknown" if hypothesis == doubted.hypothesis else label)

    after = list(monogen.generate(sentences[:1], recipe=PLENTY, verify=judge))
    assert after and doubted.hypothesis not in {pair.premise for pair in after}
    assert len(after) <= len(pairs) - 2


def test_the_gold_training_set_gives_every_phenomenon(corpora):
    pairs = monogen.generate(monogen.read(corpora / "pmb/layers-4.0.0/train.conll"), recipe={"size": 15_000})
    phenomena = [pair.phenomenon for pair in pairs]
    assert len(phenomena) == 15_000
    assert set(phenomena) == {"upward", "downward", "nonmonotone", "conjunction", "disjunction", "claim"}


def test_datasets_opens_kept_columns_of_any_type(tmp_path, load_dataset):
    rows = [{"text": "No dog barked.", "a: b": 7}, {"text": "Ann bought a black hat.", "a: b": "seven"}]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    generate(tmp_path / "rows.jsonl", "-o", tmp_path / "out", "--keep", "a: b")
    loaded = load_dataset(tmp_path / "out").values()
    assert {row["source"]["columns"]["a: b"] for split in loaded for row in split} == {"7", "seven"}


@pytest.mark.parametrize("date", ["2024-03-01", "2024-03-01T09:30", "2024-03-01 09:30:00+02:00"])
def test_datasets_keeps_a_date_as_it_was_written(date, tmp_path, load_dataset):
    source, out, column = tmp_path / "rows.jsonl", tmp_path / "out", "day \N{CALENDAR}"
    source.write_text(json.dumps({"id": date, "text": "No dog barked.", column: date}))
    generate(source, "-o", out, "--keep", column, "--recipe", "three-way")
    loaded = {name: split.to_list() for name, split in load_dataset(out).items()}
    assert loaded == {name: records(out / f"{name}.jsonl") for name in loaded}
    sources = [row["source"] for rows in loaded.values() for row in rows]
    assert {(source["id"], source["columns"][column]) for source in sources} == {(date, date)}
    assert len(list(read_pairs(out, everything=True))) == len(sources)


def test_a_run_without_dates_removes_the_copies_for_datasets(tiny_input, tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps({"id": "2024-03-01", "text": "No dog barked."}))
    generate(tmp_path / "rows.jsonl", "-o", tmp_path / "out")
    assert list((tmp_path / "out").glob("*.parquet"))
    generate(tiny_input, "-o", tmp_path / "out")
    assert set(contents(tmp_path / "out")) == {"README.md", "train.jsonl", "validation.jsonl", "test.jsonl"}
