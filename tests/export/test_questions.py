"""`--to questions` and `--to lm-eval`. The harnesses run them in tests/models/scoring/test_logs.py."""

import pytest

from monogen.export import export
from monogen.system.errors import MonogenError
from tests.export.samples import PAIRS, exported

TWO_LABELS = PAIRS[:4]


@pytest.mark.parametrize(
    ("rows", "choices", "targets"),
    [
        (PAIRS, ["entailment", "neutral", "contradiction"], "AABBC"),
        (TWO_LABELS, ["entailment", "neutral"], "AABB"),
        ([*PAIRS, PAIRS[2] | {"label": "not_entailment"}], ["entailment", "not entailment"], "AABBBB"),
    ],
)
def test_the_choices_are_the_sets_labels(tmp_path, rows, choices, targets):
    questions = exported(tmp_path, "questions", rows=rows)
    assert all(question["choices"] == choices for question in questions)
    assert "".join(question["target"] for question in questions) == targets


def test_a_label_that_comes_late_is_still_a_choice(tmp_path):
    assert len(exported(tmp_path, "questions", rows=TWO_LABELS * 3000 + PAIRS)[0]["choices"]) == 3


def test_what_a_model_is_sent_does_not_depend_on_the_label(tmp_path):
    first, second = exported(
        tmp_path, "questions", "--split=train", rows=[PAIRS[0], PAIRS[0] | {"label": "neutral"}]
    )
    assert list(first) == ["id", "input", "choices", "target"]
    assert first | {"target": "B"} == second


def test_questions_can_be_anonymized(tmp_path):
    assert "poodle" not in exported(tmp_path, "questions", "--anonymize")[0]["input"]


def test_a_task_replaces_none_of_the_users_files(tmp_path):
    (tmp_path / "monogen.yaml").write_text("mine")
    with pytest.raises(MonogenError, match="--overwrite"):
        export(PAIRS, to="lm-eval", out=tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("to", "out"), [("lm-eval", "task.jsonl"), ("questions", "questions.csv")])
def test_a_form_that_the_tool_would_misread_is_refused(tmp_path, to, out):
    with pytest.raises(MonogenError, match=r"(?i)jsonl"):
        export(PAIRS, to=to, out=tmp_path / out)
