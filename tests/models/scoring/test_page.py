"""The report of `evaluate --html`, in a browser."""

import pytest

from tests.models.scoring.samples import flawed, noisy, report_page
from tests.render.browser import IS_TOO_WIDE, chromium, watched_page

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with watched_page(browser, "file:") as page:
        yield page


def test_the_first_screen_says_what_is_wrong(page, tmp_path):
    page.goto(report_page(tmp_path, flawed).as_uri())
    expect(page.locator(".verdict")).to_contain_text(
        "44.4% of 540 pairs right, which is better than guessing"
    )
    expect(page.locator(".failures strong").first).to_have_text("It never answers “contradiction”.")
    expect(page.locator(".example").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".example").first).to_contain_text("<b>dog</b>")
    expect(page.locator(".confusion tbody tr").last.locator("td")).to_have_text(["0", "180", "0"])


def test_bars_share_an_axis_and_thin_rows_are_folded(page, tmp_path):
    page.goto(report_page(tmp_path, flawed).as_uri())
    boxes = [track.bounding_box() for track in page.locator(".track:visible").all()]
    assert len(boxes) > 10 and len({(box["x"], box["width"]) for box in boxes}) == 1
    expect(page.locator(".depth tr", has_text="below chance").locator("th")).to_have_text(["2"])
    expect(page.get_by_role("rowheader", name="voice", include_hidden=True)).to_be_hidden()
    page.get_by_text("1 more with fewer than 30 pairs").click()
    expect(page.get_by_role("rowheader", name="voice")).to_be_visible()


def test_systems_stand_side_by_side_and_stack_on_a_phone(page, tmp_path):
    page.goto(report_page(tmp_path, flawed, noisy).as_uri())
    first, second = (column.bounding_box() for column in page.locator(".system").all())
    assert first["y"] == second["y"] and first["x"] + first["width"] <= second["x"]
    expect(page.locator(".depth tbody tr").first.locator(".bar")).to_have_count(2)
    page.set_viewport_size({"width": 375, "height": 700})
    assert not page.evaluate(IS_TOO_WIDE)
