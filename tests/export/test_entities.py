"""Cloze items that blank a name, and the CNN and Daily Mail files."""

import json
import re

import pytest

from monogen.pairs.items import read_items
from monogen.system.errors import InputError
from tests.audit.samples import run, write

QUESTION = """http://example.org/story

@entity3 met @entity7 in @entity12 . @entity3 left , and @entity3 slept .

@placeholder met @entity3

@entity7

@entity3:Ames
@entity7:Brandt
@entity12:Oslo
"""


@pytest.fixture
def items_of(tmp_path):
    def items_of(text, *options):
        run("claims", "--text", text, "--context", 3, "-o", claims := tmp_path / "claims.jsonl")
        control = {"premise": "No dog sat.", "split": None}  # so that there is always a row to write
        rows = [control | {"hypothesis": f"No {noun} sat.", "label": label} for noun, label in RIVALS]
        write(claims, [*map(json.loads, claims.read_text().splitlines()), *rows])
        printed = run("export", claims, "--to", "cloze", "-o", "-", *options).stdout
        return list(map(json.loads, printed.splitlines()))[:-1]

    return items_of


RIVALS = (("poodle", "entailment"), ("animal", "neutral"))
STORY = "Mary Ames works for the Bank of England. Ames sued Brandt after the lab closed."


def test_each_name_of_a_claim_is_blanked_and_all_are_hidden(items_of):
    first, second = items_of(STORY)
    ames, _, brandt = re.fullmatch(
        r"(@entity\d) works for the (@entity\d)\. \1 sued (@entity\d) after the lab closed\.",
        first["passage"],
    ).groups()
    assert (first["question"], first["answer"]) == (f"____ sued {brandt}.", ames)
    assert (second["question"], second["answer"]) == (f"{ames} sued ____.", brandt)
    assert first["choices"] == ["@entity0", "@entity1", "@entity2"] and first["id"] != second["id"]


def test_the_seed_draws_the_markers(items_of):
    assert len({items_of(STORY, "--seed", seed)[0]["answer"] for seed in range(8)}) == 3


@pytest.mark.parametrize(
    "text",
    [
        "Ames sued Brandt after the lab closed.",  # the only other name is in the question
        "Brandt resigned. Ames resigned after the lab closed.",
        "Mary Ames met John Ames. Ames resigned after the lab closed.",
    ],
)
def test_no_item_has_two_right_answers_or_only_one_choice_left(items_of, text):
    assert items_of(text) == []


@pytest.mark.parametrize(
    ("passage", "claim", "answers"),
    [
        ("Ames sued Acme in 2019, and Brandt left.", "Ames sued Acme in 2019.", 2),
        ("Ames sued Acme in 2019, and Brandt did too.", "Ames sued Acme in 2019.", 0),
        (
            "Twain was the pen name of Clemens. Twain moved to Hartford after he married.",
            "Twain moved to Hartford.",
            1,
        ),
    ],
)
def test_a_name_is_not_blanked_if_the_passage_says_the_same_of_another(tmp_path, passage, claim, answers):
    row = {"source": {"id": "1", "text": passage}, "text": claim, "proof": [{"kind": "clause"}]}
    other = row | {"source": {"id": "2", "text": "Kim left, and Orla stayed."}, "text": "Kim left."}
    run(
        "export",
        write(tmp_path / "claims.jsonl", [row, other]),
        "--to",
        "cloze",
        "-o",
        tmp_path / "items.jsonl",
    )
    assert len(list(read_items(tmp_path / "items.jsonl"))) - 1 == answers


@pytest.mark.parametrize(
    "text",
    [QUESTION, "\ufeff" + QUESTION.replace("\n", "\r\n"), "\n" + QUESTION.replace("\n\n", "\n \n\n")],
)
def test_a_question_file_is_read_however_it_was_saved(tmp_path, text):
    (path := tmp_path / "0a1b.question").write_bytes(text.encode())
    (item,) = read_items(path)
    assert (item.id, item.question, item.answer) == ("0a1b", "____ met @entity3", "@entity7")
    assert set(item.choices) == {"@entity3", "@entity7", "@entity12"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n\n", "\n", "four blocks"),
        ("@placeholder", "who", "@placeholder once"),
        ("\n@entity7\n", "\nB\n", "answer"),
    ],
)
def test_a_damaged_question_file_is_named(tmp_path, old, new, message):
    (path := tmp_path / "a.question").write_text(QUESTION.replace(old, new))
    with pytest.raises(InputError, match=rf"a\.question.*{message}"):
        list(read_items(path))


@pytest.fixture
def questions(tmp_path):
    for split, count in (("training", 6), ("test", 2)):
        (folder := tmp_path / "questions" / split).mkdir(parents=True)
        for number in range(count):
            (folder / f"{split}{number}.question").write_text(QUESTION)
    return tmp_path / "questions"


def test_answers_to_question_files_are_scored_beside_the_baselines(questions, tmp_path):
    answers = write(
        tmp_path / "a.jsonl", [{"id": f"test{n}", "prediction": f"@entity{7 + 5 * n}"} for n in (0, 1)]
    )
    command = ["evaluate", questions, "--predictions", answers, "--html", tmp_path / "report.html"]
    report = json.loads(run(*command, "--json").stdout)["files"][str(questions)]
    figures = ("pairs", "accuracy", "chance", "most_frequent_entity", "most_frequent_new_entity")
    assert [report[name] for name in figures] == pytest.approx([2, 0.5, 1 / 3, 0, 0.5])
    assert "most frequent entity gets 0.0%" in (tmp_path / "report.html").read_text()


def test_a_reader_is_trained_on_the_whole_passage(questions, tmp_path):
    pytest.importorskip("torch")
    run("train", questions, "--model", "attentive", "--epochs", 30, "-o", reader := tmp_path / "reader")
    record = json.loads((reader / "training.json").read_text())
    assert (record["pairs"], record["settings"]["length"]) == (18, 2000)
    report = json.loads(run("evaluate", questions, "--model", reader, "--json").stdout)["files"][
        str(questions)
    ]
    assert (report["pairs"], report["accuracy"]) == (2, 1)
