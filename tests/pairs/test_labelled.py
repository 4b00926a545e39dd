import gzip
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.pairs import Columns, read_pairs
from monogen.system.errors import MonogenError
from tests.audit.samples import write

EXPECTED = [("No cat ran.", "No tabby ran.", "entailment"), ("A cat ran, twice.", "A tabby ran.", "neutral")]
FRACAS = """<?xml version="1.0"?>
<!DOCTYPE fracas-problems [<!ENTITY word "expanded">]>
<fracas-problems>
<comment class="section"> 1 QUANTIFIERS </comment>
<problem id="001" fracas_answer="no"><p>Every cat
   ran.</p><p>Bo&apos;s pet is a cat.</p><h>It sat.&word;</h></problem>
<comment class="section"> 2 PLURALS </comment>
<problem id="002" fracas_answer="undef"><p>Cats ran.</p><h/></problem>
</fracas-problems>"""


def triples(path, columns=None):
    return [(pair.premise, pair.hypothesis, pair.label) for pair in read_pairs(path, columns)]


@pytest.mark.parametrize(
    "text",
    [
        "premise,hypothesis,label\nNo cat ran.,No tabby ran.,entailment\n"
        '"A cat ran, twice.",A tabby ran.,neutral\n',
        "\ufeffMy pairs;;\r\n\r\nSentence A;SENTENCE_B;Gold label\r\n"
        "No cat ran.;No tabby ran.;ENTAILS\r\n;;\r\n"
        "A cat ran, twice.;A tabby ran.; Neutral. \r\n",
        "sentence1\tsentence2\tlabel1\tgold_label\nNo cat ran.\tNo tabby ran.\tneutral\tentailment\n"
        "A cat ran, twice.\tA tabby ran.\t\tneutral",
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    (tmp_path / "pairs.txt").write_bytes(text.encode())
    (tmp_path / "pairs.csv.gz").write_bytes(gzip.compress(text.encode()))
    assert triples(tmp_path / "pairs.txt") == triples(tmp_path / "pairs.csv.gz") == EXPECTED


def test_rows_keep_their_fields_and_unlabelled_ones_are_yielded(tmp_path):
    rows = [
        {"premise": "a", "hypothesis": "b", "label": label, "n": [1]} for label in ("-", -1, None, 0, 1.0)
    ]
    path = write(tmp_path / "pairs.jsonl", [*rows, {"premise": "a", "hypothesis": "", "label": 0}])
    assert [pair.fields for pair in read_pairs(path)][:5] == rows
    assert [pair.label for pair in read_pairs(path)] == [None, None, None, "0", "1", None]
    for names in ("entailment,not_entailment", "1=Non-Entailment,0=entailment"):
        assert [pair.label for pair in read_pairs(path, Columns(labels=names))][3:5] == [
            "entailment",
            "non-entailment",
        ]


def test_other_columns_are_named(tmp_path):
    path = write(tmp_path / "pairs.jsonl", [{"left": "a", "right": "b", "verdict": "Neutral"}])
    assert triples(path, Columns("left", "Right", "verdict")) == [("a", "b", "neutral")]
    with pytest.raises(MonogenError, match=r"pairs.jsonl:1: no premise column among left, right.*--premise"):
        triples(path)
    with pytest.raises(MonogenError, match="no verdikt column"):
        triples(path, Columns("left", "right", "verdikt"))


def test_a_folder_gives_its_splits_and_not_its_other_files(tmp_path):
    for name in ("test", "dev", "train", "notes"):
        write(tmp_path / f"{name}.jsonl", [{"premise": name, "hypothesis": "b", "source": {"text": "c"}}])
    assert [(pair.premise, pair.split, pair.source) for pair in read_pairs(tmp_path)] == [
        ("train", "train", "c"),
        ("dev", "validation", "c"),
        ("test", "test", "c"),
    ]


def test_tags_are_spelled_as_ours(tmp_path):
    tags = [{"genre": "crowd:downward_monotone"}, {"Logic": "Non-monotone;Conjunction"}]
    path = write(tmp_path / "pairs.jsonl", [{"premise": "a", "hypothesis": "b", **tag} for tag in tags])
    assert [pair.phenomena for pair in read_pairs(path)] == [
        ("crowd", "downward"),
        ("nonmonotone", "conjunction"),
    ]


def test_fracas(tmp_path):
    (tmp_path / "suite.xml").write_text(FRACAS)
    first, second = read_pairs(tmp_path / "suite.xml")
    assert first.premises == ("Every cat ran.", "Bo's pet is a cat.")
    assert (first.label, first.fields["section"]) == ("contradiction", "1")
    assert "expanded" not in first.hypothesis
    assert (second.label, second.fields["section"]) == (None, "2")


@given(
    st.sampled_from([FRACAS, 'premise,hypothesis,label\na,"b",0\n', '{"premise": "a", "hypothesis": "b"}\n']),
    st.integers(0, 400),
    st.binary(max_size=8) | st.sampled_from([b"[", b'"', b"\n", b",", b"<", b"1"]),
)
def test_damage_gives_pairs_or_our_error(tmp_path_factory, text, place, junk):
    path, cut = tmp_path_factory.getbasetemp() / "damaged", place % len(text)
    path.write_bytes(text[:cut].encode() + junk + text[cut + 1 :].encode())
    with suppress(MonogenError):
        assert all(isinstance(pair.premise, str) for pair in read_pairs(path))


@pytest.mark.parametrize(
    ("name", "rows", "entailments"),
    [
        ("fracas.xml", 346, 203),
        ("glue-diagnostic.tsv", 1104, 460),
        ("help-test", 400, 188),
        ("help.jsonl", 35891, 17869),
        ("med-dev.tsv", 2566, 1307),
        ("mnli-matched.tsv", 9815, 3479),
        ("sick-test.txt", 4927, 1414),
    ],
)
def test_public_sets(corpora, name, rows, entailments):
    labels = Counter(pair.label for pair in read_pairs(corpora / "nli" / name))
    assert (labels.total(), labels["entailment"]) == (rows, entailments)
