import ast
from pathlib import Path

import pytest

from monogen.polarity import load_operators
from tests.model_checker.run import check, true_marks

SENTENCES = 600


def test_no_mark_is_wrong_and_no_noun_or_verb_is_unknown():
    report = check(SENTENCES)
    assert report.faults == []
    assert report.counts["sentences"] == SENTENCES
    assert report.counts["arrows that no model put to the test"] == 0
    assert report.counts["signatures with a law to keep"] > SENTENCES / 2
    for kind in ("marked up", "marked down", "marked nonmonotone", "arrows under four flips or more"):
        assert report.counts[kind] > SENTENCES


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("every: {words: [every], uses: [determiner], noun: up}", "wrong"),
        ("most: {words: [most], uses: [determiner], noun: up}", "wrong"),
        ("fail: {verbs: [fail, refuse], uses: [infinitive], complement: up}", "wrong"),
        ("unless: {words: [unless], uses: [clause], complement: down, condition: true}", "wrong"),
        ("every: {words: [every], uses: [determiner], noun: down, scope: additive}", "wrong signature"),
        ("no: {words: [no], uses: [determiner], noun: down, scope: anti-morphism}", "wrong signature"),
        ("each: {words: [each], uses: [determiner], noun: nonmonotone}", "unwitnessed"),
        ("each: {words: [each], uses: [determiner], noun: unknown, reason: a test}", "unknown"),
    ],
)
def test_a_false_operator_is_caught(tmp_path, monkeypatch, entry, fault):
    monkeypatch.setattr("tests.model_checker.run.ROUNDS", 10)
    path = tmp_path / "operators.yaml"
    path.write_text(f"operators:\n  {entry}\n")
    assert check(80, operators=load_operators(path), max_depth=1).counts[fault] > 0


def test_plain_text_comes_with_marks_at_its_offsets():
    sentences = [true_marks(number, max_depth=1) for number in range(1, 30)]
    words = [(sentence["text"], word) for sentence in sentences for word in sentence["words"]]
    assert all(text[word["start"] : word["end"]] == word["text"] for text, word in words)
    assert {word["polarity"] for _, word in words} == {"up", "down", "nonmonotone"}


def test_the_grammar_and_the_models_share_no_code_with_monogen():
    for path in Path(__file__).parent.glob("*.py"):
        if path.name not in ("run.py", "__main__.py", Path(__file__).name):
            imports = [
                node for node in ast.walk(ast.parse(path.read_text())) if "Import" in type(node).__name__
            ]
            assert not any("monogen" in ast.unparse(node) for node in imports), path.name
