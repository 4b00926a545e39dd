import ast
from pathlib import Path

import pytest

from monogen.polarity import load_operators
from tests.model_checker.chains.models import true_label
from tests.model_checker.chains.run import check

PAIRS = 1500


def test_no_label_is_wrong():
    report = check(PAIRS)
    assert [fault for fault in report.faults if fault[0] != "unwitnessed"] == []
    assert report.counts["pairs"] == PAIRS
    assert report.counts["unwitnessed"] < 0.005 * report.counts["neutral"]
    for kind in ("entailment", "neutral", "contradiction", "4 steps", "depth 3"):
        assert report.counts[kind] > PAIRS / 30


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("No dog moved.", "No wet poodle waltzed.", "entailment"),
        ("No wet dog moved.", "No poodle waltzed.", "neutral"),
        ("Tom kicked a sick pony.", "Tom didn't touch any horse.", "contradiction"),
        ("Tom kicked a pony.", "Tom didn't kick a sick pony.", "neutral"),
        ("Tom was asleep.", "Tom wasn't awake.", "entailment"),
        ("Tom wasn't awake.", "Tom was asleep.", "neutral"),
        ("Tom was kicked by a dog.", "A dog touched Tom.", "entailment"),
        ("At most three dogs jumped.", "More than three poodles jumped.", "contradiction"),
        (
            "If it is false that Tom moved, Sam wins the bet.",
            "If Tom didn't jump, Sam wins the bet.",
            "neutral",
        ),
    ],
)
def test_the_models_know_the_three_labels(premise, hypothesis, label):
    assert true_label(premise, hypothesis) == label


def test_a_false_operator_is_caught(tmp_path):
    path = tmp_path / "operators.yaml"
    path.write_text("operators:\n  every: {words: [every], uses: [determiner], noun: up}\n")
    report = check(300, operators=load_operators(path))
    assert report.counts["wrong"] > 0 and report.counts["unwitnessed"] > 0


@pytest.mark.parametrize("name", ["language", "reader", "models"])
def test_the_models_share_no_code_with_monogen(name):
    nodes = ast.walk(ast.parse(Path(__file__).with_name(f"{name}.py").read_text()))
    assert not any("monogen" in ast.unparse(node) for node in nodes if "Import" in type(node).__name__)
