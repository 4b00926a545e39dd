from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from monogen.dataset.recipe import Recipe, load_recipe, recipe_names
from monogen.system.errors import InputError


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "recipe.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_recipe(path)

    return load


@pytest.mark.parametrize("name", recipe_names())
def test_a_built_in_recipe_written_out_loads_as_itself(name, load):
    recipe = load_recipe(name)
    assert load(recipe.to_yaml()) == recipe


@pytest.mark.parametrize(("name", "balance"), [("default", True), ("help", False), ("challenge", False)])
def test_a_recipe_from_a_card_of_format_1_opens_whole(name, balance):
    path = Path(__file__).with_name("format_1") / f"{name}.yaml"
    saved, opened = yaml.safe_load(path.read_text()), yaml.safe_load(load_recipe(path).to_yaml())
    saved["caps"] = {cap: saved["caps"][cap] for cap in ("source", "substitution", "nonmonotone")}
    saved["caps"]["contradicting"] = load_recipe().caps.contradicting
    saved |= {"format": 2, "balance": balance}
    assert {key: opened[key] for key in saved} == saved


def test_only_in_format_1_do_the_twins_decide_the_balance(load):
    assert not load("twins: []").balance
    assert load("extends: help\ntwins: all").balance
    assert load("format: 2\ntwins: []").balance


def test_what_a_recipe_leaves_out_comes_from_the_one_it_extends(load):
    recipe = load("extends: help\ncaps: {source: 6}")
    assert (recipe.caps.source, recipe.caps.nonmonotone, recipe.twins) == (6, 1, ())
    assert recipe.caps.substitution == load_recipe().caps.substitution


@pytest.mark.parametrize(
    "content",
    [
        "size: 1000\nedits: [add_adverb]\nholdout: {operators: [no, few]}",
        "\ufeffsize: 1000\r\n\r\nedits: [add_adverb]\r\nholdout:\r\n  operators:\r\n  - no\r\n  - few\r\n",
        "Size: '1000'\nEDITS: Add-Adverb\nHoldout:\n  Operators: no, few\ncaps:\n",
        "size: 1,000\nedits: add adverb\nholdout: {operators: [no, few], depth: None}",
        "size: 1e3\nedits: [add_adverb]\nholdout: {operators: [no, few]}\nsplits: {test: 5%}",
        "size: 1000\nedits: [add_adverb]\nholdout: {operators: [no, few]}".encode("utf-16"),
    ],
)
def test_a_recipe_as_people_type_it(content, load):
    wanted = {"size": 1000, "edits": ["add_adverb"], "holdout": {"operators": ["no", "few"]}}
    assert load(content) == load_recipe(wanted)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("szie: 5", 'did you mean "size"'),
        ("caps: {substitutions: 5}", 'did you mean "substitution"'),
        ("depth: 2", '"depth" belongs under "holdout:"'),
        ("mix: {downwards: 1}", 'did you mean "downward"'),
        ("edits: [hyperym]", 'did you mean "hypernym"'),
        ("extends: halp", 'did you mean "help"'),
        ("seed: 3", "--seed"),
        ("mix: {upward: 0.5}", "add up to 0.5"),
        ("splits: {test: 0.7, validation: 0.7}", "more than 1"),
        ("size: many", "size"),
        ("size: 0", "size"),
        ("size: 1.000", "size"),
        ("caps: 5", "caps"),
        ("size: 5\nsize: 6", "twice"),
        ("format: 3\nnovelty: 1", "format 3"),
        ("format: 2\ncaps: {untwinned: 1}", "untwinned"),
        ("size: 5\n\tmix: [", "recipe.yaml:2: not valid YAML"),
        ("", "key: value"),
        ("size: !!python/object/apply:os.getpid []", "size"),
        ("[" * 5000, "nest"),
        ("[" * 60 + "]" * 60, "nested more than 50"),
        (b"size: \x01\x02", "not a YAML file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_faulty_recipe_names_the_cause_in_one_line(content, message, load):
    with pytest.raises(InputError) as caught:
        load(content)
    assert message in str(caught.value)
    assert "recipe.yaml" in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_misspelt_name_suggests_the_right_one():
    with pytest.raises(InputError, match='did you mean "default"'):
        load_recipe("defualt")


KEYS = st.sampled_from([*Recipe.__struct_fields__, "extends", "source", "words", "upward", "tagged_words"])
VALUES = st.recursive(
    st.none() | st.integers(-1, 30) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
)


@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_mapping_gives_a_recipe_or_our_own_error(mapping):
    try:
        assert isinstance(load_recipe(mapping), Recipe)
    except InputError as error:
        assert str(error).startswith("recipe: ")
