import pytest

from tests.render.browser import IS_TOO_WIDE
from tests.serve.samples import CHAIN, PROVED

expect = pytest.importorskip("playwright.sync_api").expect


def prove(page, premise, hypothesis):
    page.get_by_role("link", name="Proof").click()
    page.get_by_label("Premise").fill(premise)
    page.get_by_label("Hypothesis").fill(hypothesis)


def open_row(visit, rows, number=0):
    page = visit("?view=dataset", rows)
    page.locator("#pairs a").nth(number).click()
    return page


def test_a_proof_and_its_swap(page):
    prove(page, "No dog barked.", "No poodle barked.")
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator(".step p")).to_contain_text(["dog → poodle: more specific", "↓ under “no”"])
    page.get_by_role("button", name="Swap").click()
    expect(page.locator("#verdict h2")).to_have_text("Neutral")


def test_a_stored_chain_is_drawn_sentence_by_sentence(visit):
    page = open_row(visit, PROVED)
    expect(page.locator("#own-label")).to_contain_text("is entailment. This is the proof stored with it.")
    expect(page.locator(".link > a")).to_have_text(["Premise", "Step 1", "Hypothesis"])
    expect(page.locator(".link .found")).to_have_text(["people↑", "poodle↓"])
    expect(page.locator(".step").last).to_contain_text(
        "↓ under “some” (keeps the direction), then “no”: the next sentence is entailed"
    )
    page.set_viewport_size({"width": 375, "height": 700})
    assert not page.evaluate(IS_TOO_WIDE)
    page.get_by_label("Hypothesis").fill("Some children saw no poodle.")
    expect(page.locator(".step")).to_have_count(1)
    expect(page.locator("#own-label")).to_have_count(0)


def test_the_step_that_breaks_a_chain_stands_out(visit):
    page = open_row(visit, PROVED, 1)
    expect(page.locator("#verdict h2")).to_have_text("Neutral")
    expect(page.locator(".step .badge")).to_have_text(["✓ holds", "✗ does not hold"])


def test_a_contradiction_is_shown_as_one(visit):
    page = open_row(visit, PROVED, 2)
    expect(page.locator("#verdict h2")).to_have_text("Contradiction")
    expect(page.locator(".step p")).to_contain_text(
        ["exclude each other", "is contradicted", "one situation"]
    )


def test_a_proof_saved_without_its_sentences_gets_them(visit):
    newer = ("result", "yields", "passes")
    steps = [{name: step[name] for name in step if name not in newer} for step in CHAIN["proof"]]
    page = open_row(visit, [CHAIN | {"proof": steps, "label": "neutral", "prediction": "entailment"}])
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator(".link .sentence").nth(1)).to_have_text("Some↑ people↑ saw↓ no↑ dog↓ .")


@pytest.mark.parametrize("proof", [None, "by eye", [{"rule": "modus ponens"}]])
def test_a_pair_without_our_proof_shows_its_label_beside_the_checkers(visit, proof):
    row = {"premise": "No dog barked.", "hypothesis": "No poodle barked.", "label": "neutral", "proof": proof}
    page = open_row(visit, [row])
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator("#own-label .badge")).to_have_text("neutral")


def test_a_construction_is_not_quoted_as_words(visit):
    step = CHAIN["proof"][1] | {"polarity": "unknown", "operators": ["no", "two analyses"], "valid": None}
    page = open_row(visit, [CHAIN | {"proof": [step]}])
    expect(page.locator(".step")).to_contain_text("“no”, because of: two analyses")


def test_too_long_a_sentence_gives_the_reason(page):
    prove(page, "dog " * 300, "No poodle barked.")
    expect(page.locator("#verdict h2 + p")).to_contain_text("more than 250 tokens")
