"""Headless Chromium, for the tests of the corpus file and of the served page."""

import shutil
from contextlib import contextmanager

import pytest

# Texts in the picture that overlap another, or stand outside it.
COLLISIONS = """() => [...document.querySelectorAll("svg")].flatMap((svg) => {
  const frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll("text")].map((t) => [t.textContent, t.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
  const isCut = (a) => a.left < frame.left || a.right > frame.right || a.bottom > frame.bottom;
  const collides = (a) => isCut(a) || texts.some(([, b]) => a !== b && meet(a, b));
  return texts.filter(([, box]) => collides(box)).map(([text]) => text);
})"""


@contextmanager
def chromium():
    api = pytest.importorskip("playwright.sync_api")
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("install chromium to run the browser tests")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@contextmanager
def watched_page(browser, home):
    """A page that fails the test on a script error, a dialog, or a request to anywhere but `home`."""
    page = browser.new_page(viewport={"width": 1100, "height": 800})
    faults = []

    def watch(request):
        if not request.url.startswith((home, "data:", "blob:")):
            faults.append(request.url)

    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", watch)
    yield page
    page.close()
    assert faults == []
