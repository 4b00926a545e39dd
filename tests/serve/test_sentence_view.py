import pytest

from tests.render.browser import COLLISIONS, IS_TOO_WIDE

expect = pytest.importorskip("playwright.sync_api").expect

EXAMPLE = "Every student who did not buy a book failed."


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
    expect(page.get_by_role("heading", name="More specific")).to_be_in_viewport()
    link = page.locator("#phrase li", has_text="✓ entailed").first.get_by_role("link")
    entailed = link.get_attribute("title").partition(": ")[2]
    link.click()
    expect(page.get_by_label("Hypothesis")).to_have_value(entailed)
    page.go_back()
    expect(page.locator("#phrase")).to_contain_text("car.n.01")


def test_the_keyboard_reaches_every_phrase(page):
    type_sentence(page, "No dog barked.")
    expect(page.locator(".offered")).to_be_visible()
    for _ in range(8):  # past the tools and the line of words
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tooltip")).to_have_text('dog: ↓ by "no"')
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#phrase h2")).to_contain_text("No dog ↑")
    page.keyboard.press("Escape")
    expect(page.locator("#phrase h2")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "file", "content"),
    [("SVG", "no-otter-swam.svg", "<svg xmlns"), ("LaTeX", "no-otter-swam.tex", "\\documentclass")],
)
def test_export(page, name, file, content):
    type_sentence(page, "No otter swam.")
    with page.expect_download() as saved:
        page.get_by_role("link", name=f"Export {name}").click()
    exported = saved.value.path().read_text(encoding="utf-8")
    assert exported.startswith(content)
    assert "otter" in exported
    assert saved.value.suggested_filename == file


def test_an_export_ignores_the_window_and_goes_with_its_sentence(page):
    type_sentence(page, f"A cat sat. {EXAMPLE}")
    exports = []
    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 800})
        page.reload()
        with page.expect_download() as saved:
            page.get_by_role("link", name="Export SVG").last.click()
        exports.append(saved.value.path().read_text(encoding="utf-8"))
    assert exports[0] == exports[1]
    assert "student" in exports[0]
    assert ">cat" not in exports[0]

    page.get_by_label("Senses").check()
    page.get_by_role("textbox").fill("")
    expect(page.get_by_role("link", name="Export SVG")).to_have_count(0)


def test_an_edit_is_listed_at_its_own_phrase_with_what_it_deletes(page):
    page.get_by_role("link", name=EXAMPLE).click()
    page.click('.tree [data-span="7 8"]')
    expect(page.locator("#phrase h2")).to_contain_text("book ↑")
    expect(page.locator("#phrase del")).to_have_count(0)
    general = page.locator(".edits", has_text="More general")
    expect(general.get_by_text("not entailed")).to_have_count(0)

    for phrase in ("2 8", "1 8"):
        page.locator(f'.tree [data-span="{phrase}"]').first.dispatch_event("click")
        expect(page.locator(".tree .chosen").first).to_have_attribute("data-span", phrase)
        expect(page.locator("#sentence")).to_have_attribute("aria-busy", "false")
        expect(general.locator("del")).to_have_text(["who did not buy a book"])
        expect(general.locator("li", has=page.locator("del"))).to_contain_text("not entailed")


def test_a_phrase_without_an_edit_gives_the_objection(page):
    type_sentence(page, "Did no student pass?")
    page.click('.sentence [data-span="2 3"]')
    expect(page.locator("#phrase .obstacle")).to_contain_text("question")


def test_each_sentence_lists_its_claims(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.keyboard.insert_text("Ann sang, and Bob slept. Did anybody see it? Dogs bark.")
    lists = page.locator(".claims")
    expect(lists.nth(0).get_by_role("link")).to_have_text(["Ann sang.", "Bob slept."])
    expect(lists.nth(1)).to_be_hidden()
    expect(lists.nth(2).locator("li")).to_have_text(["Dogs bark.the whole sentence"])
    assert not page.evaluate(IS_TOO_WIDE)
    page.get_by_role("link", name="Bob slept.").click()
    expect(page.get_by_label("Premise")).to_have_value("Ann sang, and Bob slept.")
    expect(page.locator("#verdict h2")).to_have_text("Entailment")


def test_a_paragraph_shows_each_sentence_and_what_it_gives(page):
    page.keyboard.insert_text(
        "No child at the school bought a\ncar. Did anybody see it?\nTom sold a red boat."
    )
    expect(page.locator("#drawing .tree:visible")).to_have_count(3)
    expect(page.locator(".yield")).to_contain_text(["Offers", "question", "Offers"])
    expect(page.locator("#summary")).to_have_text("Pairs come from 2 of 3 sentences.")
    page.locator(".sentence").get_by_text("boat").click()
    page.reload()
    expect(page.locator("#phrase h2")).to_contain_text("boat ↑")
    expect(page.locator(".sentence .chosen")).to_have_text(["boat↑"])


def test_back_steps_through_sentences_and_words(page):
    type_sentence(page, "No dog barked.")
    for span, word in (("1 2", "dog"), ("2 3", "barked")):
        page.click(f'.tree [data-span="{span}"]')
        expect(page.locator("#phrase h2")).to_contain_text(word)
    page.get_by_role("textbox").select_text()
    type_sentence(page, "A cat sat.")
    for word in ("barked", "dog"):
        page.go_back()
        expect(page.locator("#phrase h2")).to_contain_text(word)
    page.go_back()
    expect(page.locator("#phrase h2")).to_have_count(0)
    expect(page.get_by_role("textbox")).to_have_value("No dog barked.")
    page.go_back()
    expect(page.locator("#examples")).to_be_visible()


@pytest.mark.parametrize("width", [1280, 375])
def test_the_card_leaves_the_word_in_sight_and_closes_in_place(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.keyboard.insert_text(f"If no child with a red hat sees a man who owns a dog, {EXAMPLE.lower()}")
    word, card = page.locator(".sentence").get_by_text("book"), page.locator("#phrase .card")
    for close in (lambda button: button.click(), lambda button: button.press("Escape")):
        word.click()
        expect(card).to_be_in_viewport(ratio=0.5)
        assert not page.evaluate(IS_TOO_WIDE)
        covered = (page.locator(".tree") if width == 1280 else word).bounding_box()
        box, top = card.bounding_box(), page.evaluate("scrollY")
        assert covered["x"] + covered["width"] <= box["x"] or covered["y"] + covered["height"] <= box["y"]
        close(page.get_by_role("button", name="Close"))
        expect(card).to_have_count(0)
        expect(word).to_be_focused()
        assert page.evaluate("scrollY") == top


def test_what_is_open_stays_open_when_the_senses_or_the_width_change(page):
    page.keyboard.insert_text("No dog barked. A cat sat. Tom sold a boat. Ann sang.")
    page.get_by_role("button", name="Tree").nth(2).click()
    page.locator(".offered summary").first.click()
    tree = page.locator(".tree:visible")
    page.get_by_label("Senses").check()
    expect(tree).to_contain_text("boat.n.01")
    tree.evaluate("(tree) => tree.classList.add('old')")
    page.set_viewport_size({"width": 375, "height": 800})
    expect(page.locator(".old")).to_have_count(0)
    expect(tree).to_contain_text("boat.n.01")
    expect(page.locator(".offered li").first).to_be_visible()
    assert "senses=1" in page.get_by_role("link", name="Export SVG").first.get_attribute("href")


def test_on_a_phone_a_long_tree_is_whole_and_turns_to_the_chosen_word(page):
    page.set_viewport_size({"width": 375, "height": 1600})
    page.keyboard.insert_text(f"If no child with a red hat sees a man who owns a dog, {EXAMPLE.lower()}")
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    expect(page.locator(".tree")).not_to_contain_text("(2)")
    book, root = page.locator('.tree [data-span="23 24"]').first, page.locator(".tree [data-span]").last
    expect(book).not_to_be_in_viewport()
    page.locator(".sentence").get_by_text("book").click()
    expect(book).to_be_in_viewport(ratio=1)
    expect(root.locator("text").last).to_be_in_viewport(ratio=1)  # the label of the whole sentence
    assert not page.evaluate(IS_TOO_WIDE)
    assert page.evaluate(COLLISIONS) == []
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator(".tree")).to_contain_text("(2)")
    expect(page.get_by_text("Scroll sideways")).to_be_hidden()


def test_too_long_a_text_is_refused_and_not_cut(page):
    page.keyboard.insert_text("A dog barked. " * 300)
    expect(page.get_by_role("alert")).to_contain_text("more than 4,000 characters")


def test_text_stays_text(page):
    hostile = "<img src=x onerror=alert(1)>"
    page.keyboard.insert_text(f"No {hostile} barked.")
    expect(page.locator("#drawing")).to_contain_text("onerror")
    page.get_by_role("link", name="Dataset").click()
    page.get_by_role("link", name=hostile).click()
    expect(page.locator("#verdict")).to_contain_text("onerror")
    assert page.locator("img, option b").count() == 0
