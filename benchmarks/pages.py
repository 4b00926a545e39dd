"""Times the two pages in headless Chromium: ``python benchmarks/pages.py SENTENCES.txt``.

The served page: from the last change to a sentence until the frame after its tree is in the page.
The corpus file: opening it with 5,000 sentences, and each search in it.
The Dataset view: the same with 200,000 pairs.
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

MONOGEN = [sys.executable, "-c", "from monogen.cli.main import main; main()"]
TYPED = 100
IN_CORPUS = 5000
IN_DATASET = 200_000

# Sets a field as typing does, and waits for the page to be painted after `watched` has changed.
TIME_INPUT = """([field, watched, text]) => new Promise((done) => {
  const input = document.querySelector(field), start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(watched), { childList: true });
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def report(name: str, times: list[float]) -> None:
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name}: median {median(times):.0f} ms, 95th percentile {high:.0f} ms ({len(times)} runs)")


@contextmanager
def served(*paths: Path) -> Iterator[str]:
    command = [*MONOGEN, "serve", *map(str, paths), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def time_typing(page: Page, sentences: list[str]) -> None:
    with served() as address:
        page.goto(address)
        for low, high in ((3, 9), (10, 20), (30, 50)):
            texts = [text for text in sentences if low <= len(text.split()) <= high][:TYPED]
            times = [page.evaluate(TIME_INPUT, ["[name=text]", "#drawing", text]) for text in texts]
            if len(times) > 1:
                report(f"typed, {low} to {high} words", times)


def time_search(page: Page) -> None:
    terms = [term[:length] for term in ("the", "nobody", "without", "dogs") for length in (1, 2, 3, 7)]
    report("search", [page.evaluate(TIME_INPUT, ["[name=search]", "#count", term]) for term in terms])


def time_dataset(page: Page, sentences: list[str]) -> None:
    pairs = islice(pairwise(cycle(sentences)), IN_DATASET)
    with TemporaryDirectory() as folder:
        path = Path(folder, "pairs.jsonl")
        path.write_text("\n".join(json.dumps({"premise": one, "hypothesis": other}) for one, other in pairs))
        with served(path) as address:
            start = time.perf_counter()
            page.goto(f"{address}?view=dataset")
            page.wait_for_selector("#pairs a")
            print(f"{IN_DATASET:,} pairs: opened in {time.perf_counter() - start:.2f} s")
            time_search(page)


def time_corpus(page: Page, sentences: list[str]) -> None:
    with TemporaryDirectory() as folder:
        text, html = Path(folder, "corpus.txt"), Path(folder, "corpus.html")
        text.write_text("\n".join(sentences[:IN_CORPUS]), encoding="utf-8")
        subprocess.run([*MONOGEN, "polarize", text, "-o", html], check=True)
        start = time.perf_counter()
        page.goto(html.as_uri())
        count = page.inner_text("#count").partition(".")[0]
        print(f"{count}, {html.stat().st_size / 1e6:.1f} MB: opened in {time.perf_counter() - start:.2f} s")
        time_search(page)


def main() -> None:
    sentences = list(dict.fromkeys(map(str.strip, Path(sys.argv[1]).read_text("utf-8").splitlines())))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        time_typing(page, sentences)
        time_corpus(page, sentences)
        time_dataset(page, sentences)


if __name__ == "__main__":
    main()
