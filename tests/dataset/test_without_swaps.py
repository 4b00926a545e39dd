"""The recipes whose pairs come without swaps: three-way, training, challenge, and quotas."""

import re
from collections import Counter, defaultdict
from itertools import pairwise, product

import pytest

import monogen
from monogen.dataset.recipe import load_recipe
from monogen.system.errors import InputError
from tests.dataset.samples import NAMES, generate, records

NEGATIVE = re.compile(r"n't|\b(not|no|never|nobody|few)\b", re.IGNORECASE)
FRAMES = [
    "{} bought a red car and a wooden table.",
    "{} carefully washed a black dog in the garden.",
    "{} quickly sold a blue shirt, a green hat and a small box.",
    "{} didn't buy a red apple.",
    "{} is very happy.",
    "{} won the race in Boston.",
    "{} painted more than five old chairs.",
    "{} was bitten by a black dog.",
]


@pytest.fixture(scope="module")
def varied():
    return list(monogen.parse([frame.format(name) for name, frame in product(NAMES, FRAMES)]))


@pytest.fixture(scope="module")
def three_way(varied):
    return list(monogen.generate(varied, recipe={"extends": "three-way", "score": 0}))


@pytest.fixture(scope="module")
def training(varied):
    return list(monogen.generate(varied, recipe={"extends": "training", "fill": 0, "score": 0}))


@pytest.fixture(scope="module")
def challenge(varied):
    return list(monogen.generate(varied, recipe={"extends": "challenge", "fill": 0, "balance": False}))


def test_the_three_labels_are_equally_common(three_way):
    labels = Counter(pair.label for pair in three_way)
    assert len({pair.source.text for pair in three_way}) > 30
    assert list(labels.values()) == pytest.approx([len(three_way) / 3] * 3, rel=0.05)


@pytest.mark.parametrize("side", ["premise", "hypothesis"])
def test_a_negative_stands_as_often_in_each_label(three_way, side):
    negated = Counter(pair.label for pair in three_way if NEGATIVE.search(pair[side]))
    assert len(negated) == 3
    assert max(negated.values()) - min(negated.values()) < 0.08 * len(three_way) / 3


def test_a_negative_on_one_side_is_neither_needed_nor_enough_for_a_contradiction(three_way):
    sides = Counter(
        (pair.label, bool(NEGATIVE.search(pair.premise)) + bool(NEGATIVE.search(pair.hypothesis)))
        for pair in three_way
    )
    assert sides["contradiction", 0] > 0
    assert sides["neutral", 1] > 0 and sides["entailment", 1] > 0


def test_many_premises_have_an_entailed_and_an_unentailed_hypothesis(three_way):
    answers = defaultdict(set)
    for pair in three_way:
        answers[pair.premise].add(pair.label == "entailment")
    assert sum(len(each) == 2 for each in answers.values()) > len(answers) / 4


@pytest.mark.parametrize("name", ["three_way", "training", "challenge"])
def test_the_edit_spans_the_steps_and_one_step_breaks_a_neutral_chain(name, request):
    pairs = request.getfixturevalue(name)
    assert len({(pair.premise, pair.hypothesis) for pair in pairs}) == len(pairs) > 100
    for pair in pairs:
        edit = pair.edit
        assert pair.premise[: edit.start] + edit.to + pair.premise[edit.end :] == pair.hypothesis
        assert pair.proof[-1].result == pair.hypothesis
        assert all(one.result != two.result for one, two in pairwise(pair.proof))
        assert [step.valid for step in pair.proof if not step.valid] == [False] * (pair.label == "neutral")


def test_the_challenge_is_a_test_set_of_all_depths_with_the_bad_step_anywhere(challenge):
    assert {pair.split for pair in challenge} == {"test"}
    assert {pair.depth for pair in challenge} == set(range(5))
    labels = Counter(pair.label for pair in challenge)
    assert labels["neutral"] == pytest.approx(labels["entailment"], rel=0.05)
    chains = (pair.proof for pair in challenge if pair.label == "neutral" and len(pair.proof) == 3)
    assert {[step.valid for step in proof].index(False) for proof in chains} == {0, 1, 2}
    assert {"more than", "some"} & {name for pair in challenge for step in pair.proof for name in step.passes}


def test_quotas_are_exact_with_a_size(varied):
    quotas = {"depth": {0: 0.25, 2: "75%"}, "steps": {1: 0.5, 2: 0.5}, "operators": {"If": 0.25}}
    more = monogen.parse([frame.format(name) for name, frame in product(("Olga", "Pablo", "Ravi"), FRAMES)])
    pairs = list(
        monogen.generate(
            [*varied, *more], recipe={"score": 0, "balance": False, "size": 48, "chains": 2, "quotas": quotas}
        )
    )
    cells = Counter((pair.depth, len(pair.proof)) for pair in pairs)
    assert cells == {(0, 1): 6, (0, 2): 6, (2, 1): 18, (2, 2): 18}
    assert sum("if" in pair.operators for pair in pairs) >= 12


def test_each_part_of_the_training_recipe_can_be_switched_off(varied, training):
    def changes(pair):
        return sum(step.relation in ("more_general", "more_specific") for step in pair.proof)

    parts = {
        "contradictions": lambda pair: pair.label == "contradiction",
        "chains": lambda pair: changes(pair) > 1,
        "equivalents": lambda pair: any(step.kind == "voice" for step in pair.proof),
        "twins": lambda pair: (
            "n't" not in pair.source.text
            and all(map(NEGATIVE.search, (pair.premise, pair.hypothesis)))
            and changes(pair) == len(pair.proof)
        ),
    }
    for name in parts:
        recipe = {
            "extends": "training",
            "fill": 0,
            "score": 0,
            "claims": 0,
            name: [] if name == "twins" else "off",
        }
        pairs = list(monogen.generate(varied[:40], recipe=recipe))
        assert [other for other, shows in parts.items() if not any(map(shows, pairs))] == [name]


def test_a_holdout_keeps_out_an_operator_over_any_step(varied):
    recipe = {"extends": "training", "fill": 0, "holdout": {"operators": ["not"]}, "splits": {"test": 0.5}}
    pairs = list(monogen.generate(varied, recipe=recipe))
    assert {pair.split for pair in pairs} >= {"train", "test"}
    for pair in pairs:
        assert any("not" in step.operators for step in pair.proof) == (pair.split == "test")
        assert pair.split == "test" or "n't" not in pair.premise + pair.hypothesis


def test_the_card_and_the_summary_count_labels_depths_and_steps(small_input, tmp_path):
    summary = generate(small_input, "--recipe", "three-way", "-o", tmp_path / "out").stderr
    pairs = [pair for path in (tmp_path / "out").glob("*.jsonl") for pair in records(path)]
    card, chained = (tmp_path / "out/README.md").read_text(), sum(len(pair["proof"]) == 2 for pair in pairs)
    denied = sum(pair["label"] == "contradiction" for pair in pairs)
    assert re.search(rf"\| contradiction \|.* {denied} \|\n", card)
    assert re.search(rf"\| steps: 2 \|.* {chained} \|\n", card)
    assert re.search(rf"By steps: .*2: {chained}\b", summary)


def test_an_unmet_quota_is_named(tiny_input, tmp_path):
    (recipe := tmp_path / "mine.yaml").write_text("extends: challenge\nfill: 0\n")
    summary = generate(tiny_input, "--recipe", recipe, "-o", tmp_path / "out").stderr
    assert re.search(r"no pair meets the quota for steps: .*4", summary)


@pytest.mark.parametrize("name", ["three-way", "training", "challenge"])
def test_the_recipe_in_the_card_loads_as_it_was(name, tmp_path):
    (path := tmp_path / "saved.yaml").write_text(load_recipe(name).to_yaml())
    assert load_recipe(path) == load_recipe(name)


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"quotas": {"depth": {0: 0.5}}}, "add up to 0.5"),
        ({"quotas": {"depth": {5: 1}}}, "quotas.depth"),
        ({"quotas": {"depth": {0: 200}}}, "quotas.depth"),
        ({"quotas": {"steps": {3: 1}}}, "chains: 3"),
        ({"quotas": {"operators": {"no": 0.7, "if": 0.7}}}, "1 or less"),
        ({"quotas": {"step": {1: 1}}}, 'did you mean "steps"'),
        ({"contradictions": "perhaps"}, "contradictions"),
    ],
)
def test_a_faulty_key_is_named(recipe, message):
    with pytest.raises(InputError, match=message):
        load_recipe(recipe)
