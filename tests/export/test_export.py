import csv
import json
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.export import export
from monogen.export.cloze import cloze
from monogen.export.job import Job
from monogen.export.wording import wording
from monogen.lexicon.wordnet import load_wordnet
from monogen.pairs import read_pairs
from monogen.pairs.items import BLANK, read_items
from monogen.system.errors import MonogenError
from tests.audit.samples import run, write
from tests.export.samples import PAIRS, exported, pair, step


@pytest.fixture
def pairs(tmp_path):
    return write(tmp_path / "pairs.jsonl", PAIRS)


def answers(rows):
    return [row["messages"][1]["content"] for row in rows]


def test_snli_numbers_the_labels_and_keeps_the_splits(tmp_path):
    rows = exported(tmp_path, "snli")
    assert [row["label"] for row in rows] == [0, 0, 1, 1, 2]
    assert [row["split"] for row in rows] == [row["split"] for row in PAIRS]
    assert list(exported(tmp_path, "snli", "--split", "Test")[0]) == ["premise", "hypothesis", "label"]


def test_a_file_names_the_splits_only_where_it_holds_several(pairs, tmp_path):
    for rows, header in (
        (PAIRS, "anchor,positive,negative,split"),
        (PAIRS[:3:2], "anchor,positive,negative"),
    ):
        run("export", write(pairs, rows), "--to", "triplets", "-o", out := tmp_path / "t.csv")
        assert out.read_text("utf-8-sig").splitlines()[0] == header


def test_triplets_gather_a_premise_from_anywhere_but_never_across_splits(tmp_path):
    stray = [pair("No dog barked.", "No puppy barked.", "entailment", split="test")]
    disputed = [pair("No dog barked.", "No cat barked.", label) for label in ("entailment", "neutral")]
    assert [tuple(row.values()) for row in exported(tmp_path, "triplets", rows=PAIRS + stray + disputed)] == [
        ("No dog barked.", "No poodle barked.", "No animal barked.", "train"),
        ("Tom ate an apple.", "Tom ate a fruit.", "Tom didn't eat a fruit.", "test"),
        ("Tom ate an apple.", "Tom ate a fruit.", "Tom ate a red apple.", "test"),
    ]


def test_chat_gives_the_proof_in_plain_english(tmp_path):
    rows = exported(tmp_path, "chat")
    assert [row["id"] for row in rows] == [row["id"] for row in PAIRS]
    assert rows[0]["messages"][0]["content"].startswith(
        "Premise: No dog barked.\nHypothesis: No poodle barked.\n"
    )
    assert answers(rows)[::2] == [
        'Entailment. Replacing "dog" with "poodle" makes the phrase more specific. '
        'Under "no", a more specific '
        "phrase keeps the sentence true, so the hypothesis must be true.",
        'Neutral. Replacing "dog" with "animal" makes the phrase more general. '
        'Under "no", only a more specific '
        "phrase is sure to keep the sentence true, so the hypothesis may be true or false.",
        'Contradiction. First, replacing "an apple" with "a fruit" makes the phrase more general, '
        "and in this "
        "place, a more general phrase keeps the sentence true. "
        'Then replacing "ate" with "didn\'t eat" gives the '
        "opposite, and that turns a true sentence into a false one. "
        "So the hypothesis cannot be true.",
    ]


def test_after_a_negation_it_is_a_stronger_claim_that_holds(tmp_path):
    proof = (step("add_negation", "No", "A"), step("add_modifier", "", "red "))
    (answer,) = answers(
        exported(tmp_path, "chat", rows=[pair("No car came.", "A red car came.", "contradiction", *proof)])
    )
    assert answer.endswith(
        "all that the old one said and more, so it is false too. So the hypothesis cannot be true."
    )


def test_a_choice_does_not_stop_at_a_determiner(tmp_path):
    labels = {"Bo has a van or a car.": "entailment", "Bo has a red car.": "neutral"}
    (item,) = exported(
        tmp_path, "cloze", rows=[pair("Bo has a car.", *labelled) for labelled in labels.items()]
    )
    assert sorted(item["choices"]) == ["red car", "van or a car"]


def test_a_dataset_with_no_proofs_is_explained_by_its_edits(tmp_path):
    old = {
        "premise": "Tom didn't buy a car.",
        "hypothesis": "Tom didn't buy an old car.",
        "label": "entailment",
        "polarity": "down",
        "operators": ["not"],
        "edit": {"kind": "add_adjective", "from": "a car", "to": "an old car", "start": 15, "end": 20},
    }
    (answer,) = answers(exported(tmp_path, "chat", rows=[old]))
    assert answer.startswith('Entailment. Adding "old" makes the phrase more specific. Under "not", a more')


def test_no_proof_is_made_up_or_given_for_another_label(tmp_path):
    rows = [{**PAIRS[0], "label": "neutral"}, {**PAIRS[2], "label": "entailment"}, {**PAIRS[0], "proof": "x"}]
    assert answers(exported(tmp_path, "chat", rows=rows)) == ["Neutral.", "Entailment.", "Entailment."]


def test_cloze_blanks_what_the_hypotheses_differ_in(tmp_path):
    first, second = exported(tmp_path, "cloze")
    assert (first["passage"], first["question"], first["answer"]) == (
        "No dog barked.",
        "No ____ barked.",
        "poodle",
    )
    assert sorted(first["choices"]) == ["animal", "poodle"]
    assert (second["question"], sorted(second["choices"])) == ("Tom ____ a fruit.", ["ate", "didn't eat"])


SENTENCES = st.lists(st.sampled_from(["a", "dog", "or", "ran", ",", "Bo's"]), min_size=1, max_size=5).map(
    " ".join
)


@given(st.dictionaries(SENTENCES, st.sampled_from(["entailment", "neutral", "contradiction"]), min_size=1))
def test_exactly_one_choice_is_licensed(labels):
    rows = [{"premise": "It rained.", "hypothesis": text, "label": label} for text, label in labels.items()]
    for _, item in cloze(read_pairs(rows), Job()):
        filled = {choice: labels[item["question"].replace(BLANK, choice)] for choice in item["choices"]}
        assert [choice for choice, label in filled.items() if label == "entailment"] == [item["answer"]]
        assert 2 <= len(item["choices"]) <= 4


def test_anonymized_items_are_solved_by_their_facts_alone(tmp_path):
    rows = [
        pair(
            f"{word} dogs saw {number} cats.",
            f"{word} {new} saw {number} cats.",
            "entailment",
            step(kind, "dogs", new, *flips),
        )
        for number in range(100)
        for word, new, kind, flips in (
            ("No", "poodles", "hyponym", ["no"]),
            ("Some", "animals", "hypernym", []),
        )
    ]
    items, places = exported(tmp_path, "cloze", "--anonymize", rows=rows), Counter()
    assert len(items) == 200 and not re.search("dog|poodle|animal", json.dumps(items))
    for item in items:
        above = dict(facts := re.findall(r"Every (\w+) is a (\w+)\.", item["passage"]))
        (bottom,), (top,) = above.keys() - set(above.values()), set(above.values()) - above.keys()
        assert re.search(rf"(No|Some) {above[bottom]}e?s saw", item["passage"])
        assert re.fullmatch(f"{bottom if 'No ' in item['question'] else top}e?s", item["answer"])
        places[
            item["choices"].index(item["answer"]), any(item["answer"].startswith(word) for word in facts[0])
        ] += 1
    assert len(places) == 4 and min(places.values()) > 30
    assert len({item["answer"] for item in items}) > 30
    assert items == exported(tmp_path, "cloze", "--anonymize", rows=rows)
    assert items != exported(tmp_path, "cloze", "--anonymize", "--seed", 1, rows=rows)


@pytest.mark.parametrize(
    ("row", "asked"),
    [
        (PAIRS[4], r"Every (\w+) is a (\w+)\. Tom ate a \1\.\nHypothesis: Tom didn't eat a \2\."),
        (
            PAIRS[3],
            r'The word "(\w+ish)" only narrows what it describes\. '
            r"Tom ate an apple\.\nHypothesis: Tom ate a \1 apple\.",
        ),
        (
            pair(
                "Tom ran.",
                "Tom didn't move.",
                "contradiction",
                step("hypernym", "ran", "moved"),
                step("add_negation", "moved", "didn't move"),
            ),
            r"To (\w+) is one way to (\w+)\. Tom \1ed\.\nHypothesis: Tom didn't \2\.",
        ),
        (
            pair(
                "It is hot.",
                "It is cold.",
                "contradiction",
                step("add_negation", "hot", "cold") | {"kind": "exclusion", "relation": "alternation"},
            ),
            r"Nothing is both (\w+) and (\w+)\. It is \1\.\nHypothesis: It is \2\.",
        ),
        (
            pair(
                "Bo and Al are in.",
                "Al is in.",
                "entailment",
                step("delete_modifier", "Bo and Al are", "Al is") | {"kind": "delete_conjunct"},
            ),
            r"(?!Bo)\w+ and Al are in\.\nHypothesis: Al is in\.",
        ),
        (
            pair(
                "Tom ran.",
                "Tom failed to move.",
                "contradiction",
                step("hypernym", "ran", "moved"),
                step("add_negation", "moved", "failed to move") | {"kind": "implicative"},
            ),
            r"To (\w+) is one way to (\w+)\. Tom \1ed\.\nHypothesis: Tom failed to \2\.",
        ),
        (
            pair(
                "Melanomas spread.",
                "Skin cancers spread.",
                "entailment",
                step("hypernym", "Melanomas", "Skin cancers"),
            ),
            r"Every (\w+) is a (\w+)\. (?=[A-Z])(?i:\1)e?s spread\.\nHypothesis: (?i:\2)e?s spread\.",
        ),
    ],
)
def test_anonymized_chat_hides_each_form_of_a_word(row, asked, tmp_path):
    (chat,) = exported(tmp_path, "chat", "--anonymize", rows=[row])
    assert re.match(f"Premise: {asked}", chat["messages"][0]["content"])
    assert f'"{row["proof"][0]["from"]}"' not in chat["messages"][1]["content"]


def test_markers_stand_in_for_made_up_words(tmp_path):
    asked = exported(tmp_path, "chat", "--markers")[1]["messages"][0]["content"]
    assert re.match(
        r"Premise: Every (ent\d+) is an (ent\d+)\. Tom ate an \1\.\nHypothesis: Tom ate an \2\.", asked
    )


def test_no_made_up_word_is_english():
    assert [
        word for word in wording()["made-up words"] for pos in "nvar" if load_wordnet().senses(word, pos)
    ] == []


@pytest.mark.parametrize("suffix", ["csv", "tsv"])
def test_text_stays_text_in_a_spreadsheet(suffix, tmp_path):
    cells = ["=SUM(A1) rose.", "+1 is fine.", "-3 is cold.", "@tom left.", "1/2", "007", 'Zoë said "a,\tb".']
    rows = [{"premise": cell, "hypothesis": "It did.", "label": "neutral"} for cell in cells]
    export(rows, to="snli", out=(out := tmp_path / f"out.{suffix}"))
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    with out.open(encoding="utf-8-sig", newline="") as file:
        written = [row["premise"] for row in csv.DictReader(file, delimiter="," if suffix == "csv" else "\t")]
    assert written == [*(f"'{cell}" for cell in cells[:-1]), cells[-1]]


@pytest.mark.parametrize("name", ["items.csv", "items.tsv", "items.parquet", "items.jsonl.gz", "items"])
def test_cloze_items_are_read_back(name, pairs, tmp_path):
    run("export", pairs, "--to", "cloze", "-o", tmp_path / name)
    read = [(item.id, item.choices, item.answer, item.split) for item in read_items(tmp_path / name)]
    assert read == [
        (row["id"], row["choices"], row["answer"], row["split"]) for row in exported(tmp_path, "cloze")
    ]


def test_other_peoples_labels_are_mapped_or_refused(tmp_path):
    rte = tmp_path / "rte.tsv"
    rte.write_text(
        "sentence1\tsentence2\tlabel\nA b.\tA c.\tnot_entailment\nA b.\tA d.\tentailment\nA b.\tA e.\t-\n"
    )
    with pytest.raises(MonogenError, match="--labels non-entailment=neutral"):
        run("export", rte, "--to", "snli", "-o", tmp_path / "out.csv")
    done = run("export", rte, "--to", "snli", "-o", "-", "--labels", "non-entailment=neutral")
    assert [json.loads(line)["label"] for line in done.stdout.splitlines()] == [1, 0]
    assert "Left out: 1 pairs with no label" in done.stderr
    assert run("export", rte, "--to", "chat", "-o", "-").stdout.count("or not entailment") == 2
    with pytest.raises(MonogenError, match="cannot tell what these labels mean: 0"):
        exported(tmp_path, "snli", rows=[{**PAIRS[0], "label": 0}])


def test_no_file_is_lost(pairs, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    write(mine / "validation.jsonl", PAIRS[:1])
    (earlier := tmp_path / "earlier.csv").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    for arguments, message in (
        ((pairs, "-o", pairs), "also an input"),
        ((mine, "-o", mine / "validation.jsonl"), "also an input"),
        ((mine, "-o", mine), "lies in the input"),
        ((pairs, "-o", mine, "--format", "jsonl"), "--overwrite"),
        ((mine, "-o", earlier), "nothing is written"),
        ((pairs, "-o", earlier, "--split", "dev"), "no validation split, only test, train"),
        ((pairs, "-o", earlier, "--anonymize"), "goes with --to chat"),
        ((pairs, "-o", tmp_path / "out.xlsx"), "cannot write xlsx"),
    ):
        with pytest.raises(MonogenError, match=message):
            run("export", "--to", "triplets", *arguments)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
    run("export", pairs, "--to", "triplets", "-o", mine, "--format", "jsonl", "--overwrite")
    assert sorted(path.name for path in mine.iterdir()) == ["test.jsonl", "train.jsonl"]


def test_a_split_cannot_name_a_file_outside_the_folder(tmp_path):
    with pytest.raises(MonogenError, match="cannot name a file"):
        export([{**PAIRS[0], "split": "../out"}], to="snli", out=tmp_path / "folder")
