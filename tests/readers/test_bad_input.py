import gzip
import io
import pickle
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import RawText
from monogen.readers import read
from monogen.system.errors import InputError
from monogen.system.limits import MAX_LINE_CHARACTERS, MAX_TOKENS, MAX_TREE_DEPTH


@pytest.mark.parametrize(
    ("name", "damage", "line"),
    [
        ("candc.pl", ("t(n, 'otter'", "t(n 'otter'"), 6),
        ("candc.pl", ("'XX'))).", "'XX')"), 2),
        ("candc.pl", ("np:nb/n", "np:nb/"), 5),
        ("candc.pl", ("ccg(", "cg("), 2),
        ("plain.auto", ("(<L N POS POS otter N>)", ""), 2),
        ("plain.auto", (" )\n", "\n"), 2),
        ("candc.xml", ("</rule><lf", "</rul><lf"), 3),
        ("jigg.xml", ('child="c d"', 'child="a d"'), 1),
        ("depccg.jsonl", ('"cat": "N"', '"cat": 3'), 1),
        ("layers.conll", ("\tCON", ""), 2),
    ],
)
def test_a_malformed_document_is_reported_and_the_run_goes_on(name, damage, line, samples, read_as):
    content = samples[name].replace(*damage) + "\n" + samples[name].replace("otter", "owl")
    errors = []
    assert [item.text for item in read_as(name, content, on_error=errors.append)] == ["No owl sang"]
    assert [(error.path.endswith(name), error.line) for error in errors] == [(True, line)]
    with pytest.raises(InputError, match=f"{name}:{line}: "):
        read_as(name, content)


def test_errors_are_logged_by_default(save, caplog):
    assert [item.text for item in read(save("a.txt", b"Owls hum.\nCaf\xe9s shut.\n"), encoding="utf-8")] == [
        "Owls hum."
    ]
    assert "a.txt:2: these bytes are not text" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.doc", "Owls hum.", "unknown format"),
        ("a.txt", "\n", "no readable sentence"),
        ("a.txt", b"%PDF-1.7\n", "this is a PDF"),
        ("a.auto", "Owls hum.\nOwls hid.\n", "a.auto:1: no readable sentence: cannot read"),
        ("a.xml", "<html/>", "not C&C's"),
        ("a.zip", "PK", "not a complete zip"),
        ("a.txt.gz", gzip.compress(b"Owls hum.")[:-6], "damaged"),
    ],
)
def test_a_useless_input_is_one_error(name, content, message, read_as):
    reported = []
    with pytest.raises(InputError, match=message):
        read_as(name, content, on_error=reported.append)
    assert reported == []


def test_arguments_are_checked_before_anything_is_read(save):
    path = save("a.txt", "Owls hum.")
    with pytest.raises(InputError, match="no such file"):
        read(path, path.with_name("b.txt"))
    with pytest.raises(InputError, match="not a format"):
        read(path, format="docx")
    with pytest.raises(InputError, match="not a tier"):
        read(path, tiers=["tin"])


@pytest.mark.parametrize("definition", ['"expanded"', 'SYSTEM "secret.txt"'])
def test_entities_are_not_expanded(definition, save, read_as):
    save("secret.txt", "expanded")
    leaf = '<ccg><lf word="{}" cat="NP"/></ccg>'
    content = (
        f"<!DOCTYPE candc [<!ENTITY e {definition}>]><candc>{leaf.format('&e;')}{leaf.format('R&amp;D')}"
    )
    errors = []
    assert [item.text for item in read_as("a.xml", content, on_error=errors.append)] == ["R&D"]
    assert "Entity 'e' not defined" in errors[0].message


def test_xml_is_cut_up_across_blocks_and_comments(read_as):
    tree = '<ccg><lf word="owl" cat="NP"/></ccg>\n'
    errors = []
    content = f"<candc><!-- {tree} -->{tree * 5000}<ccg><lf/></ccg></candc>"
    assert len(read_as("a.xml", content, on_error=errors.append)) == 5000
    assert [error.line for error in errors] == [5002]


@pytest.mark.parametrize("depth", [MAX_TREE_DEPTH, 20_000])
def test_a_tree_that_is_too_deep_keeps_only_its_words(depth, read_as):
    (auto,) = read_as("a.auto", "(<T N 0 1> " * depth + "(<L N X X owl N>)" + " )" * depth)
    (prolog,) = read_as("a.pl", "ccg(1," + "lx(n, n, " * depth + "t(n, owl, [])" + ")" * depth + ").")
    for sentence in (auto, prolog):
        assert (sentence.text, sentence.derivation) == ("owl", None)
        assert "levels deep" in sentence.error


def test_the_deepest_tree_can_go_to_a_worker(read_as):
    depth = MAX_TREE_DEPTH - 1
    tree = "(<T N 1 2> (<L N/N X X big N/N>) " * depth + "(<L N X X owl N>)" + " )" * depth
    (sentence,) = read_as("a.auto", tree)
    assert len(pickle.loads(pickle.dumps(sentence)).derivation.path_to(depth)) == MAX_TREE_DEPTH


def test_deep_json_is_refused(read_as):
    with pytest.raises(InputError, match="JSON"):
        read_as("a.jsonl", '{"cat": "N", "children": [' * 30_000 + "]}" * 30_000)


def test_long_sentences_and_lines_are_refused(read_as):
    (sentence,) = read_as("a.conll", "big\tbig\tIST\tn/n\tO\t[]\n" * (MAX_TOKENS + 1))
    assert "tokens" in sentence.error
    errors = []
    items = read_as("a.txt", "a" * 3 * MAX_LINE_CHARACTERS + "\nOwls hum.\n", on_error=errors.append)
    assert [item.text for item in items] == ["Owls hum."]
    assert "longer than" in errors[0].message


PIECES = [*"()[]{}<>,.'\"\\/:;~ø%#=&\t\n -01", "ccg(", "t(", "(<T ", "ID=", "<ccg>", "<!--", "9" * 30, "\0"]
EDITS = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 12),
        st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3),
    ),
    min_size=1,
    max_size=4,
)


def check_damaged(path, content, edits):
    for place, removed, inserted in edits:
        at = int(place * len(content))
        content = content[:at] + inserted + content[at + removed :]
    path.write_bytes(content)
    try:
        items = list(read(path, on_error=lambda error: None))
    except InputError:
        return
    for item in items:
        (item.id + item.text).encode()
        if not isinstance(item, RawText):
            assert all(token.text == item.text[token.start : token.end] != "" for token in item.tokens)
            assert bool(item.derivation) != bool(item.error)
            if item.derivation:
                leaves = [node.start for node in item.derivation.walk() if not node.children]
                assert leaves == list(range(len(item.tokens)))


@given(edits=EDITS)
def test_damage_gives_a_sentence_or_our_error(sample, samples, tmp_path_factory, edits):
    check_damaged(tmp_path_factory.getbasetemp() / sample, samples[sample].encode(), edits)


@given(edits=EDITS)
def test_a_damaged_zip_gives_a_sentence_or_our_error(samples, tmp_path_factory, edits):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("p00/d0001/en.raw"), "No sea otter sang.")
        archive.writestr(
            zipfile.ZipInfo("p00/d0001/en.parse.tags"), samples["pmb.tags"], zipfile.ZIP_DEFLATED
        )
    check_damaged(tmp_path_factory.getbasetemp() / "a.zip", packed.getvalue(), edits)
