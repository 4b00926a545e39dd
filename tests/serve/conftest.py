from contextlib import ExitStack
from threading import Thread

import pytest

from tests.audit.samples import write
from tests.render.browser import chromium, watched_page

pytest.importorskip("flask")


def _pair(premise, hypothesis, label, operators, kind):
    return {
        "premise": premise,
        "hypothesis": hypothesis,
        "label": label,
        "phenomenon": "downward" if operators else "upward",
        "operators": operators,
        "depth": len(operators),
        "split": "train",
        "edit": {"kind": kind},
    }


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    pairs = [
        _pair("No dog barked.", "No poodle barked.", "entailment", ["no"], "hyponym"),
        _pair("No poodle barked.", "No dog barked.", "neutral", ["no"], "hypernym"),
        _pair("A <img src=x onerror=alert(1)> fell.", "A thing fell.", "entailment", ["<b>"], "hypernym"),
        *(
            _pair(f"Tom sold {count} cats.", f"Tom sold {count} animals.", "entailment", [], "hypernym")
            for count in range(2, 59)
        ),
    ]
    return write(tmp_path_factory.mktemp("dataset") / "pairs.jsonl", pairs)


@pytest.fixture(scope="session")
def workbench():
    from monogen.serve.workbench import Workbench
    from monogen.settings import Settings

    return Workbench(Settings())


@pytest.fixture(scope="session")
def app_of(workbench):
    from monogen.serve.app import create_app
    from monogen.serve.shelf import Shelf

    return lambda path: create_app(workbench, Shelf([str(path)]))


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("playwright.sync_api").expect.set_options(
        timeout=30_000
    )  # WordNet may need setting up
    with chromium() as browser:
        yield browser


@pytest.fixture
def serve(app_of, dataset, tmp_path):
    """Serves some pairs, and gives the address."""
    from monogen.serve import server

    with ExitStack() as stack:

        def serve(rows=None):
            path = write(tmp_path / "mine.jsonl", rows) if rows else dataset
            running = server.serve_on(stack.enter_context(server.listen(0)), app_of(path))
            Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
            stack.callback(running.shutdown)
            return f"http://127.0.0.1:{running.port}/"

        yield serve


@pytest.fixture
def visit(browser, serve):
    """Serves some pairs, and opens the page at an address."""
    with ExitStack() as stack:

        def visit(address="", rows=None):
            page = stack.enter_context(watched_page(browser, home := serve(rows)))
            page.goto(home + address)
            return page

        yield visit


@pytest.fixture
def page(visit):
    return visit()
