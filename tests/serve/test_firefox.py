"""A walk through each page in Firefox. The other browser tests use Chromium, and go into detail."""

import shutil

import pytest

from tests.models.scoring.samples import flawed, noisy, report_page
from tests.render.browser import IS_TOO_WIDE
from tests.serve.samples import DENIED_AND_WIDENED, PROVED

IS_IN_SIGHT = (
    "const box = arguments[0].getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight"
)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    library = pytest.importorskip("marionette_driver.marionette")
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("install Firefox to run this test")
    folder = tmp_path_factory.mktemp("firefox")
    browser = library.Marionette(
        bin=path, headless=True, port=0, gecko_log=str(folder), workspace=str(folder)
    )
    browser.start_session()
    browser.timeout.implicit = 60
    browser.set_window_rect(width=1280, height=900)
    yield browser
    browser.quit(in_app=False, clean=True)
    browser.cleanup()


def one(firefox, selector):
    return firefox.find_element("css selector", selector)


def texts(firefox, selector):
    return [found.text for found in firefox.find_elements("css selector", selector)]


def test_a_sentence_is_drawn_as_it_is_typed(firefox, serve):
    firefox.navigate(serve())
    one(firefox, "[name=text]").send_keys("No dog barked.")
    one(firefox, "#sentence[aria-busy=false] #drawing svg")
    assert "dog↓" in one(firefox, "#drawing .sentence").text


def test_from_a_row_to_its_proof_and_back(firefox, serve):
    firefox.navigate(serve([*PROVED * 15, DENIED_AND_WIDENED]) + "?view=dataset")
    one(firefox, "#pairs tbody tr:last-child a").click()
    assert one(firefox, "#verdict h2").text == "Contradiction"
    assert texts(firefox, ".link .badge") == ["taken as true", "must be false", "must be false"]
    one(firefox, "nav [data-view=dataset]").click()
    row = one(firefox, "#pairs [aria-current]:focus-within")
    assert "Tom saw no dog." in row.text and firefox.execute_script(IS_IN_SIGHT, [row])


def test_the_report_of_two_systems(firefox, tmp_path):
    firefox.navigate(report_page(tmp_path, flawed, noisy).as_uri())
    failure = one(firefox, ".failures strong")
    assert failure.text == "It never answers “contradiction”." and firefox.execute_script(
        IS_IN_SIGHT, [failure]
    )
    tracks = firefox.find_elements("css selector", "section > .scores .track")
    assert len({(track.rect["x"], track.rect["width"]) for track in tracks}) == 1
    assert not firefox.execute_script(f"return ({IS_TOO_WIDE})()")
