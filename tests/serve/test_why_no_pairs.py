"""The Sentence view says what a sentence offers, or why it offers nothing and what can be done."""

import re

import pytest

import monogen

expect = pytest.importorskip("playwright.sync_api").expect

LINE = '  - {verb: zorb, says: object=up, example: "Tom has zorbed a red car↑."}\n'


def test_the_word_that_blocks_is_named_once_and_not_the_words_under_it(page):
    page.keyboard.insert_text("Shares of Acme Corp. fell 12% after the company reported weaker sales.")
    expect(page.locator(".obstacle .reason")).to_have_text(re.compile("^Blocked by “Shares”: [^“]+$"))
    expect(page.locator(".obstacle .advice")).to_contain_text("Nothing can be done")
    assert page.locator(".yield").inner_text().count("Shares") == 1


def test_a_lacking_entry_comes_with_a_line_that_gives_the_pairs_promised(page, tmp_path):
    from monogen.serve.workbench import Workbench
    from monogen.settings import Settings

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.keyboard.insert_text(text := "Tom has zorbed a red car.")
    expect(page.locator(".obstacle .reason")).to_contain_text("Blocked by “zorbed”")
    expect(page.locator(".obstacle")).to_contain_text('"zorb X" stays true when X is made more general')
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == LINE
    (tmp_path / "mine.yaml").write_text(f"entries:\n{copied}", "utf-8")
    (after,) = Workbench(Settings.load(operators=tmp_path / "mine.yaml")).yields(text)
    assert after["pairs"]
    expect(page.locator(".obstacle .advice")).to_contain_text(f"then offers {len(after['pairs'])} pairs")

    page.locator(".sentence").get_by_text("car").click()
    expect(page.locator("#phrase pre")).to_have_text(LINE)


@pytest.mark.parametrize(
    ("text", "reason", "advice"),
    [
        (
            "Tom won in his dreams.",
            "“in his dreams” cannot be edited: the phrase may set",
            "Nothing can be done",
        ),
        ("Did no student pass?", "A question", "Write it as a statement"),
        ("Tom has zorbed a wug.", "Blocked by “zorbed”", "Nothing can be done to get pairs"),
        ("Tom has zorbed.", "knows no word to swap", "--taxonomy"),
    ],
)
def test_each_kind_of_cause_has_its_next_step(page, text, reason, advice):
    page.keyboard.insert_text(text)
    expect(page.locator(".obstacle .reason")).to_contain_text(reason)
    expect(page.locator(".obstacle .advice")).to_contain_text(advice)


def test_a_word_with_an_arrow_is_never_said_to_have_an_unknown_mark(page):
    page.keyboard.insert_text("The biggest dog has zorbed their red car in a wug.")
    expect(page.locator(".yield .badge").first).to_be_visible()
    words = page.locator(".sentence .word:not(.unknown)").all()
    assert words
    for word in words:
        word.dispatch_event("click")
        expect(page.locator("#phrase h2")).to_contain_text(word.inner_text()[:-1])
        assert not re.search("unknown mark", page.locator(".bench").inner_text(), re.IGNORECASE)


def test_no_answer_about_real_text_speaks_of_an_unknown_mark_or_leaves_out_the_next_step(workbench, corpora):
    texts = [sentence.text for sentence in monogen.read(corpora / "real/ewt-dev.conllu")][:60]
    obstacles = [each["obstacle"] for text in texts for each in workbench.yields(text)]
    for marked in (each for text in texts[:6] for each in workbench.typed(text) if each.sentence.derivation):
        obstacles += [workbench.phrase(marked, at, at + 1)["obstacle"] for at in range(len(marked.tokens))]
    obstacles = list(filter(None, obstacles))
    assert len(obstacles) > 50
    assert all(each["reason"] and each["advice"] and "unknown mark" not in str(each) for each in obstacles)


def test_the_offered_pairs_are_listed_and_lead_to_their_proofs(page):
    page.keyboard.insert_text("Every cat slept")
    page.locator(".offered summary").click()
    pairs = page.locator(".offered li")
    expect(page.locator(".offered summary")).to_have_text(f"Offers {pairs.count()} pairs")
    expect(pairs.filter(has_text="Every cat slept.→ Every animal slept.")).to_contain_text("neutral")
    swapped = pairs.filter(has_text="Every animal slept.→ Every cat slept.")
    expect(swapped).to_contain_text("entailment")
    swapped.get_by_role("link").click()
    expect(page.get_by_label("Premise")).to_have_value("Every animal slept.")
    expect(page.locator("#verdict h2")).to_have_text("Entailment")


def test_a_long_sentence_needs_no_full_stop(page):
    page.keyboard.insert_text(text := "A young man bought a red car and an old woman sold a small boat")
    expect(page.locator(".yield")).to_contain_text("Offers")
    expect(page.locator(".claims a").first).to_have_text("A young man bought a red car.")
    expect(page.get_by_role("textbox")).to_have_value(text)
