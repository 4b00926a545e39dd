import re
from pathlib import Path

import pytest

import monogen
from docs.operator_table import PAGE, with_table
from monogen.polarity import load_operators
from tests.polarity.building import build, with_arrows

OPERATORS = load_operators().operators


@pytest.mark.parametrize("name", OPERATORS)
def test_example(name):
    example = OPERATORS[name].example
    assert re.search("[↑↓=?]", example)
    marked = monogen.polarize(re.sub("[↑↓=?]", "", example))
    arrows = {token.end: mark.polarity.arrow for token, mark in zip(marked.tokens, marked.marks, strict=True)}
    found, length = "", 0
    for character in example:
        found += arrows[length] if character in "↑↓=?" else character
        length += character not in "↑↓=?"
    assert found == example


def test_whatever_makes_a_mark_unknown_says_why():
    for name, operator in OPERATORS.items():
        effects = [e for each in (operator, *operator.when.values()) for e in each.stated().values()]
        assert operator.reason or not {"unknown", "down?", "nonmonotone?"} & set(effects), name


def test_the_page_for_linguists_shows_the_present_table():
    page = Path(PAGE).read_text(encoding="utf-8")
    assert with_table(page) == page, "run: python -m docs.operator_table"


def saved(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.encode())
    return path


@pytest.mark.parametrize("mark, newline", [("", "\n"), ("\ufeff", "\r\n")])
def test_a_user_adds_and_overrides_entries(tmp_path, mark, newline):
    lines = [
        "operators:",
        "  no: {words: [no], noun: nonmonotone, scope: down}",
        "  eschew: {verbs: [eschew], object: down}",
    ]
    operators = load_operators(saved(tmp_path, mark + newline.join(lines)))
    for spec in ("No:det dog=:n barked↓:iv", "Tom:np eschewed↑:tv meat↓:n", "Every:det dog↓:n barked↑:iv"):
        assert with_arrows(spec, monogen.polarize(build(spec), operators=operators)) == spec


@pytest.mark.parametrize(
    "text, message",
    [
        ("operators:\n  x: {words: [x], scpoe: down}", "x: .*did you mean 'scope'"),
        ("operators:\n  x: {words: [x], scope: Downward}", "did you mean 'down'"),
        ("operators:\n  x: {scope: down}", "list its spellings"),
        ("operators:\n  x: {words: [<colour>]}", "no class <colour>"),
        ("x: {words: [x]}", "unknown field `x`"),
        ("operators: [", "not valid YAML"),
        ("", "expected 'operators:'"),
    ],
)
def test_a_faulty_file_gets_a_message_that_names_the_cause(tmp_path, text, message):
    with pytest.raises(monogen.InputError, match=message):
        load_operators(saved(tmp_path, text))
