"""Which pair each answer is taken to answer."""

import json

import pytest

from monogen.system.errors import MonogenError
from tests.audit.samples import run, write
from tests.export.samples import PAIRS

NUMBERED = [{**row, "id": number} for number, row in enumerate(PAIRS, 1)]


def completion(text):
    return {
        "id": "chat-1",
        "choices": [{"message": {"role": "assistant", "content": text, "reasoning": "no"}}],
    }


def prompt(row):
    return f"Premise: {row['premise']}\nHypothesis: {row['hypothesis']} Does it follow?"


SHAPES = {
    "custom_id": lambda row: {"custom_id": row["id"], "prediction": row["label"]},
    "an id under any name": lambda row: {"problem": row["id"], "prediction": row["label"]},
    "openai batch": lambda row: {
        "id": f"batch_req_{row['id']}",
        "custom_id": row["id"],
        "response": {"status_code": 200, "body": completion(row["label"])},
        "error": None,
    },
    "openai responses": lambda row: {
        "custom_id": row["id"],
        "response": {
            "body": {
                "text": {"format": {"type": "text"}},
                "output": [
                    {"type": "reasoning", "summary": [{"text": "Neutral?"}]},
                    {"type": "message", "content": [{"type": "output_text", "text": row["label"]}]},
                ],
            }
        },
    },
    "anthropic batch": lambda row: {
        "custom_id": row["id"],
        "result": {
            "type": "succeeded",
            "message": {
                "content": [
                    {"type": "thinking", "thinking": "Neutral?"},
                    {"type": "text", "text": row["label"]},
                ]
            },
        },
    },
    "gemini batch": lambda row: {
        "key": row["id"],
        "response": {
            "candidates": [
                {"content": {"parts": [{"text": "Neutral", "thought": True}, {"text": row["label"]}]}}
            ]
        },
    },
    "bedrock batch": lambda row: {"recordId": row["id"], "modelOutput": {"generation": row["label"]}},
    "lm-eval": lambda row: {"doc_id": 0, "doc": {"id": row["id"]}, "filtered_resps": [row["label"]]},
    "an object as the answer": lambda row: {
        "id": row["id"],
        "prediction": {"label": row["label"], "text": "?"},
    },
    "sentences": lambda row: {
        "premise": row["premise"],
        "hypothesis": row["hypothesis"],
        "pred": row["label"],
    },
    "tokenized sentences": lambda row: {
        "sentence1": row["premise"].lower().replace(".", " ."),
        "sentence2": row["hypothesis"].lower().replace(".", " ."),
        "prediction": row["label"],
    },
    "nested sentences": lambda row: {
        "input": {"premise": row["premise"], "hypothesis": row["hypothesis"]},
        "output": row["label"],
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_reordered_answers_find_their_pairs(shape, score):
    report = score([SHAPES[shape](row) for row in PAIRS[::-1]])
    assert (report["pairs"], report["accuracy"]) == (5, 1)


def test_sentences_overrule_ids_that_are_only_row_numbers(score):
    given = [{"index": at, **SHAPES["sentences"](row)} for at, row in enumerate(NUMBERED[::-1], 1)]
    report = score(given, rows=NUMBERED)
    assert (report["matched_by"], report["accuracy"]) == ("sentences", 1)


def test_sentences_tell_apart_pairs_of_one_id(score):
    rows = [{**row, "id": "same"} for row in PAIRS]
    assert (
        score([{"id": "same", **SHAPES["sentences"](row)} for row in rows[::-1]], rows=rows)["accuracy"] == 1
    )
    with pytest.raises(MonogenError, match="two pairs have the id same"):
        score([{"id": "same", "prediction": "yes"}], rows=rows)


def test_answers_in_order_may_repeat_their_prompts_and_row_numbers(score):
    given = [{"row": at, "prompt": prompt(row), "output": row["label"]} for at, row in enumerate(PAIRS)]
    assert [score(given)[name] for name in ("matched_by", "accuracy")] == ["order", 1]


@pytest.mark.parametrize(
    "entry",
    [
        lambda at, row: (row["id"], row["label"]),
        lambda at, row: (row["id"], {"prediction": row["label"]}),
        lambda at, row: (at, {"id": row["id"], "prediction": row["label"]}),
    ],
)
def test_one_object_of_ids_and_answers(entry, score):
    given = json.dumps(dict(entry(at, row) for at, row in enumerate(NUMBERED[::-1])), indent=2)
    assert score(given, rows=NUMBERED)["accuracy"] == 1


def test_lines_that_start_like_json_are_answers(tmp_path):
    (answers := tmp_path / "answers.txt").write_text(
        "".join(f"[THINK]Hm.[/THINK]{row['label']}\n" for row in PAIRS)
    )
    pairs = write(tmp_path / "pairs.jsonl", PAIRS)
    report = json.loads(run("evaluate", pairs, "--predictions", answers, "--json").stdout)
    assert report["files"][str(pairs)]["accuracy"] == 1


def test_a_failed_request_is_missing_until_it_is_retried(score):
    first, second, *rest = map(SHAPES["openai batch"], PAIRS)
    failed = [
        {**first, "response": None, "error": {"message": "no"}},
        {**second, "response": {"status_code": 429, "body": {"error": {"message": "no"}}}},
    ]
    assert [score([*failed, *rest])[name] for name in ("missing", "unreadable")] == [2, 0]
    assert score([*failed, *rest, first, second, second])["accuracy"] == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([{"custom_id": f"request-{at}", "prediction": "yes"} for at in range(5)], "none of its ids"),
        ([{"task_id": f"t{at}", "prediction": "yes"} for at in range(5)], "none of its ids"),
        ([{"index": at, "prediction": "yes"} for at in range(5)], "start at 0 and the pairs' at 1"),
        ([{"id": 1, "prediction": "yes"}, {"prediction": "no"}], ":2: this prediction has no id"),
        ([{"premise": "A b.", "hypothesis": "A c.", "prediction": "yes"}] * 5, "none of its sentences"),
        ([{"claim": row["hypothesis"], "prediction": "yes"} for row in PAIRS[::-1]], "column claim shows"),
        ([{"asked": [{"text": prompt(row)}], "output": "yes"} for row in PAIRS[::-1]], "column asked shows"),
        ([{"row": at, "prediction": "yes"} for at in (0, 2, 1, 4, 3)], "column row shows"),
        ([SHAPES["sentences"]({**PAIRS[0], "label": said}) for said in ("yes", "no")], "answered twice"),
    ],
)
def test_what_does_not_fit_is_not_matched_by_position(given, message, score):
    with pytest.raises(MonogenError, match=message):
        score(given, rows=NUMBERED)


def test_answers_as_long_as_two_splits_need_the_split_named(score):
    with pytest.raises(MonogenError, match="more than one split"):
        score("entailment\nneutral\n", rows=PAIRS[:4])
    assert score("entailment\nneutral\n", "--split", "test", rows=PAIRS[:4])["accuracy"] == 1


def test_a_folder_has_no_order_but_one_of_its_files_has(tmp_path):
    (folder := tmp_path / "pairs").mkdir()
    for split in ("train", "test"):
        write(folder / f"{split}.jsonl", [row for row in PAIRS if row["split"] == split])

    def accuracy(given, *options):
        answers = write(tmp_path / "answers.jsonl", given)
        printed = run("evaluate", folder, "--predictions", answers, "--json", *options).stdout
        return json.loads(printed)["files"][str(folder)]["accuracy"]

    tests = [{"prediction": row["label"]} for row in PAIRS if row["split"] == "test"]
    for given in (tests, [{"prediction": row["label"]} for row in PAIRS]):
        with pytest.raises(MonogenError, match=r"have no order .* such as .*test\.jsonl"):
            accuracy(given)
    assert accuracy(tests, "--split", "test") == 1
    assert accuracy([SHAPES["sentences"](row) for row in PAIRS]) == 1
