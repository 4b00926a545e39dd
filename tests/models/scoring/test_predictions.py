import json
import subprocess
import sys

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.models.scoring.answers import read_choice, read_labels
from monogen.system.errors import MonogenError
from tests.audit.samples import balanced, run, write
from tests.export.samples import PAIRS, exported, pair, step

GOLD = [row["label"] for row in PAIRS]


def by_id(answers, rows=PAIRS):
    return [{"id": row["id"], "prediction": answer} for row, answer in zip(rows, answers, strict=False)]


@pytest.mark.parametrize(
    ("label", "answers"),
    [
        (
            "entailment",
            [
                "Entailment.",
                " ENTAILS",
                "yes",
                "Yes, it must.",
                "0",
                "0.0",
                "True",
                "**Entailment**",
                "The answer is: entailment",
                "<think>neutral?</think>Entailment",
                '{"label": "entailment"}',
                "The premise entails the hypothesis.",
                "No dog barked, so this is an entailment.",
            ],
        ),
        (
            "neutral",
            [
                "1",
                "Maybe",
                "It is neutral, not a contradiction.",
                "No, it is neutral.",
                "cannot be determined",
                "Neutral. It does not entail it.",
                "It looks like entailment.\nFinal answer: neutral",
            ],
        ),
        (
            "contradiction",
            ["2", "contradictory", "(c) contradiction", "This is not entailment but contradiction."],
        ),
        ("non-entailment", ["not_entailment", "Non-entailment", "No.", "false", "It doesn't entail it."]),
        (
            None,
            [
                "3",
                "LABEL_0",
                "unknown",
                "No dog barked.",
                "entailment or neutral",
                "It is not a contradiction.",
                "Entailment, neutral or contradiction",
                "0.93",
                "yes or no",
                "",
            ],
        ),
    ],
)
def test_answers_are_read_as_models_write_them(label, answers):
    assert {answer: read_labels([answer], {})[0] for answer in answers} == dict.fromkeys(answers, label)


def test_no_is_a_contradiction_beside_maybe():
    assert read_labels(["yes", "maybe", "no"], {}) == ["entailment", "neutral", "contradiction"]


@given(st.text(max_size=30))
def test_any_text_is_read_or_not_without_a_crash(text):
    assert read_labels([text], {})[0] in (None, *GOLD, "non-entailment")
    assert read_choice(text, ["dog", "a cat"]) in (None, 0, 1)


def test_a_choice_is_written_out_or_named_by_its_letter():
    answers = [
        "Dog.",
        "B",
        "(a)",
        "No old dog barked.",
        "I think it is old dog",
        "dog or old dog",
        "a cat",
        "C",
    ]
    chosen = [read_choice(answer, ["dog", "old dog"], "No {} barked.") for answer in answers]
    assert chosen == [0, 1, 0, 1, 1, None, None, None]


def test_scores_by_each_kind_and_counts_what_is_missing(score):
    given = [*by_id(["Yes", "I like dogs", "1", "entailment"]), {"id": "stray", "prediction": "yes"}]
    report = score(given[::-1])
    figures = ("pairs", "labels", "accuracy", "missing", "unreadable", "unmatched")
    assert [report[name] for name in figures] == [5, 3, 0.4, 1, 1, 1]
    assert report["interval"] == pytest.approx([0.1176, 0.7693], abs=1e-4)

    def accuracies(grouping):
        return {name: (group["pairs"], group["accuracy"]) for name, group in report[grouping].items()}

    assert accuracies("label") == {"entailment": (2, 0.5), "neutral": (2, 0.5), "contradiction": (1, 0)}
    assert accuracies("operator") == {"no": (2, 1), "(none)": (3, 0)}
    assert accuracies("steps") == {"1": (4, 0.5), "2": (1, 0)}
    assert accuracies("edit")["hyponym"] == (1, 1)


def test_a_system_that_ignores_polarity_gets_no_twin_group_right(score):
    blind = score([{"prediction": row["edit"]["kind"] == "hypernym"} for row in balanced()], rows=balanced())
    assert [blind["depth"][depth]["accuracy"] for depth in "01"] == [1, 0]
    assert (blind["twin_groups"]["groups"], blind["twin_groups"]["wholly_right"]) == (120, 0)


def test_twins_are_one_group_whatever_form_their_words_take(score):
    changes = [
        ("A schoolboy ran.", "A child ran.", "entailment"),
        ("No schoolboys ran.", "No children ran.", "neutral"),
        ("No children ran.", "No schoolboys ran.", "entailment"),
        ("Tom sipped it.", "Tom swallowed it.", "entailment"),
        ("Tom didn't sip it.", "Tom didn't swallow it.", "neutral"),
        ("An empty box fell.", "A box fell.", "entailment"),
        ("No empty boxes fell.", "No boxes fell.", "neutral"),
    ]
    rows = [{**pair(*change), "source": {"text": "One source."}} for change in changes]
    answers = [row["label"] for row in rows[:-1]] + ["entailment"]
    twins = score("\n".join(answers), rows=rows)["twin_groups"]
    assert (twins["groups"], twins["wholly_right"]) == (3, 2 / 3)


@pytest.mark.parametrize(
    "rule",
    [
        lambda premise, hypothesis: len(hypothesis) < len(premise),
        lambda premise, hypothesis: len(hypothesis.split()) >= len(premise.split()),
        lambda premise, hypothesis: True,
    ],
)
def test_a_rule_of_length_gets_no_twin_group_right(rule, score):
    changes = [
        ("A red van left.", "A van left.", "entailment"),  # with its swap only
        ("A van left.", "A red van left.", "neutral"),
        ("An old van left.", "A van left.", "entailment"),  # with a twin of the same label only
        ("No van left.", "No old van left.", "entailment"),
        ("Jo sipped.", "Jo drank.", "entailment"),  # with a twin that grows where it shrinks
        ("Jo didn't sip.", "Jo didn't drink.", "neutral"),
    ]
    rows = balanced() + [{**pair(*change), "source": {"text": "One source."}} for change in changes]
    answers = [{"prediction": rule(row["premise"], row["hypothesis"])} for row in rows]
    twins = score(answers, rows=rows)["twin_groups"]
    assert (twins["groups"], twins["wholly_right"]) == (120, 0)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(GOLD) + "\n\n",
        "Prediction\n" + "\n".join(GOLD),
        "My results\n\nID;Prediction\n" + "".join(f"{row['id']};{row['label']}\n" for row in PAIRS[::-1]),
        "0\n0\n1\n1\n2\n",
        "Yes, it is.\nyes\nmaybe\nMaybe.\nNo, never.\n",
        json.dumps(GOLD),
    ],
)
def test_files_as_people_write_them(text, score):
    assert [score(text)[name] for name in ("pairs", "accuracy")] == [5, 1]


def test_the_splits_that_are_answered_are_scored(score):
    tests = [row for row in PAIRS if row["split"] == "test"]
    assert [score(by_id(["yes"], tests))[name] for name in ("pairs", "missing")] == [3, 2]
    assert score("entailment\nneutral\ncontradiction\n")["accuracy"] == 1
    assert [score(by_id(GOLD), "--split", "train")[name] for name in ("pairs", "unmatched")] == [2, 0]


def test_two_way_answers_and_a_systems_own_numbers(score):
    assert [score(by_id(["yes", "yes", "no", "no", "no"]))[name] for name in ("labels", "accuracy")] == [2, 1]
    assert (
        score(by_id([2, 2, 1, 1, 0]), "--model-labels", "contradiction,neutral,entailment")["accuracy"] == 1
    )


def test_the_answers_of_the_chat_export_are_all_right(score, tmp_path):
    rows = [{key: row[key] for key in row if key != "id"} for row in PAIRS]
    chats = exported(tmp_path, "chat", "--anonymize", rows=rows)
    given = [{"id": chat["id"], "prediction": chat["messages"][1]["content"]} for chat in chats]
    assert score(given, rows=rows)["accuracy"] == 1


def test_cloze_items_are_scored(score, tmp_path):
    items = exported(tmp_path, "cloze")
    report = score(by_id(["No poodle barked.", "didn't eat"], items), rows=items)
    assert (report["accuracy"], report["chance"], report["unreadable"]) == (0.5, 0.5, 0)


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        ("yes\nno\n", "2 predictions for 5 pairs"),
        ([{"id": 1, "prediction": "yes"}], "none of its ids"),
        (by_id(["yes"]) + by_id(["no"]), "answered twice"),
        ([{"id": 1, "label": "yes"}], "no prediction column among id, label"),
        ("", "no predictions"),
    ],
)
def test_answers_that_cannot_be_matched_are_refused(predictions, message, score):
    with pytest.raises(MonogenError, match=message):
        score(predictions)


def test_it_needs_no_torch_and_draws_a_page_in_which_text_stays_text(tmp_path):
    rows = [{**pair("A b.", "A c.", "neutral", step("hyponym", "b", "c", "<b>")), "depth": 1}]
    pairs, page = write(tmp_path / "pairs.jsonl", rows), tmp_path / "page.html"
    pandas.DataFrame({"prediction": ["<script>\x1b"]}).to_parquet(answers := tmp_path / "answers.parquet")
    code = "from monogen.cli.main import *; app(standalone_mode=False); assert 'torch' not in sys.modules"
    command = [sys.executable, "-c", code, "evaluate", pairs, "--predictions", answers, "--html"]
    printed = subprocess.run([*command, page], capture_output=True, text=True, check=True).stdout
    assert '0 missing and 1 unreadable, such as "<script>\\x1b"' in printed
    html = page.read_text()
    assert "It gives answers that cannot be read" in html and "&lt;script&gt;" in html
    assert "<script>" not in html and "<b>" not in html
    with pytest.raises(MonogenError, match="also an input"):
        run(*command[3:], answers)
