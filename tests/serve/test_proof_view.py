import pytest

from tests.export.samples import exported
from tests.render.browser import IS_TOO_WIDE
from tests.serve.samples import CHAIN, DENIED_AND_NARROWED, DENIED_AND_WIDENED, PROVED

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
    expect(page.locator(".step")).to_have_text(
        'Replacing "dog" with "poodle" makes the phrase more specific. '
        'Under "no", a more specific phrase keeps the sentence true.'
    )
    page.get_by_role("button", name="Swap").click()
    expect(page.locator("#verdict h2")).to_have_text("Neutral")


def test_dropping_an_alternative_says_why_that_is_more_specific(page):
    prove(page, "Tom never ate an apple or a pear.", "Tom never ate an apple.")
    expect(page.locator(".step")).to_contain_text(
        "lets fewer cases fit, which makes the phrase more specific"
    )


def test_a_stored_chain_is_drawn_sentence_by_sentence(visit):
    page = open_row(visit, PROVED)
    expect(page.locator("#own-label")).to_contain_text(
        "is entailment, and the proof agrees. This is the proof stored"
    )
    expect(page.locator(".link > a")).to_have_text(["Premise", "Step 1", "Hypothesis"])
    expect(page.locator(".link strong")).to_have_text(["people", "poodle"])
    expect(page.locator(".step").last).to_contain_text('Under "no", a more specific phrase keeps')
    page.set_viewport_size({"width": 375, "height": 700})
    assert not page.evaluate(IS_TOO_WIDE)
    page.get_by_label("Hypothesis").fill("Some children saw no poodle.")
    expect(page.locator(".step")).to_have_count(1)
    expect(page.locator("#own-label")).to_have_count(0)


def test_the_step_that_breaks_a_chain_stands_out(visit):
    page = open_row(visit, PROVED, 1)
    expect(page.locator("#verdict h2")).to_have_text("Neutral")
    expect(page.locator(".link .badge")).to_have_text(["taken as true", "must be true", "left open"])


def test_a_contradiction_is_shown_as_one(visit):
    page = open_row(visit, PROVED, 2)
    expect(page.locator("#verdict h2")).to_have_text("Contradiction")
    expect(page.locator(".step p")).to_contain_text(
        ["turns a true sentence into a false one", "one situation"]
    )


def test_a_proof_saved_without_its_sentences_gets_them(visit):
    newer = ("result", "yields", "passes")
    steps = [{name: step[name] for name in step if name not in newer} for step in CHAIN["proof"]]
    page = open_row(visit, [CHAIN | {"proof": steps, "label": "neutral", "prediction": "entailment"}])
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator(".link .sentence").nth(1)).to_have_text("Some people saw no dog.")


@pytest.mark.parametrize("proof", [None, "by eye", [{"rule": "modus ponens"}]])
def test_a_pair_without_our_proof_shows_its_label_beside_the_checkers(visit, proof):
    row = {"premise": "No dog barked.", "hypothesis": "No poodle barked.", "label": "neutral", "proof": proof}
    page = open_row(visit, [row])
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator("#own-label .badge")).to_have_text("neutral")


@pytest.mark.parametrize(
    ("row", "standings", "last_step"),
    [
        (DENIED_AND_WIDENED, ["must be false"] * 2, "all that the old one said and is false too"),
        (DENIED_AND_NARROWED, ["must be false", *["left open"] * 2], "already left open"),
    ],
)
def test_after_a_denial_each_step_is_worded_from_the_premise_as_in_chat(
    visit, tmp_path, row, standings, last_step
):
    page = open_row(visit, [row])
    expect(page.locator(".link .badge")).to_have_text(["taken as true", *standings])
    expect(page.locator(".step").last).to_contain_text(last_step)
    expect(page.locator(".legend")).to_be_hidden()  # its rule turns after a denial
    answer = exported(tmp_path, "chat", rows=[row])[0]["messages"][1]["content"].lower()
    for step in page.locator(".step").all_text_contents():
        assert all(sentence in answer for sentence in step.lower().removesuffix(".").split(". "))


def test_the_verdict_is_the_proofs_and_a_label_that_differs_is_pointed_out(visit):
    page = open_row(visit, [DENIED_AND_WIDENED | {"label": "entailment"}])
    expect(page.locator("#verdict h2")).to_have_text("Contradiction")
    expect(page.locator("#own-label.fault")).to_contain_text(
        "is entailment, but the proof gives contradiction"
    )


def test_a_stored_proof_of_another_hypothesis_is_not_used(visit):
    page = open_row(visit, [CHAIN | {"hypothesis": "Some children saw no animal."}])
    expect(page.locator("#verdict h2")).to_have_text("Neutral")
    expect(page.locator("#own-label")).to_contain_text("monogen’s own")


def test_a_step_that_cannot_be_judged_claims_no_result(page):
    prove(page, "A man is having lunch.", "A man is eating.")
    expect(page.locator("#verdict h2")).to_have_text("Unknown")
    expect(page.locator(".step").first).to_contain_text("could not be judged")
    expect(page.locator(".link .badge").last).to_have_text("cannot tell")
    expect(page.locator("#verdict ol")).not_to_contain_text("unrelated")


def test_a_chain_that_the_prover_refused_as_a_whole_proves_nothing(visit):
    page = open_row(visit, [CHAIN | {"prediction": "unknown"}])
    expect(page.locator("#verdict h2")).to_have_text("Unknown")
    expect(page.locator(".link .badge").last).to_have_text("cannot tell")


def test_a_construction_is_not_quoted_as_words(visit):
    text = "Some children saw no measure."
    step = CHAIN["proof"][1] | {"operators": ["no", "measure"], "result": text}
    page = open_row(visit, [CHAIN | {"proof": [step], "hypothesis": text}])
    expect(page.locator(".step")).to_contain_text("In this place, a more specific phrase")


def test_too_long_a_sentence_gives_the_reason(page):
    prove(page, "dog " * 300, "No poodle barked.")
    expect(page.locator("#verdict h2 + p")).to_contain_text("more than 250 tokens")
