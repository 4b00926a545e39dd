import json
import os
import pty
import subprocess
import sys

import pytest
from lxml import etree
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.system.errors import MonogenError

DERIVATIONS = r"""
ccg(1,
 ba(s:dcl,
  fa(np,
   t(np/n, 'No', [from:0, to:2]),
   t(n, 'otter', [from:3, to:8, sem:'CON', wordnet:'otter.n.02'])),
  t(s:dcl\np, 'swam', [from:9, to:13]))).

ccg(2,
 ba(s:dcl,
  t(np, 'Ann', [from:0, to:3]),
  t(s:dcl\np, 'swam', [from:4, to:8]))).
"""


@pytest.fixture
def corpus(tmp_path):
    (path := tmp_path / "corpus.ccg").write_text(DERIVATIONS, encoding="utf-8")
    return str(path)


def polarize(*arguments, **environment):
    return CliRunner().invoke(app, ["polarize", *arguments], env=environment, catch_exceptions=False)


def at_a_terminal(*arguments, **environment):
    ours, theirs = pty.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    command = [sys.executable, "-c", "from monogen.cli.main import main; main()", "polarize", *arguments]
    subprocess.run(command, stdout=theirs, env=inherited | {"TERM": "xterm"} | environment, check=True)
    shown = os.read(ours, 4096).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_colour_is_for_terminals_only(corpus):
    assert polarize(corpus).stdout == "No↑ otter↓ swam↓\nAnn↑ swam↑\n"
    assert "\x1b[38;5;166motter↓\x1b[0m" in at_a_terminal(corpus)
    assert at_a_terminal(corpus, NO_COLOR="1") == "No↑ otter↓ swam↓\r\nAnn↑ swam↑\r\n"


def test_a_tree_fits_the_terminal(corpus):
    assert "(2)" not in polarize(corpus, "--format", "tree", COLUMNS="80").stdout
    assert max(map(len, polarize(corpus, "--format", "tree", COLUMNS="20").stdout.splitlines())) <= 20


def test_where_keeps_and_explains_what_it_finds(corpus):
    result = polarize(corpus, "--where", "category=verb", "--where", "polarity=down", "--explain")
    assert result.stdout == 'No↑ otter↓ [swam↓]\n  swam: ↓ by "no"\n'


def test_where_and_explain_in_json(corpus):
    record = json.loads(polarize(corpus, "--where", "word=otter", "--explain", "--format", "json").stdout)
    assert record["tokens"][1]["why"] == '↓ by "no"'
    assert [(match["start"], match["end"], match["depth"]) for match in record["matches"]] == [(3, 8, 1)]


def test_finding_nothing_is_said_and_the_document_is_still_whole(corpus):
    result = polarize(corpus, "--where", "depth>3", "--format", "svg")
    assert "no sentence" in result.stderr
    assert etree.fromstring(result.stdout).tag.endswith("svg")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.svg", "<svg"),
        ("a.TEX", "\\documentclass"),
        ("a.html", "<!doctype"),
        ("a.jsonl", "{"),
        ("a", "No↑"),
    ],
)
def test_the_extension_names_the_format(corpus, tmp_path, name, start):
    assert polarize(corpus, "-o", str(tmp_path / name)).stdout == ""
    written = (tmp_path / name).read_text(encoding="utf-8")
    assert written.startswith(start)
    assert "otter" in written
    assert "Ann" in written


def test_an_input_is_never_overwritten(corpus):
    with pytest.raises(MonogenError, match="also an input"):
        polarize(corpus, "-o", corpus)


@pytest.mark.parametrize("format", ["text", "tree", "json", "svg", "html", "latex"])
def test_no_format_passes_a_terminal_escape_on(tmp_path, format):
    (path := tmp_path / "a.ccg").write_text(
        DERIVATIONS.replace("otter'", "o\x1b\x9b\u202er'"), encoding="utf-8"
    )
    printed = polarize(str(path), "--format", format, "--explain").stdout
    assert "swam" in printed
    assert not {"\x1b", "\x9b", "\u202e"} & set(printed)
