import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from monogen.serve import server

SERVE = [sys.executable, "-c", "from monogen.cli.main import main; main()", "serve"]


@pytest.fixture
def get(app_of, dataset):
    app = app_of(dataset)
    return lambda path, headers=None, **query: app.test_client().get(
        path, query_string=query, headers=headers
    )


@pytest.mark.parametrize(
    ("host", "status"),
    [("127.0.0.1:8642", 200), ("localhost", 200), ("example.com", 400), ("localhost.example.com", 400)],
)
@pytest.mark.parametrize("path", ["/", "/api/pairs", "/static/page.css"])
def test_other_host_names_are_refused(get, host, status, path):
    assert get(path, {"Host": host}).status_code == status


def test_another_site_may_link_to_the_page_but_not_ask_it_anything(get):
    assert get("/", {"Sec-Fetch-Site": "cross-site"}).status_code == 200
    assert get("/api/pairs", {"Sec-Fetch-Site": "cross-site"}).status_code == 403


@pytest.mark.parametrize("path", ["/static/../app.py", "/static/%2e%2e/app.py", "/pairs.jsonl"])
def test_no_other_file_is_served(get, path):
    assert get(path).status_code == 404


@pytest.mark.parametrize(
    ("path", "query", "message"),
    [
        ("/api/sentences", {"text": " "}, "type one"),
        ("/api/sentences", {"text": "dog " * 2000}, "more than 4,000 characters"),
        ("/api/phrase", {"text": "No dog barked.", "start": 1, "end": 3}, "not a phrase"),
        ("/api/phrase", {"text": "No dog barked.", "start": "x", "end": -1}, "not a phrase"),
        ("/tree.svg", {"text": "No dog barked.", "sentence": 1}, "no such sentence"),
        ("/api/proof", {"premise": "No dog barked."}, "type one"),
    ],
)
def test_a_faulty_request_gets_one_line(get, path, query, message):
    response = get(path, **query)
    assert response.status_code == 400
    assert message in response.json["error"]


def test_damaged_text_is_mended_before_it_is_marked(get):
    (sentence,) = get("/api/sentences", text="1. Ann didnâ€™t buy a dog.").json
    assert sentence["text"] == "Ann didn’t buy a dog."
    phrase = get("/api/phrase", text="1. Ann didnâ€™t buy a dog.", start=5, end=6).json
    assert phrase["polarity"] == "down"


def test_under_no_only_the_more_specific_sentences_are_entailed(get):
    phrase = get("/api/phrase", text="No child bought a car.", start=4, end=5).json
    assert phrase["sense"]["name"] == "car.n.01"
    outcomes = {(edit["relation"], edit["entailed"]) for edit in phrase["edits"]}
    assert outcomes == {("more_specific", True), ("more_general", False)}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('Ann didn’t say "a/b".', "filename=ann-didnt-say-a-b.svg"),
        ("Zoë sang.", "filename*=UTF-8''zo%C3%AB-sang.svg"),
        ("Dogs bark and " * 9, f"filename={'dogs-bark-and-' * 4}dogs.svg"),
        ("?!", "filename=tree.svg"),
    ],
)
def test_an_export_is_named_after_its_sentence(get, text, name):
    assert get("/tree.svg", text=text).headers["Content-Disposition"].endswith(name)


def test_it_listens_on_loopback_only():
    with server.listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        done = subprocess.run([*SERVE, "--port", port], capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert done.stderr.endswith("choose another with --port\n")
    assert done.stderr.count("\n") == 1


def test_the_command_serves_odd_columns_until_it_is_interrupted(tmp_path):
    path = tmp_path / "odd.csv"
    path.write_text("given,claim,verdict\nNo dog barked.,No poodle barked.,yes\n")
    columns = [
        "--premise",
        "given",
        "--hypothesis",
        "claim",
        "--label",
        "verdict",
        "--labels",
        "yes=entailment",
    ]
    with subprocess.Popen(
        [*SERVE, path, *columns, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background ignores Ctrl-C, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = process.stdout.readline().strip()
            answer = build_opener(ProxyHandler({})).open(f"{address}api/pairs").read()
            assert b"No poodle barked." in answer
            assert b'["label","entailment"]' in answer
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stderr.read() == "Press Ctrl-C to stop.\n"
    assert process.returncode == 0
