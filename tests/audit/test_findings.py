import json
from itertools import permutations, product
from random import Random

import pytest

import monogen.audit
from monogen.audit.disagreements import disputes
from tests.audit.samples import leaky, run, write
from tests.render.browser import IS_TOO_WIDE, chromium, watched_page

LABELS = ("entailment", "neutral")


def changed_or_not():
    """Each sentence has both labels, and any change gives a neutral pair."""
    return [
        {
            "premise": f"Box {n} is {old}",
            "hypothesis": f"Box {n} is {new}",
            "label": LABELS[len(old) != len(new)],
        }
        for n in range(100)
        for old, new in [*product(("red", "very red"), repeat=2), *[("here", "away")] * (n < 9)]
    ]


def negated_or_not():
    """Dropping a word gives an entailment, but after "never" adding one does."""
    return [
        {
            "premise": f"Guest {n} {adverb} eats {old}",
            "hypothesis": f"Guest {n} {adverb} eats {new}",
            "label": LABELS[(adverb == "never") == (new == "meat")],
        }
        for n, adverb in product(range(80), ("often", "never"))
        for old, new in permutations(("red meat", "meat"))
    ]


def test_the_terminal_leads_with_the_cues_then_the_remedy(tmp_path):
    rows = leaky()
    shown = run("audit", write(tmp_path / "pairs.jsonl", rows), "--quick").stdout
    asleep = [row for row in rows if row["label"] == "contradiction"]
    parts = [
        "Found a leak",
        f"“asleep” in the hypothesis: contradiction in 100% of {len(asleep)} pairs",
        f"{asleep[0]['premise']} → {asleep[0]['hypothesis']}",
        "What to do",
        "Not tested",
        "Run without --quick",
        "Probes against the majority class",
    ]
    places = [shown.index(part) for part in parts]
    assert places == sorted(places)
    assert "“asleep” added" in shown
    assert "“+" not in shown


def test_words_that_go_together_are_one_cue():
    rows = [row | {"hypothesis": row["hypothesis"].replace("asleep", "fast asleep")} for row in leaky()]
    found = monogen.audit.audit(rows, quick=True).report["cues"]
    [cue] = [cue for cue in found if (cue["sees"], cue["label"]) == ("one sentence", "contradiction")]
    assert (cue["cue"], cue["alike"]) == ("“fast” in the hypothesis", ["“asleep” in the hypothesis"])


@pytest.mark.parametrize("seed", range(5))
def test_chance_gives_no_cue(seed):
    random = Random(seed)

    def text():
        return " ".join(f"w{random.randrange(400)}" for _ in range(6))

    rows = [{"premise": text(), "hypothesis": text(), "label": random.choice("abc")} for _ in range(900)]
    report = monogen.audit.audit(rows, quick=True).report
    assert report["cues"] == []
    assert not any(words for probe in report["probes"].values() for words in probe["giveaways"].values())


def test_a_model_that_counts_negations_is_flagged_but_passes_strict(tmp_path):
    path = write(
        tmp_path / "pairs.jsonl", negated_or_not()[7:]
    )  # a perfect balance gives trees no first split
    result = run("audit", path, "--no-links", "--strict")
    assert result.exit_code == 0
    assert result.stdout.startswith("Found a shortcut")
    assert next(line for line in result.stdout.splitlines() if "All shallow" in line).split()[-1] == "warning"
    assert "in both sentences, and the hypothesis only adds words: entailment in 100%" in result.stdout
    assert "Run without --no-links" in result.stdout


def test_python_gives_what_the_command_prints(tmp_path):
    rows = [row | {"proof": [{}] * (1 + (row["label"] == "neutral"))} for row in leaky()]
    path = write(tmp_path / "pairs.jsonl", rows)
    result = monogen.audit.audit(rows, quick=True)
    assert result.to_dict() == json.loads(run("audit", path, "--quick", "--json").stdout)
    assert result.leaks == ["hypothesis_only"]
    assert result.report["steps"]["2"] == {"neutral": result.report["labels"]["neutral"]}
    shown = run("audit", path, "--quick").stdout
    assert shown.startswith(str(result))
    assert "Steps in the proof" in shown


@pytest.mark.parametrize(
    ("prediction", "label", "three_way", "expected"),
    [
        ("contradiction", "neutral", True, True),
        ("contradiction", "contradiction", True, False),
        ("contradiction", "neutral", False, False),
        ("contradiction", "entailment", False, True),
        ("neutral", "contradiction", True, False),
        ("entailment", "contradiction", True, True),
    ],
)
def test_what_the_checker_disputes(prediction, label, three_way, expected):
    assert disputes(prediction, label, three_way=three_way) is expected


def test_the_page_leads_with_the_findings_and_is_green_only_when_clean(tmp_path):
    expect = pytest.importorskip("playwright.sync_api").expect
    unrelated = [
        {"premise": f"Box {n} is here", "hypothesis": f"Box {n} is there", "label": label}
        for n, label in enumerate(Random(0).choices(["entailment", "neutral"], k=1200))
    ]
    cases = [
        (leaky(), True, "leak", "“asleep” in the hypothesis: contradiction in 100%"),
        (changed_or_not(), True, "shortcut", "Found a shortcut"),
        (negated_or_not(), True, "shortcut", "No probe is flagged, but some cues"),
        (unrelated, True, "incomplete", "Only three of the six probes were run"),
        (unrelated, False, "clean", "No leak or shortcut found"),
    ]
    with chromium() as browser, watched_page(browser, "about:") as page:
        for rows, quick, level, words in cases:
            page.set_viewport_size({"width": 1280, "height": 800})
            page.set_content(monogen.audit.audit(rows, quick=quick, links=False).to_html())
            expect(page.locator(".verdict")).to_have_class(f"verdict {level}")
            expect(page.get_by_text(words).first).to_be_in_viewport()
            expect(page.get_by_text("A red bar is flagged")).to_be_visible()
            page.set_viewport_size({"width": 375, "height": 800})
            assert not page.evaluate(IS_TOO_WIDE)
