"""Annotated sentences made from a few frames, and ways to run the command on them."""

import json
import subprocess
import sys
from itertools import product
from random import Random

from typer.testing import CliRunner

from monogen.cli.main import app

COMMAND = [sys.executable, "-c", "from monogen.cli.main import main; main()", "generate"]

NAMES = ["Ann", "Ben", "Carla", "Dan", "Eve", "Fred", "Gina", "Hugo", "Iris", "Jack", "Kate", "Leo"]
VERBS = {"buy": "bought", "see": "saw", "find": "found", "sell": "sold"}
NOUNS = ["dog", "car", "horse", "hat", "boat", "chair", "cat", "shirt"]
VERB_PHRASE = r"(s:dcl\np)"


def document(number, name, verb, noun, frame, stop):
    subject, thing = (name, name.lower(), "PER", "n", "O"), (noun, noun, "CON", "n", f"{noun}.n.01")
    past = (VERBS[verb], verb, "EPS", f"{VERB_PHRASE}/np", f"{verb}.v.01")
    one = ("a", "a", "DIS", "np/n", "O")
    negated = [
        ("did", "do", "PST", rf"{VERB_PHRASE}/(s:b\np)", "O"),
        ("not", "not", "NOT", r"(s\np)\(s\np)", "O"),
        (verb, verb, "EXS", r"(s:b\np)/np", f"{verb}.v.01"),
    ]
    rows = {
        "plain": [subject, past, one, thing],
        "modified": [subject, past, one, ("black", "black", "COL", "n/n", "black.a.01"), thing],
        "negated": [subject, *negated, one, thing],
        "universal": [subject, past, ("every", "every", "AND", "np/n", "O"), thing],
    }[frame]
    text = " ".join(row[0] for row in rows) + stop
    lines = ["\t".join([row[0], *row, "[]"]) for row in [*rows, (stop, stop, "NIL", ".", "O")]]
    return "\n".join([f"# newdoc id = p00/d{number:04}", f"# raw sent = {text}", *lines, "", ""])


def corpus(size, usable_every=1):
    """The other sentences are questions, which cost little and give no pairs."""
    choices = list(product(NAMES, VERBS, NOUNS, ["plain", "modified", "negated", "universal"]))
    Random(0).shuffle(choices)
    return "".join(
        document(number, *choice, "?" if number % usable_every else ".")
        for number, choice in enumerate(choices[:size])
    )


def generate(*arguments, stdin=None):
    """Runs the command in this process, which is quick, and returns its result. Errors are raised."""
    words = ["generate", "--workers", "1", *map(str, arguments)]
    result = CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def start(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **streams | options)


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}
