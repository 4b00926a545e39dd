import csv
import json

import pytest

from monogen.system.errors import MonogenError
from tests.audit.samples import balanced, run, write


@pytest.fixture
def review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "pairs.jsonl", balanced())
    return lambda *options, input="": run("review", "pairs.jsonl", "--json", *options, input=input)


def items(tmp_path):
    return json.loads((tmp_path / "pairs.review.json").read_text())["items"]


def sheet_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_stop_resume_and_report(review, tmp_path):
    assert json.loads(review("--size", 4, input="q\n").stdout) == {"sample": 4, "reviewed": 0}
    labels = [item["label"] for item in items(tmp_path)]
    wrong = "e" if labels[1] == "neutral" else "n"
    review(input=f"{wrong}\namb\n<\nwhat\n{labels[0]}\n\n{wrong}\nun\nunn\n")
    assert [item["category"] for item in items(tmp_path)] == ["fine", "unnatural", None, None]
    resumed = review(input=f"{labels[2]}\na\n{labels[3]}\nw\n")
    assert "3 of 4" in resumed.stderr and "2 of 4" not in resumed.stderr
    report = json.loads(resumed.stdout)
    assert [report[name]["rate"] for name in ("disputed", "noise", "ceiling", "usable")] == [
        0.25,
        0.5,
        0.5,
        0.25,
    ]
    assert report["noise"]["interval"] == pytest.approx([0.15, 0.85], abs=0.001)


def test_what_is_shown_does_not_depend_on_the_labels(review, tmp_path):
    shown = review().stderr
    swap = {"entailment": "neutral", "neutral": "entailment"}
    write(tmp_path / "pairs.jsonl", [{**row, "label": swap[row["label"]]} for row in balanced()])
    (tmp_path / "pairs.review.json").unlink()
    assert review().stderr == shown
    assert "1 of 100" in shown


def test_a_sheet_sorted_and_saved_with_semicolons_comes_back(review, tmp_path):
    review("--size", 5, "--export", "sheet.csv")
    header, *rows = sheet_rows(tmp_path / "sheet.csv")
    assert all(row[3:] == ["", ""] for row in rows)
    for row, item in zip(rows[:4], items(tmp_path), strict=False):
        row[3:] = ["Contradiction" if item["label"] == "neutral" else "E", "Wrong_Sense"]
    (tmp_path / "sheet.csv").write_text("\r\n".join(map(";".join, [["Mine"], header, *reversed(rows)])))
    report = json.loads(review("--import", "sheet.csv").stdout)
    assert (report["reviewed"], report["noise"]["pairs"], report["categories"]["wrong sense"]) == (4, 0, 4)
    with pytest.raises(MonogenError, match="may hold answers"):
        review("--export", "sheet.csv")
    with pytest.raises(MonogenError, match="is not pair 4 of the review"):
        review("--import", "sheet.csv", "--seed", 1, "-o", "other.json")


def test_formulas_stay_text_and_come_back(review, tmp_path):
    write(tmp_path / "pairs.jsonl", [{"premise": "=1+1", "hypothesis": "@b \x1b[2J", "label": "neutral"}])
    review("--export", "sheet.csv")
    header, row = sheet_rows(tmp_path / "sheet.csv")
    assert row[1:3] == ["'=1+1", r"'@b \x1b[2J"]
    assert "\x1b" not in review().stderr
    (tmp_path / "sheet.csv").write_text(",".join(header) + "\n" + ",".join([*row[:3], "maybe", ""]))
    with pytest.raises(MonogenError, match=r"sheet.csv:2: the label is 'maybe'"):
        review("--import", "sheet.csv")
    (tmp_path / "sheet.csv").write_text(",".join(header) + "\n" + ",".join([*row[:3], "neutral", ""]))
    assert json.loads(review("--import", "sheet.csv").stdout)["usable"]["pairs"] == 1


def test_saved_answers_are_never_replaced(review, tmp_path):
    review("--size", 3, input="e\n\n")
    saved = (tmp_path / "pairs.review.json").read_text()
    with pytest.raises(MonogenError, match="--size 3 --seed 0"):
        review("--seed", 5)
    (tmp_path / "notes.json").write_text("{}")
    with pytest.raises(MonogenError, match="is not a review"):
        review("-o", "notes.json")
    with pytest.raises(MonogenError, match="also an input"):
        review("-o", "pairs.jsonl")
    write(tmp_path / "pairs.jsonl", balanced()[1:])
    with pytest.raises(MonogenError, match="other pairs"):
        review()
    assert (tmp_path / "pairs.review.json").read_text() == saved


def test_version_1_opens_and_a_later_one_is_refused(review, tmp_path):
    write(tmp_path / "pairs.jsonl", [{"premise": "a", "hypothesis": "b", "label": "neutral"}])
    item = {"premise": "a", "hypothesis": "b", "label": "neutral", "answer": "entailment", "category": "fine"}
    saved = {
        "version": 1,
        "dataset": "30e949f1d6e6754d",
        "seed": 0,
        "labels": ["entailment", "neutral"],
        "items": [item],
    }
    write(tmp_path / "pairs.review.json", [saved])
    assert json.loads(review("--report").stdout)["noise"]["rate"] == 1
    write(tmp_path / "pairs.review.json", [{"version": 2}])
    with pytest.raises(MonogenError, match="newer monogen"):
        review("--report")


@pytest.mark.parametrize(("encoding", "separator"), [("cp1252", ";"), ("cp1252", ","), ("utf-16", "\t")])
def test_a_sheet_as_excel_saves_it(review, tmp_path, encoding, separator):
    names = ["René didn’t run.", "Łukasz met Dvořák in 東京.", "Zoë paid €5 – twice."]
    write(
        tmp_path / "pairs.jsonl",
        [{"premise": name, "hypothesis": "He ran.", "label": "neutral"} for name in names],
    )
    review("--export", "sheet.csv")
    header, *rows = sheet_rows(tmp_path / "sheet.csv")

    def save(rows):
        with (tmp_path / "sheet.csv").open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=separator).writerows([header, *([*row[:3], "n", ""] for row in rows)])

    save([[row[0], row[1].replace("met", "hit"), row[2]] for row in rows])
    with pytest.raises(MonogenError, match="was it edited"):
        review("--import", "sheet.csv")
    save(rows)
    assert json.loads(review("--import", "sheet.csv").stdout)["reviewed"] == 3


def test_a_review_of_a_folder_opens_while_the_folder_holds_its_sample(tmp_path):
    def review(**options):
        return json.loads(
            run("review", tmp_path, "-o", tmp_path / "a.review.json", "--json", **options).stdout
        )

    write(tmp_path / "train.jsonl", balanced()[:4])
    review(input="e\n\n")
    write(tmp_path / "dev_matched.jsonl", balanced()[4:8])  # which the first release did not read
    assert review(input="n\n\n")["reviewed"] == 2
    (tmp_path / "train.jsonl").unlink()
    with pytest.raises(MonogenError, match="other pairs"):
        review()
