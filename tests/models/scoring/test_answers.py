"""How answers are read, and what the report says of its reading."""

from pathlib import Path

import pytest
import yaml

from tests.audit.samples import balanced, leaky
from tests.export.samples import PAIRS, pair

ANSWERS = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_text("utf-8"))
ITEM = {"passage": "No pet ran.", "question": "No ____ ran.", "choices": ["dog", "cat"], "answer": "cat"}


def answered(rows, words):
    return [{"prediction": words[row["label"]]} for row in rows]


@pytest.mark.parametrize("label", ["entailment", "neutral", "contradiction"])
def test_an_answer_is_read_as_its_label(label, score):
    # Each answer is a phenomenon of its own, so that the report tells which were misread.
    cases = [*((answer, label) for answer in ANSWERS[label]), ("contradiction", "contradiction")]
    rows = [{**pair(f"P{at}.", "H.", gold), "phenomenon": str(at)} for at, (_, gold) in enumerate(cases)]
    report = score([{"prediction": answer} for answer, _ in cases], rows=rows)
    assert [cases[int(at)] for at, group in report["phenomenon"].items() if not group["accuracy"]] == []
    assert report["labels"] == 3


def test_a_denial_of_entailment_is_read_as_no_more_than_that(score):
    answers = ANSWERS["non-entailment"]
    rows = [pair(f"P{at}.", "H.", "non-entailment") for at in range(len(answers))]
    report = score([{"prediction": answer} for answer in answers], rows=rows)
    assert (report["unreadable_examples"], report["accuracy"], report.get("merged")) == ([], 1, None)


@pytest.mark.parametrize("answer", ANSWERS["unreadable"])
def test_what_is_not_clearly_one_label_is_unreadable(answer, score):
    report = score([{"prediction": answer}], rows=PAIRS[:1])
    assert (report["unreadable"], report["accuracy"]) == (1, 0)


@pytest.mark.parametrize(
    ("answer", "is_read"),
    [
        *((text, True) for text in ["B) cat", "The missing word is cat.", '{"answer": "B"}', r"\boxed{cat}"]),
        *((text, False) for text in ["not cat", "Anything but cat", "cat?", "B) dog", "B, A", "<think>cat"]),
        *((text, False) for text in ["Maybe cat", "cat is wrong", "Cat. Wait, no."]),
    ],
)
def test_a_choice_counts_only_if_it_is_meant(answer, is_read, score):
    report = score([{"prediction": answer}], rows=[ITEM])
    assert (report["accuracy"], report["unreadable"]) == (is_read, not is_read)


def test_a_systems_own_words_are_read_inside_an_answer(score):
    answers = ["A", "Answer: A", "Unknown.", "Unknown, as it may be green.", "LABEL_2"]
    given = [{"prediction": answer} for answer in answers]
    assert score(given, "--model-labels", "a=entailment,unknown=neutral,2=contradiction")["accuracy"] == 1


def test_the_report_shows_both_ends_of_unreadable_answers(printed):
    long = "<think>Let me see. " + "It may be a dog. " * 20 + "So it could be"
    text = printed([{"prediction": answer} for answer in ["yes", long, "neutral", "Pass", "neutral"]])
    assert '2 unreadable, such as "<think>Let me see.' in text and 'So it could be", "Pass"' in text
    assert "Of the 3 answers that were read, 66.7" in text


def test_the_report_says_when_labels_are_merged(printed):
    assert "merged" not in printed([{"prediction": row["label"]} for row in PAIRS])
    text = printed("yes\nyes\nno\nno\nno\n")
    assert "Labels merged: contradiction, neutral, non-entailment" in text and "3 more" in text
    text = printed(answered(balanced(), {"entailment": "yes", "neutral": "contradiction"}), rows=balanced())
    assert "Labels merged: contradiction, neutral count" in text and "240 more" in text


@pytest.mark.parametrize(
    ("answers", "remark"),
    [
        ("yes\nyes\nmaybe\nno\nno\n", '2 answers of "no" or "false" were read as contradiction'),
        ("yes\nyes\nneutral\nnot entailed\nnot entailed\n", "2 answers of non-entailment"),
    ],
)
def test_the_report_says_how_to_score_a_mix_of_two_labels_and_three(answers, remark, printed, score):
    text = printed(answers)
    assert remark in text and "--labels contradiction=non-entailment" in text
    assert score(answers, "--labels", "contradiction=non-entailment")["accuracy"] == 1


@pytest.mark.parametrize(
    ("rows", "numbers", "option"),
    [
        (balanced(), (1, 0, 0), "non-entailment,entailment"),
        (leaky(), (1, 0, 0), "non-entailment,entailment"),
        (leaky(), (1, 0, 2), "neutral,entailment,contradiction"),
        (leaky(), (2, 1, 0), "contradiction,neutral,entailment"),
        (leaky(), (1, 2, 3), "1=entailment,2=neutral,3=contradiction"),
    ],
)
def test_the_report_says_when_numbers_look_swapped(rows, numbers, option, printed, score):
    given = answered(rows, dict(zip(("entailment", "neutral", "contradiction"), numbers, strict=True)))
    assert f"look swapped or misread: with --model-labels {option} " in printed(given, rows=rows)
    report = score(given, "--model-labels", option, rows=rows)
    assert (report["accuracy"], report.get("better_numbering")) == (1, None)


def test_numbers_at_chance_do_not_look_swapped(printed):
    assert "swapped" not in printed([{"prediction": at % 2} for at in range(300)], rows=leaky())
