import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.dataset.recipe import load_recipe
from monogen.system.errors import InputError
from monogen.system.yaml_files import load_yaml, parse_yaml

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TEXTS = st.text(max_size=5)


def test_merge_keys_mean_what_they_do_to_pyyaml():
    text = "a: &a {x: p, y: p}\nb: &b {<<: *a, y: q, z: q}\nc: {x: r, <<: [*b, *a, {w: s}]}\nd: {'<<': t}\n"
    assert parse_yaml(text, "f") == yaml.safe_load(text)


def test_merge_keys_work_in_recipes_and_operator_files(tmp_path):
    path = tmp_path / "file.yaml"
    path.write_text("caps:\n  <<: {source: 8, nonmonotone: 0.5}\n  source: 12\n")
    assert load_recipe(path) == load_recipe({"caps": {"source": 12, "nonmonotone": 0.5}})
    path.write_text(
        "operators:\n  odd: &odd {words: [some], noun: down}\n  odder: {<<: *odd, words: [several]}\n"
    )
    assert "dogs↓" in str(monogen.polarize("Several dogs barked.", operators=path))


@given(st.recursive(TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=8))
def test_what_pyyaml_writes_is_read_back(value):
    assert parse_yaml(yaml.safe_dump([value, value]), "f") == [value, value]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_an_editor_saves_it(tmp_path, encoding):
    (tmp_path / "f").write_bytes(
        "---\r\nwords:\r\n\xa0\xa0- no\r\n\xa0\xa0- café\r\n---\r\n".encode(encoding)
    )
    assert load_yaml(tmp_path / "f") == {"words": ["no", "café"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a:\n  b: 1\n  b: 2", ':3: "b" is given twice'),
        ("a:\n\tb: 1", ":2: not valid YAML.*spaces, not tabs"),
        ("a: 1\n---\nb: 2", ":3: a second document"),
        ("a: &a [*a]", ':1: no "&a" ends before'),
        ("<<: text", "takes a mapping"),
        ("[a]: b", "must be text"),
        ("[" * 100_000, "nest"),
        (BOMB, "aliases stand for more than"),
        ("#" * 5_000_000, "too large"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InputError, match=message):
        load_yaml(tmp_path / "f")
