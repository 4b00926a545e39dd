import re

import pytest

import monogen
from monogen.ccg import RawText
from monogen.readers.stream import parse
from monogen.render import html, svg
from monogen.render.view import View
from monogen.system.terminal import printable
from tests.render.browser import (
    COLLISIONS,
    IS_TOO_WIDE,
    LOWEST_CONTRAST,
    SEARCHED,
    SEARCHES,
    chromium,
    watched_page,
)
from tests.render.samples import ALL, HOSTILE, LONG, SHORT, about, sentence

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, tmp_path):
    path = tmp_path / "corpus.html"
    with watched_page(browser, path.as_uri()) as page:

        def show(drawings):
            path.write_text("".join(html.document(drawings)), encoding="utf-8")
            page.goto(path.as_uri())
            return page

        yield show


@pytest.mark.parametrize("width", [520, 1000])
def test_nothing_in_a_picture_overlaps_or_is_cut_off(browser, width):
    sentences = [*ALL, about("W" * 200), about("illicit")]
    pictures = [svg.picture(marked, View(width, explain=True)) for marked in sentences]
    with watched_page(browser, "about:") as page:
        page.set_content("".join(pictures))
        assert page.evaluate(COLLISIONS) == []
        assert page.locator("svg").nth(ALL.index(LONG)).bounding_box()["width"] <= width
        page.add_style_tag(content="text { font-size: 40px }")
        assert page.evaluate(COLLISIONS) != []


def test_pointing_at_a_word_says_why_and_shows_the_operators(show):
    page = show([html.draw(SHORT)])
    for place in (".sentence", ".tree"):
        page.hover(f'{place} [data-span="4 5"]')
        expect(page.get_by_role("tooltip")).to_have_text('cat: ↓ by "no", then ↑ by "without"')
        expect(page.locator(f"{place} .cause")).to_contain_text(["No", "without"])


def test_five_thousand_sentences_can_be_searched_and_filtered(show):
    page = show([html.draw(about("dog"))] * 4995 + [html.draw(marked) for marked in ALL])
    rows = page.locator("#sentences > li")
    expect(page.get_by_role("status")).to_contain_text("5,000 sentences")
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(100)

    page.get_by_label("Search").fill("DONKEY grey")
    expect(rows).to_have_count(1)
    page.get_by_role("button", name="Tree").click()
    expect(page.locator(".tree")).to_contain_text("Zürich")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as SVG").click()
    assert saved.value.path().read_text(encoding="utf-8") == svg.picture(LONG, caption=False)

    page.get_by_label("Search").fill("")
    page.get_by_label("Under").select_option("without")
    page.locator("[name=polarity]").select_option("up")
    expect(page.get_by_role("status")).to_contain_text("2 of 5,000")
    expect(rows.first.locator(".found")).to_have_text(["a↑", "cat↑"])


@pytest.fixture(scope="module")
def searched():
    texts = [RawText(f"p00/d{number:04}", text) for number, text in enumerate(SEARCHED, 31)]
    return [html.draw(monogen.polarize(parsed)) for parsed in parse(texts)]


def test_search_finds_whole_words_and_phrases(show, searched):
    page = show(searched)
    for query, hits in SEARCHES.items():
        page.get_by_label("Search").fill(query)
        found = "".join(page.locator(".found").all_text_contents())
        assert re.findall(r"\w", found) == re.findall(r"\w", "".join(hits)), query
        assert bool(page.locator("#sentences > li").count()) == bool(hits), query


def test_search_finds_an_id_and_works_with_a_mark(show, searched):
    page = show(searched)
    page.get_by_label("Search").fill("d0033")
    expect(page.locator("#sentences > li")).to_contain_text(["cat"])
    expect(page.locator("mark")).to_have_text(["d0033"])
    page.get_by_label("Search").fill("didn't")
    page.locator("[name=polarity]").select_option("up")
    expect(page.locator(".found").last).to_have_text("n’t↑")
    page.get_by_label("Search").fill("dog")
    expect(page.locator("#sentences > li")).to_have_count(0)


def test_back_applies_the_filters_that_it_restores(show, searched):
    page = show(searched)
    page.get_by_label("Search").fill("dog*")
    page.get_by_label("Under").select_option("no")
    page.goto("data:text/html,elsewhere")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("dog*")
    expect(page.get_by_label("Under")).to_have_value("no")
    expect(page.get_by_role("status")).to_contain_text("2 of 6")


def test_marks_are_legible_and_unknown_is_no_question_mark(show):
    texts = ("Did no student pass?", "Most dogs saw no cat.")
    page = show([html.draw(monogen.polarize(text)) for text in texts])
    expect(page.locator(".word.unknown b").first).to_have_css("border-radius", "50%")
    expect(page.locator(".tree circle").first).to_be_visible()
    assert page.evaluate(COLLISIONS) == []
    assert page.evaluate(LOWEST_CONTRAST) >= 4.5
    page.get_by_label("Search").fill("most dogs saw no cat")
    assert page.evaluate(LOWEST_CONTRAST) >= 4.5
    page.set_viewport_size({"width": 375, "height": 700})
    assert not page.evaluate(IS_TOO_WIDE)


def test_text_stays_text(show):
    page = show([html.draw(sentence(("No", "det"), (word, "n"), id=word)) for word in HOSTILE])
    expect(page.locator(".tree")).to_have_count(len(HOSTILE))
    for word, row in zip(HOSTILE, page.locator("#sentences > li").all(), strict=True):
        for place in (".sentence", ".tree"):
            assert printable(word) in row.locator(place).text_content()
        assert row.locator(".note").get_attribute("title") == printable(word)
    assert page.locator("img").count() == 0
