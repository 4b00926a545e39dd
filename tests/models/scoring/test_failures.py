"""What the report says is wrong with a system."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from monogen.models.scoring.report import score_pairs
from monogen.pairs import LABELS, read_pairs
from tests.audit.samples import run, write
from tests.models.scoring.samples import GRADED, OTHER, answers_of, flawed, noisy


def titles(report):
    return [failure["title"] for failure in report["failures"]]


def test_planted_faults_are_named_with_their_pairs(score):
    report = score(answers_of(flawed), rows=GRADED)
    assert titles(report) == [
        "It never answers “contradiction”.",
        "It fails where 2 words such as “not” or “if” apply to the changed phrase.",
    ]
    assert [failure["wrong"] for failure in report["failures"]] == [180, 120]
    assert {each["label"] for each in report["failures"][0]["examples"]} == {"contradiction"}
    assert report["confusion"]["contradiction"] == {"entailment": 0, "neutral": 180, "contradiction": 0}


def test_a_system_that_goes_by_length_is_found_out(score):
    rows = [row for row in GRADED if row["label"] != "contradiction"]
    answers = answers_of(lambda row: "neutral" if "black" in row["hypothesis"] else "entailment", rows)
    assert set(titles(score(answers, rows=rows))) == {
        "It fails on entailment pairs where the hypothesis is longer than the premise.",
        "It fails on neutral pairs where the two sentences are equally long.",
    }


def test_no_cause_is_made_up_for_random_errors(score):
    failures = score(answers_of(noisy), rows=GRADED)["failures"]
    assert len(failures) == 3 and all("No kind of pair stands out" in each["evidence"] for each in failures)


def test_a_mix_up_does_not_make_another_label_look_weak(score):
    def slips(row):
        return (
            OTHER[row["label"]]
            if row["label"] == "contradiction" or noisy(row) != row["label"]
            else row["label"]
        )

    assert sorted(titles(score(answers_of(slips), rows=GRADED))) == [
        "It calls some entailment pairs “neutral”.",
        "It calls some neutral pairs “entailment”.",
        "It never answers “contradiction”.",
    ]


def test_a_count_is_of_all_the_pairs_that_it_names(score):
    def mumbles(row):
        return "hm" if int(row["id"][1:]) // 9 % 6 == 5 else flawed(row)

    evidence = " ".join(each["evidence"] for each in score(answers_of(mumbles), rows=GRADED)["failures"])
    assert "all 180 contradiction pairs" in evidence and "For 90 of the 540 pairs" in evidence


def test_a_direction_is_one_failure_though_a_phenomenon_has_its_name(score):
    rows = [
        row
        | {
            "polarity": "down" if number % 2 else "up",
            "phenomenon": "downward" if number % 4 == 1 else "other",
        }
        for number, row in enumerate(GRADED)
    ]
    answers = answers_of(lambda row: OTHER[row["label"]] if row["polarity"] == "down" else row["label"], rows)
    (failure,) = score(answers, rows=[row | {"hypothesis": row["premise"]} for row in rows])["failures"]
    assert "0% of these 270 right, against 100% of the rest" in failure["evidence"]


def test_a_few_readable_answers_do_not_speak_for_the_rest(score):
    answers = answers_of(lambda row: "neutral" if row["id"] == "p0" else "hm")
    assert titles(score(answers, rows=GRADED)) == ["It gives answers that cannot be read."]


def test_the_examples_of_a_failure_are_of_different_edits(score):
    rows = [
        row | {"edit": {"kind": "add_adjective" if "black" in row["hypothesis"] else "voice"}}
        for row in GRADED
    ]
    examples = score(answers_of(flawed), rows=rows)["failures"][0]["examples"]
    assert sorted("black" in each["hypothesis"] for each in examples) == [False, True]


def test_one_answer_for_all_and_no_fault(score, printed):
    assert titles(score(answers_of(lambda _: "neutral"), rows=GRADED)) == ["It always answers “neutral”."]
    assert "no better than guessing" in printed(answers_of(lambda _: "neutral"), rows=GRADED)
    assert "worse than guessing" in printed(answers_of(lambda row: OTHER[row["label"]]), rows=GRADED)
    assert score(answers_of(lambda row: row["label"]), rows=GRADED)["failures"] == []


def test_the_commonest_label_beats_guessing_and_is_told_apart_from_it(printed):
    rows = [row for row in GRADED if row["label"] == "neutral" or row["depth"] == 0]
    assert (
        "60.0% of 300 pairs right, which is no better than a simple rule. Guessing gets 33.3%, and always "
        "giving the commonest label gets 60.0%."
    ) in printed(answers_of(lambda _: "neutral", rows), rows=rows)


def test_operators_are_counted_by_class(score):
    rows = [GRADED[0] | {"id": name, "operators": [name]} for name in ("nobody", "no one", "zorb")]
    rows.append(GRADED[0] | {"proof": [{"passes": ["a", ","]}]})
    classes = score(answers_of(noisy, rows), rows=rows)["operator_class"]
    assert {name: each["pairs"] for name, each in classes.items()} == {
        "no, nobody": 2,
        "other": 1,
        "no such word": 1,
    }


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*LABELS, "non-entailment", None]), min_size=1, max_size=60), st.booleans())
def test_no_wrong_answer_is_counted_twice_and_each_example_is_wrong(answers, three_way):
    report = score_pairs(list(read_pairs(GRADED[: len(answers)])), answers, three_way=three_way)
    wrong = round((1 - report["accuracy"]) * len(answers))
    assert bool(report["failures"]) == bool(wrong)
    assert sum(failure["wrong"] for failure in report["failures"]) <= wrong
    assert all(each["label"] != each["answer"] for f in report["failures"] for each in f["examples"])
    assert sum(sum(row.values()) for row in report["confusion"].values()) == len(answers)


def test_several_systems_are_compared(tmp_path):
    pairs = write(tmp_path / "pairs.jsonl", GRADED)
    files = [write(tmp_path / f"{each.__name__}.jsonl", answers_of(each)) for each in (flawed, noisy)]
    command = ["evaluate", pairs, *(f"--predictions={file}" for file in files)]
    systems = json.loads(run(*command, "--json").stdout)["systems"]
    assert [each["predictions"] for each in systems] == list(map(str, files))
    assert systems[0]["files"][str(pairs)]["accuracy"] == 240 / 540
    assert "not directly comparable" not in (text := run(*command).stdout) and "systems compared" in text
    write(files[1], answers_of(lambda row: "yes" if row["label"] == "entailment" else "no"))
    assert "different numbers of labels" in run(*command).stdout
