from threading import Thread

import pytest

from monogen.serve import server
from tests.render.browser import COLLISIONS, chromium, watched_page

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)  # the first answer may have to set WordNet up


@pytest.fixture(scope="module")
def site(app):
    with chromium() as browser, server.listen(0) as listener:
        running = server.serve_on(listener, app)
        Thread(target=running.serve_forever, daemon=True).start()
        yield browser, f"http://127.0.0.1:{running.port}/"
        running.shutdown()


@pytest.fixture
def page(site):
    browser, address = site
    with watched_page(browser, address) as page:
        page.goto(address)
        yield page


def type_sentence(page, text):
    page.keyboard.type(text)
    expect(page.locator("#sentence")).to_have_attribute("aria-busy", "false")


def test_a_typed_sentence_is_drawn_and_explained(page):
    type_sentence(page, "No dog without a collar barked.")
    expect(page.locator("#drawing .sentence")).to_have_text("No↑ dog↓ without↓ a↑ collar↑ barked↓ .")
    page.hover('.tree [data-span="4 5"]')
    expect(page.get_by_role("tooltip")).to_have_text('collar: ↓ by "no", then ↑ by "without"')
    assert page.evaluate(COLLISIONS) == []


def test_a_phrase_shows_what_follows_and_its_link_brings_it_back(page):
    type_sentence(page, "No child bought a car.")
    page.click('.tree [data-span="4 5"]')
    expect(page.locator("#phrase")).to_contain_text("car.n.01")
    page.reload()
    link = page.locator("#phrase li", has_text="✓ entailed").first.get_by_role("link")
    entailed = link.inner_text()
    link.click()
    expect(page.get_by_label("Hypothesis")).to_have_value(entailed)
    page.go_back()
    expect(page.locator("#phrase")).to_contain_text("car.n.01")


def test_the_keyboard_reaches_every_phrase(page):
    type_sentence(page, "No dog barked.")
    for _ in range(6):  # past the tools and the line of words
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tooltip")).to_have_text('dog: ↓ by "no"')
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#phrase h2")).to_contain_text("No dog ↑")
    page.keyboard.press("Escape")
    expect(page.locator("#phrase h2")).to_have_count(0)


@pytest.mark.parametrize(("name", "content"), [("SVG", "<svg xmlns"), ("LaTeX", "\\documentclass")])
def test_export(page, name, content):
    type_sentence(page, "No otter swam.")
    with page.expect_download() as saved:
        page.get_by_role("link", name=f"Export {name}").click()
    exported = saved.value.path().read_text(encoding="utf-8")
    assert exported.startswith(content)
    assert "otter" in exported


def test_a_proof_and_its_swap(page):
    page.get_by_role("link", name="Proof").click()
    page.get_by_label("Premise").fill("No dog barked.")
    page.get_by_label("Hypothesis").fill("No poodle barked.")
    expect(page.locator("#verdict h2")).to_have_text("Entailment")
    expect(page.locator("#verdict td")).to_contain_text(["dog", "poodle", "more specific", "↓ under “no”"])
    page.get_by_role("button", name="Swap").click()
    expect(page.locator("#verdict h2")).to_have_text("Neutral")


def test_a_dataset_is_paged_and_filtered(page):
    page.get_by_role("link", name="Dataset").click()
    rows = page.locator("#pairs tbody tr")
    expect(rows).to_have_count(50)
    page.get_by_role("button", name="Next").click()
    expect(rows).to_have_count(10)
    page.locator("[name=operator]").select_option("no")
    page.locator("[name=label]").select_option("neutral")
    expect(rows.locator("mark")).to_have_text(["poodle", "dog"])
    page.reload()
    expect(page.locator("#count")).to_have_text("1 pair: 1 neutral")


def test_text_stays_text(page):
    hostile = "<img src=x onerror=alert(1)>"
    page.keyboard.insert_text(f"No {hostile} barked.")
    expect(page.locator("#drawing .sentence")).to_contain_text("onerror")
    page.get_by_role("link", name="Dataset").click()
    page.get_by_role("link", name=hostile).click()
    expect(page.locator("#verdict")).to_contain_text("onerror")
    assert page.locator("img, option b").count() == 0
