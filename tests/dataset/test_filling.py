"""The recipe key `fill`: the user's text first, and the rest from WordNet's examples."""

import re
from collections import Counter

import pytest
from wordfreq import zipf_frequency

import monogen
from monogen.dataset.recipe import load_recipe
from monogen.system.errors import InputError
from tests.dataset.samples import generate, records

TEXT = "Ames bought a red car. Nobody sold a small boat. Ames sued Brandt after the lab closed."
FILL = 300


def is_filled(pair):
    return pair["source"]["id"].startswith(("wordnet/", "stock/"))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filling")
    (folder / "mine.csv").write_text(f"text,shop\n{TEXT},north\n")
    (folder / "mine.yaml").write_text(f"extends: training\nfill: {FILL}\n")
    options = ["--recipe", folder / "mine.yaml", "--keep", "shop", "--skipped", folder / "skipped.jsonl"]
    summary = generate(folder / "mine.csv", "-o", folder / "out", *options).stderr
    return folder, summary, [pair for path in (folder / "out").glob("*.jsonl") for pair in records(path)]


def test_the_users_pairs_are_all_kept_and_the_rest_are_filled(run):
    _, _, pairs = run
    alone = monogen.generate([{"text": TEXT}], recipe={"extends": "training", "fill": 0})
    assert len(pairs) == FILL
    assert {pair["id"] for pair in pairs if not is_filled(pair)} == {pair.id for pair in alone} != set()


def test_the_summary_and_the_card_tell_which_is_which(run, load_dataset):
    folder, summary, pairs = run
    filled = sum(map(is_filled, pairs))
    assert "Sentences: 3 read" in summary
    assert f"{FILL - filled} from your text, and {filled} from WordNet's examples" in summary
    assert re.search(rf"The other {filled} fill the dataset", (folder / "out/README.md").read_text())
    assert not any(row["id"].startswith("wordnet/") for row in records(folder / "skipped.jsonl"))
    loaded = [row for split in load_dataset(folder / "out").values() for row in split]
    assert {bool(row["source"]["columns"]) for row in loaded if is_filled(row)} == {False}


def test_a_fill_has_claims_and_a_range_of_operators(run):
    _, _, pairs = run
    operators = Counter(name for pair in pairs for name in pair["operators"])
    assert len(operators) >= 12 and operators["not"] < operators.total() / 3
    assert sum(pair["depth"] == 2 for pair in pairs) > 0
    claims = [pair for pair in pairs if pair["phenomenon"] == "claim"]
    assert {pair["edit"]["kind"] for pair in claims} >= {"clause", "aside", "roles", "unasserted"}
    assert all(pair["premise"] == pair["source"]["text"] for pair in claims)


def test_an_example_and_its_setting_share_a_split(run):
    splits = {(pair["source"]["id"].removesuffix("/set"), pair["split"]) for pair in run[2]}
    assert len(splits) == len(dict(splits))


def test_python_gives_the_same_pairs_with_the_users_first(run):
    pairs = list(monogen.generate([{"text": TEXT}], recipe={"extends": "training", "fill": FILL}, workers=2))
    assert {pair.id for pair in pairs} == {pair["id"] for pair in run[2]}
    assert list(map(is_filled, pairs)) == sorted(map(is_filled, pairs))


def test_nothing_is_added_to_an_input_that_gives_enough():
    assert not any(map(is_filled, monogen.generate(TEXT, recipe={"fill": 2})))


def test_with_no_input_the_fill_is_the_dataset(tmp_path):
    (recipe := tmp_path / "mine.yaml").write_text("fill: 1000\nsize: 20\n")
    generate("-o", tmp_path / "pairs.jsonl", "--recipe", recipe)
    assert list(map(is_filled, records(tmp_path / "pairs.jsonl"))) == [True] * 20


@pytest.mark.parametrize(("typed", "pairs"), [("8,000", 8000), ("off", 0), ("No", 0)])
def test_the_key_is_read_as_people_type_it(typed, pairs):
    assert load_recipe({"fill": typed}).fill == pairs
    with pytest.raises(InputError, match="fill"):
        load_recipe({"fill": -1})


def test_stock_sentences_bring_substitutions_and_disjunctions(run):
    kinds = {pair["edit"]["kind"] for pair in run[2] if pair["source"]["id"].startswith("stock/")}
    assert kinds >= {"hypernym", "hyponym", "add_disjunct"}


def test_a_test_set_is_filled_from_other_examples_than_a_training_set(run):
    tests = monogen.generate([], recipe={"fill": 60, "splits": {"validation": 0, "test": 1}})
    examples = {pair.source.id.removesuffix("/set") for pair in tests}
    assert examples and examples.isdisjoint(pair["source"]["id"].removesuffix("/set") for pair in run[2])


def test_a_size_with_few_contradictions_is_met():
    labels = Counter(pair.label for pair in monogen.generate([], recipe={"extends": "training", "size": 100}))
    assert labels.total() == 100 and labels["contradiction"] <= 27


def test_a_text_that_gives_no_pair_is_not_hidden_by_the_fill(tmp_path):
    (tmp_path / "mine.txt").write_text("Who knows?\n")
    (tmp_path / "mine.yaml").write_text("fill: 10\n")
    done = generate(tmp_path / "mine.txt", "-o", tmp_path / "out", "--recipe", tmp_path / "mine.yaml")
    assert "warning: no sentence of your text gave a pair" in done.stderr


def test_a_recipe_of_format_1_is_not_filled_and_keeps_its_longest_chains():
    recipe = load_recipe({"format": 1, "extends": "training", "quotas": {"steps": {1: 0.5, 5: 0.5}}})
    assert (recipe.fill, recipe.chains) == (0, 4)


def test_no_filling_sentence_has_a_word_that_nobody_uses(run):
    words = {word for pair in run[2] for word in re.findall(r"\b[a-z]+\b(?!'t)", pair["source"]["text"])}
    assert min(zipf_frequency(word, "en") for word in words) >= 2
