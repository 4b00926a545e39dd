"""The real harnesses run our exports, on systems with set answers, and their logs score as they do."""

import json
import shutil
from itertools import cycle

import pytest

from monogen.system.errors import MonogenError
from tests.audit.samples import run, write
from tests.models.scoring.samples import GRADED

ROWS = [row | {"split": "train" if place < 6 else "test"} for place, row in enumerate(GRADED[:30])]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    write(tmp_path / "pairs.jsonl", ROWS)
    return tmp_path


def reports(path="logs"):
    printed = json.loads(run("evaluate", "pairs.jsonl", "--predictions", path, "--json").stdout)
    return [each["files"]["pairs.jsonl"] for each in printed.get("systems", [printed])]


def inspect(answers, scorer="choice", **options):
    library = pytest.importorskip("inspect_ai")
    from inspect_ai import scorer as scorers
    from inspect_ai.dataset import json_dataset
    from inspect_ai.model import ModelOutput, ModelUsage, get_model
    from inspect_ai.solver import multiple_choice

    def answer(*_):
        if isinstance(text := next(replies), Exception):
            raise text
        return ModelOutput.from_content("mockllm/model", text).model_copy(update={"usage": ModelUsage()})

    run("export", "pairs.jsonl", "--to", "questions", "--split", "test", "-o", "questions.jsonl")
    replies, dataset = cycle(answers), json_dataset("questions.jsonl", shuffle_choices=1)
    task = library.Task(dataset, solver=multiple_choice(), scorer=getattr(scorers, scorer)())
    model = get_model("mockllm/model", custom_outputs=answer)
    (log,) = library.eval(task, model=model, log_dir="logs", display="none", **options)
    return log.results and log.results.scores[0].metrics["accuracy"].value


def harness(task, answers=("",), **options):
    library = pytest.importorskip("lm_eval")
    from lm_eval.api.model import LM
    from lm_eval.loggers import EvaluationTracker
    from lm_eval.tasks import TaskManager

    class Fixed(LM):
        loglikelihood_rolling = None

        def loglikelihood(self, requests):
            return [(-float(place * 7 % 5), False) for place, _ in enumerate(requests)]

        def generate_until(self, requests):
            return [text for text, _ in zip(cycle(answers), requests)]

    run("export", "pairs.jsonl", "--to", "lm-eval", "-o", "task")
    manager = TaskManager(include_path=shutil.move("task", "moved"), include_defaults=False)
    tracker = EvaluationTracker(output_path="logs")
    done = library.simple_evaluate(
        Fixed(), tasks=[task], task_manager=manager, evaluation_tracker=tracker, bootstrap_iters=0, **options
    )
    samples = done.pop("samples")
    tracker.save_results_aggregated(results=done, samples=samples)
    tracker.save_results_samples(task_name=task, samples=samples[task])
    return done["results"][task]


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_inspect_with_shuffled_choices_a_limit_and_answers_out_of_form(folder, log_format):
    answers = ["ANSWER: A", "ANSWER: B", "entailment", "I think so.\nANSWER: C", "ANSWER: A"]
    accuracy = inspect(answers, limit=20, log_format=log_format)
    (report,) = reports()
    assert 0 < report["accuracy"] == pytest.approx(accuracy)
    assert [report[key] for key in ("pairs", "not_asked", "rejected", "unreadable")] == [20, 4, 4, 4]


def test_inspects_failed_requests_are_left_out_as_it_leaves_them_out(folder):
    accuracy = inspect(["ANSWER: A", "ANSWER: B", ValueError("down")], fail_on_error=False)
    (report,) = reports()
    assert (report["pairs"], report["accuracy"]) == (16, pytest.approx(accuracy))


def test_another_scorer_is_followed_unless_it_takes_a_wrong_choice_for_the_right_one(folder):
    accuracy = inspect(["ANSWER: A", "ANSWER: B"], scorer="match")
    (report,) = reports()
    assert 0 < report["accuracy"] == pytest.approx(accuracy) and not report["unreadable"]
    inspect(["ANSWER: B"], scorer="includes")  # which finds the A of ANSWER
    with pytest.raises(MonogenError, match='counts "ANSWER: B" as right where the answer is A'):
        reports()


def test_a_failed_run_does_not_block_the_next_in_its_folder(folder):
    inspect([ValueError("no key")], limit=2)
    with pytest.raises(MonogenError, match="no scored answers"):
        reports()
    inspect(["ANSWER: A"], limit=3)
    assert [report["pairs"] for report in reports()] == [3]


def test_each_epoch_is_a_system(folder):
    accuracy = inspect(["ANSWER: A", "ANSWER: B", "ANSWER: C", "ANSWER: A", "ANSWER: A"], epochs=2)
    first, second = reports()
    assert (first["accuracy"] + second["accuracy"]) / 2 == pytest.approx(accuracy)


def test_a_limit_that_leaves_no_contradiction_does_not_merge_the_labels(folder):
    write(folder / "pairs.jsonl", [row | {"split": "test"} for row in GRADED[:9]])
    accuracy = inspect(["ANSWER: A", "ANSWER: B", "ANSWER: C"], limit=6)
    assert [reports()[0][key] for key in ("labels", "accuracy")] == [3, pytest.approx(accuracy)]


def test_a_log_that_was_cut_short_is_refused(folder):
    inspect(["ANSWER: A"], limit=2)
    (log,) = folder.glob("logs/*.eval")
    log.write_bytes(log.read_bytes()[:-200])
    with pytest.raises(MonogenError, match="damaged or unfinished"):
        reports()


def test_the_harness_by_likelihood_with_examples_from_the_training_split(folder):
    accuracy = harness("monogen", num_fewshot=2)["acc,none"]
    (report,) = reports()
    assert (report["pairs"], report["accuracy"]) == (24, pytest.approx(accuracy)) and accuracy > 0
    with pytest.raises(MonogenError, match="--log_samples"):
        reports(next(folder.glob("logs/**/results*.json")))


def test_the_harness_by_written_answers(folder):
    answers = [
        " Entailment.",
        "So the answer is: **neutral**",
        "contradiction",
        "neutral or entailment",
        "Yes",
    ]
    accuracy = harness("monogen_generate", answers, limit=20)["exact_match,label"]
    (report,) = reports()
    assert 0 < report["accuracy"] == pytest.approx(accuracy) and report["rejected"] == 8


def test_a_label_that_was_not_offered_is_wrong_as_in_the_harness(folder):
    write(folder / "pairs.jsonl", [row for row in ROWS if row["label"] != "contradiction"])
    answers = ["entailment", "contradiction", "neutral", "Not entailment.", "contradiction"]
    accuracy = harness("monogen_generate", answers, limit=15)["exact_match,label"]
    (report,) = reports()
    assert 0 < report["accuracy"] == pytest.approx(accuracy) and report["rejected"] == 9


def test_a_folder_without_logs_is_refused(folder):
    with pytest.raises(MonogenError, match="holds no log"):
        reports(".")
