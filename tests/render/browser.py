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

# The lowest contrast of a mark with what lies behind it, by WCAG's formula.
LOWEST_CONTRAST = """() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (const colour of ["#fff", ...layers]) (canvas.fillStyle = colour), canvas.fillRect(0, 0, 1, 1);
    const pixel = [...canvas.getImageData(0, 0, 1, 1).data];
    const [r, g, b] = pixel.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.min(...[...document.querySelectorAll(".word b, .legend b")].map((mark) => {
    const behind = [mark.parentNode, mark].map((item) => getComputedStyle(item).backgroundColor);
    const ratio = luminance(getComputedStyle(mark).color) / luminance(...behind);
    return Math.max(ratio, 1 / ratio);
  }));
}"""
IS_TOO_WIDE = "() => document.documentElement.scrollWidth > innerWidth"

# One table for the search of both pages: the texts, then each query with what it highlights in them.
SEARCHED = [
    "Many men left Germany.",
    "A man saw no dog.",
    "No cat saw the man's dogs.",
    "I don't know, and Tom didn’t ask.",
    "We do n't and ca n't pay $5 (net).",
    "Don can't, but Zoë can.",
]
SEARCHES = {
    "man": ["man", "man"],
    "MAN dog": ["man", "dog"],
    '"no dog"': ["no dog"],
    "“no dog”": ["no dog"],
    '"no dog': ["no dog"],
    '"dog no"': [],
    "dog*": ["dog", "dogs"],
    "don’t": ["don't", "do n't"],
    "didn't": ["didn’t"],
    "don": ["Don"],
    "can": ["can"],
    "s": [],
    "zoë": ["Zoë"],
    "$5 (net)": ["$5", "(net)"],
    "[ \\ +": [],
}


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
    page = browser.new_page(viewport={"width": 1280, "height": 800})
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
