import json

import pytest

from monogen.serve import shelf
from tests.audit.samples import run, write
from tests.dataset.claim_samples import pair_of
from tests.render.browser import IS_TOO_WIDE, SEARCHED, SEARCHES
from tests.serve.samples import PROVED

expect = pytest.importorskip("playwright.sync_api").expect

MANY = [
    {
        "premise": f"Tom sold {number} cats.",
        "hypothesis": "Tom sold cats.",
        "label": "entailment",
        "depth": number % 12,
    }
    for number in range(1, 301)
]


def test_a_claim_is_found_by_its_kind_and_opens_with_its_stored_proof(visit):
    text = "It rained. Ames sued Brandt after the lab closed."
    rows = [pair_of(text, "Brandt sued Ames.", "neutral", context=2).to_dict()]
    page = visit("?view=dataset&edit=roles", rows + PROVED)
    expect(page.locator("#pairs tbody tr").first).to_contain_text("claim")
    page.locator("#pairs a", has_text="Brandt sued Ames.").click()
    expect(page.locator("#verdict h2")).to_have_text("Neutral")
    expect(page.locator("#verdict .step")).to_contain_text(
        ["Leaving out other sentences", "The sentence asserts that clause", "in another role"]
    )
    expect(page.locator("#verdict .step.to-open")).to_have_count(1)


def test_a_dataset_is_named_paged_and_filtered(page):
    page.get_by_role("link", name="Dataset").click()
    expect(page.locator("#files")).to_contain_text("pairs.jsonl 60 pairs")
    rows = page.locator("#pairs tbody tr")
    expect(rows).to_have_count(50)
    page.get_by_role("button", name="Next").first.click()
    expect(rows).to_have_count(10)
    page.locator("[name=operator]").select_option("no")
    page.locator("[name=label]").select_option("neutral")
    expect(rows.locator("strong")).to_have_text(["poodle", "dog"])
    page.reload()
    expect(page.locator("#count")).to_have_text("1 pair: 1 neutral")


def test_search_finds_whole_words_phrases_and_ids(visit):
    rows = [
        {"premise": text, "hypothesis": "…", "label": "neutral", "source": {"id": f"p00/d{number:04}"}}
        for number, text in enumerate(SEARCHED, 31)
    ]
    page = visit("?view=dataset", rows)
    for query, hits in (SEARCHES | {"d0033": ["d0033"]}).items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("#dataset")).to_have_attribute("aria-busy", "false")
        assert page.locator("#pairs mark").all_text_contents() == hits, query
        assert bool(page.locator("#pairs tr").count()) == bool(hits), query


@pytest.mark.parametrize("width", [1280, 375])
def test_back_from_a_proof_returns_to_the_row(visit, width):
    page = visit("?view=dataset&page=3", MANY)
    page.set_viewport_size({"width": width, "height": 800})
    row = page.get_by_role("link", name="Tom sold 136 cats.")
    row.click()
    expect(page.locator("#verdict h2")).to_be_in_viewport()
    page.go_back()
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()
    assert not page.evaluate(IS_TOO_WIDE)


def test_the_dataset_tab_returns_to_the_row_that_was_open(visit):
    page = visit("?view=dataset&page=3", MANY)
    row = page.get_by_role("link", name="Tom sold 146 cats.")
    row.click()
    expect(page.locator("#verdict h2")).to_be_visible()
    page.reload()
    expect(page.locator("#verdict h2")).to_be_visible()
    page.get_by_role("link", name="Dataset").click()
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()
    expect(page.locator("#pairs tr[aria-current]")).to_contain_text("146 cats")


def test_a_pair_has_one_edit_and_is_counted_as_in_the_report(visit, tmp_path):
    kinds = ("add_prepositional_phrase", "hypernym", "hypernym")
    rows = [row | {"edit": {"kind": kind}} for row, kind in zip(PROVED, kinds, strict=True)]
    pairs, answers = (
        write(tmp_path / "p.jsonl", rows),
        write(tmp_path / "a.jsonl", [{"prediction": "yes"}] * 3),
    )
    report = json.loads(run("evaluate", pairs, "--predictions", answers, "--json").stdout)["files"][
        str(pairs)
    ]
    page = visit("?view=dataset", rows)
    cell = page.locator("[data-heading=Edit] span").first
    expect(cell).to_have_text("add prepositional phrase")
    assert cell.bounding_box()["height"] < 25
    expect(page.locator("[name=edit] option")).to_have_text(["any", *report["edit"]])
    for kind, score in report["edit"].items():
        page.locator("[name=edit]").select_option(kind)
        expect(page.locator("#count")).to_contain_text(f"{score['pairs']} pair")


def test_the_pager_below_the_list_turns_and_jumps(visit, monkeypatch):
    monkeypatch.setattr(shelf, "BATCH", 70)
    page = visit("?view=dataset", MANY)
    below, first = page.get_by_role("group", name="below"), page.locator("#pairs a").first
    below.get_by_role("button", name="Next").click()
    expect(first).to_contain_text("sold 51 cats")
    expect(first).to_be_in_viewport()
    for typed, number in (("5", 201), ("99", 251)):
        below.get_by_label("Page").fill(typed)
        below.get_by_label("Page").press("Enter")
        expect(first).to_contain_text(f"sold {number} cats")
    page.go_back()
    expect(first).to_contain_text("sold 201 cats")


@pytest.mark.parametrize(("facet", "value"), [("depth", "77"), ("label", "neutral"), ("split", "test")])
def test_a_value_that_the_file_lacks_finds_nothing(visit, facet, value):
    page = visit(f"?view=dataset&{facet}={value}", MANY)
    expect(page.locator("#count")).to_have_text(f"0 pairs: none has the {facet} “{value}”")
    page.locator(f"[name={facet}]").select_option("")
    expect(page.locator("#count")).to_contain_text("300 pairs")


def test_depths_are_in_order(visit):
    expect(visit("?view=dataset", MANY).locator("[name=depth] option")).to_have_text(
        ["any", *map(str, range(12))]
    )


def test_proved_pairs_are_filtered_by_steps_and_upward_operators(visit):
    page = visit("?view=dataset", PROVED)
    expect(page.locator("#count")).to_have_text("3 pairs: 1 contradiction, 1 entailment, 1 neutral")
    page.locator("[name=steps]").select_option("1")
    expect(page.locator("#count")).to_have_text("1 pair: 1 contradiction")
    page.go_back()
    page.locator("[name=operator]").select_option("some")
    expect(page.locator("#count")).to_have_text("2 pairs: 1 entailment, 1 neutral")
