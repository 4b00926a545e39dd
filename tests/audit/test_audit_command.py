import json
from base64 import b64decode
from itertools import permutations

import pytest
from lxml import etree, html

from monogen.audit.links import parse_links
from monogen.system.errors import MonogenError
from tests.audit.samples import balanced, leaky, run, write


def report_of(*arguments):
    return json.loads(run("audit", *arguments, "--json").stdout)


def test_a_leak_is_found_named_and_fails_the_check(tmp_path):
    path = write(tmp_path / "pairs.jsonl", [*leaky(), {"premise": "a", "hypothesis": "b", "label": "-"}])
    report = report_of(path, "--no-links")
    assert (report["pairs"], report["unlabelled"]) == (300, 1)
    assert report["leaks"] == ["hypothesis_only", "hypothesis_logistic"]
    probe = report["probes"]["hypothesis_only"]
    assert probe["accuracy"] == 1
    assert probe["giveaways"]["contradiction"][0]["word"] == "asleep"
    assert probe["confusion"]["neutral"]["neutral"] == report["labels"]["neutral"]
    assert [run("audit", path, "--quick", *flag).exit_code for flag in ([], ["--check"])] == [0, 3]


def test_a_balanced_set_passes(tmp_path):
    path = write(tmp_path / "pairs.jsonl", balanced())
    report = report_of(path, "--no-links")
    assert report["leaks"] == report["shortcuts"] == []
    assert report["phenomena"] == {"upward": 240, "downward": 240}
    assert run("audit", path, "--quick", "--strict").exit_code == 0


def test_a_shortcut_in_the_edit_fails_only_the_strict_check(tmp_path):
    rows = []
    for n in range(60):  # each sentence has both labels; only the change tells them apart
        plain, red = f"Box {n} is here", f"Red box {n} is here"
        rows += [
            {"premise": premise, "hypothesis": hypothesis, "label": label}
            for premise, hypothesis, label in (
                (red, plain, "neutral"),
                (plain, red, "neutral"),
                (red, red, "entailment"),
                (plain, plain, "entailment"),
            )
        ]
    rows += [
        {"premise": f"Box {n} was", "hypothesis": f"Box {n} is", "label": "entailment"} for n in range(9)
    ]
    path = write(tmp_path / "pairs.jsonl", rows)
    assert report_of(path, "--quick")["shortcuts"] == ["edit_only"]
    assert [run("audit", path, "--quick", flag).exit_code for flag in ("--check", "--strict")] == [0, 3]


def test_the_ablation_finds_the_feature_that_matters(tmp_path):
    rows = [
        {"premise": f"Guest {n} is {word} here", "hypothesis": f"Guest {n} is {word} there", "label": label}
        for n in range(150)
        for word, label in (("never", "neutral"), ("often", "entailment"))
    ]
    shallow = report_of(write(tmp_path / "pairs.jsonl", rows), "--no-links", "--sample", 200)["shallow"]
    assert (shallow["pairs"], shallow["accuracy"]) == (200, 1)
    assert [row["feature"] for row in shallow["ablation"] if row["cost"] > 0.3] == ["negation words"]


def test_subsets_and_what_the_splits_share(tmp_path):
    train, test = leaky(), leaky(30, seed=1)
    hard = {**test[0], "label": "neutral" if test[0]["label"] != "neutral" else "entailment", "note": "kept"}
    files = write(tmp_path / "a.jsonl", train), write(tmp_path / "b.jsonl", [*test, hard, train[0]])
    report = report_of(files[0], "--test", files[1], "--quick", "--subsets", tmp_path)
    assert report["subsets"] == {"easy": 31, "hard": 1}
    assert json.loads((tmp_path / "hard.jsonl").read_text()) == hard
    assert report["shared"] == [{"splits": ["train", "test"], "sentences": 2, "pairs": 1}]
    assert report["duplicates"] == {
        "repeated_pairs": 2,
        "conflicting_labels": 1,
        "premise_equals_hypothesis": 0,
    }


def test_own_splits_are_used(tmp_path):
    rows = [{**row, "split": "TEST" if n < 50 else "train"} for n, row in enumerate(leaky())]
    assert report_of(write(tmp_path / "pairs.jsonl", rows), "--quick")["scored"] == 50


def test_users_text_stays_text(tmp_path):
    tag = "<script>$x^$[/b]\x1b(0"
    path = write(tmp_path / "<i>.jsonl", [{**row, "phenomenon": tag} for row in leaky(60)])
    shown = run("audit", path, "--quick", "--html", tmp_path / "audit.html").stdout
    assert r"<script>$x^$[/b]\x1b(0" in shown
    page = html.fromstring((tmp_path / "audit.html").read_text())
    assert not page.xpath("//script | //i | //link")
    images = [source.removeprefix("data:image/svg+xml;base64,") for source in page.xpath("//@src")]
    assert [etree.QName(etree.fromstring(b64decode(image))).localname for image in images] == ["svg"] * 3


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([None] * 9, "no pair has a label"),
        (["neutral"] * 9, "two labels"),
        (range(40), "--label"),
        ([], "holds no pairs"),
    ],
)
def test_sets_that_cannot_be_audited(tmp_path, labels, message):
    rows = [{**row, "label": label} for row, label in zip(leaky(), labels, strict=False)]
    with pytest.raises(MonogenError, match=message):
        run("audit", write(tmp_path / "pairs.jsonl", rows))


def test_an_input_is_not_overwritten(tmp_path):
    path = write(tmp_path / "hard.jsonl", leaky())
    with pytest.raises(MonogenError, match="also an input"):
        run("audit", path, "--subsets", tmp_path)


def test_sick_has_no_leak_and_snli_and_help_have(corpora):
    nli = corpora / "nli"
    assert report_of(nli / "sick-train.txt", "--test", nli / "sick-test.txt", "--quick")["leaks"] == []
    snli = report_of(nli / "snli-dev.tsv", "--test", nli / "snli-test.tsv", "--quick")
    assert snli["probes"]["hypothesis_only"]["accuracy"] == pytest.approx(0.58, abs=0.01)
    assert snli["leaks"] == ["hypothesis_only"]
    assert "hypothesis_only" in report_of(nli / "help.jsonl", "--quick")["leaks"]


def test_links_come_from_the_parser(tmp_path):
    rows = [
        {"premise": f"The {a} saw the {b}.", "hypothesis": f"The {c} saw the {d}.", "label": label}
        for a, b in permutations(("cat", "dog", "boy", "girl", "cook"), 2)
        for c, d, label in ((a, b, "entailment"), (a, "horse", "neutral"))
    ]
    shallow = report_of(write(tmp_path / "pairs.jsonl", rows), "--workers", 1)["shallow"]
    assert "head–argument links" in [row["feature"] for row in shallow["ablation"]]
    links = parse_links(["The cat saw the dogs.", "The dog saw the cats."], 1)
    assert all({("see", "cat"), ("see", "dog")} <= found for found in links.values())


def test_the_checker_disputes_a_wrong_label(tmp_path):
    rows = [
        {
            "premise": f"No {noun} slept.",
            "hypothesis": f"No {noun} slept in the garden.",
            "label": "entailment",
        }
        for noun in ("dog", "cat", "boy", "girl", "horse")
    ]
    rows[2]["label"] = "neutral"
    checker = report_of(write(tmp_path / "pairs.jsonl", rows), "--quick", "--checker", "--workers", 1)[
        "checker"
    ]
    [disputed] = checker["disagreements"]
    assert (checker["decided"], disputed["premise"], disputed["prediction"]) == (
        5,
        "No boy slept.",
        "entailment",
    )
    assert disputed["proof"]
