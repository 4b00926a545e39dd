"""A set with three labels and three depths, and systems whose faults are known."""

from itertools import product
from random import Random

from tests.audit.samples import run, write

OTHER = {"entailment": "neutral", "neutral": "entailment", "contradiction": "neutral"}
_OPERATORS = ([], ["no"], ["if", "never"])
GRADED = [
    {
        "id": f"p{number}",
        "premise": f"Guest {number} saw a <b>dog</b>.",
        "hypothesis": f"Guest {number} saw a {'black ' * (number % 2)}<b>cat</b>.",
        "label": label,
        "depth": depth,
        "operators": _OPERATORS[depth],
        "edit": {"kind": "voice" if number < 5 else "hypernym"},
    }
    for number, (_, label, depth) in enumerate(product(range(60), OTHER, range(3)))
]


def flawed(row):
    """It never says contradiction, and fails at depth 2."""
    return OTHER[row["label"]] if row["label"] == "contradiction" or row["depth"] == 2 else row["label"]


def noisy(row):
    chance = Random(row["id"])
    return row["label"] if chance.random() < 0.7 else chance.choice(list(OTHER))


def answers_of(system, rows=GRADED):
    return [{"id": row["id"], "prediction": system(row)} for row in rows]


def report_page(folder, *systems):
    files = [write(folder / f"{system.__name__}.jsonl", answers_of(system)) for system in systems]
    options = [f"--predictions={file}" for file in files]
    run("evaluate", write(folder / "pairs.jsonl", GRADED), *options, "--html", folder / "report.html")
    return folder / "report.html"
