import re
from contextlib import nullcontext
from pathlib import Path

import pytest

import monogen
from docs.operator_table import PAGE, with_table
from monogen.polarity import check_examples, load_operators
from monogen.polarity.examples import failed_examples
from tests.polarity.building import build, with_arrows

OPERATORS = load_operators().operators


@pytest.mark.parametrize("name", OPERATORS)
def test_example(name):
    assert re.search("[↑↓=?]", OPERATORS[name].example)
    assert list(failed_examples({name: OPERATORS[name]}, load_operators(), monogen.parse)) == []


@pytest.mark.parametrize("name", load_operators().strawson)
def test_an_example_that_holds_only_once_presuppositions_are_granted(name):
    table = load_operators()
    entry = {name: table.strawson[name]}
    assert list(failed_examples(entry, table, monogen.parse, strawson=True)) == []
    assert list(failed_examples(entry, table, monogen.parse))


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


def test_entries_of_the_first_format_keep_their_marks(tmp_path):
    lines = [
        "operators:",
        "  a: {words: [a, an], uses: [determiner], noun: up, when: {generic: {noun: unknown}}}",
        "  lack: {verbs: [lack], words: [devoid], uses: [verb], object: down, example: It lacks a bed↓.}",
        "  but not: {words: [but (no)], uses: [coordinator], example: Tom owns= a dog↑ but no cat↓.}",
        "  fail: {verbs: [zork], uses: [infinitive], complement: down, example: Tom zorked to eat↓ meat↓.}",
    ]
    table = load_operators(saved(tmp_path, "\n".join(lines)))
    check_examples(table, monogen.parse)
    assert monogen.polarize("Tom lacks a car.", operators=table).marks[3].operators == ["lack"]


@pytest.mark.parametrize(
    "spec",
    [
        r"Tom:np weeded:((s:dcl\np)/np)/pr out:pr a:det dog↓:n",
        r"Tom:np weeds:((s:dcl\np)/pr)/np a:det dog↓:n out:pr",
        "Tom:np weeded:tv dogs↓:n out:adv",
        r"Tom:np weeded:(s:dcl\np)/pp out:pp/np dogs↓:n",
        "Tom:np weeded~out:tv dogs↓:n",
        r"A:det dog↓:n was:(s:dcl\np)/(s:pss\np) weeded↑:(s:pss\np)/pr out:pr",
        r"Dogs↓:n are:(s:dcl\np)/(s:pss\np) weeded:s:pss\np out:adv",
    ],
)
def test_a_users_particle_verb_works_however_it_is_split_or_tagged(tmp_path, spec):
    operators = load_operators(saved(tmp_path, "operators:\n  weed out: {verbs: [weed out], object: down}"))
    assert with_arrows(spec, monogen.polarize(build(spec), operators=operators)) == spec
    assert with_arrows(spec, monogen.polarize(build(spec))) != spec


@pytest.mark.parametrize(
    "entry, fails",
    [
        ("{verbs: [eschew], object: down, example: Tom eschews meat↓.}", False),
        ("{verbs: [eschew], object: down, example: Tom eschews zorkmids↓ of wheat↓.}", False),
        ("{verbs: [eschew], object: down, example: Tom eschews meat.}", False),
        ("{verbs: [eschew], object: down, example: Tom eschews meat↑.}", True),
        ("{verbs: [eschew], uses: [clause], object: up, example: Tom eschews meat↑.}", True),
        ("{verbs: [eshew], object: up, example: Tom eschews meat↑.}", True),
    ],
)
def test_an_example_that_fails_is_named(tmp_path, entry, fails):
    table = load_operators(saved(tmp_path, f"operators:\n  mine: {entry}"))
    failure = pytest.raises(
        monogen.InputError, match=r'mine.yaml.*mine: its example "Tom eschews.* comes out as'
    )
    with failure if fails else nullcontext():
        check_examples(table, monogen.parse)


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
