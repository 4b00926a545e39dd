"""Small sets whose shortcuts are known, and a way to run commands on them."""

import json
from itertools import product
from random import Random

from typer.testing import CliRunner

from monogen.cli.main import app

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
KINDS = [("poodle", "dog"), ("tulip", "flower"), ("sofa", "seat"), ("trout", "fish")]


def run(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def balanced():
    """Each edit both ways and under both polarities, so that no part of a pair tells its label."""
    rows = []
    for name, verb, (narrow, wide) in product(NAMES, ("see", "buy", "paint"), KINDS):
        source = {"text": f"{name} will {verb} a {narrow}."}
        for (will, depth), (old, new) in product(
            (("will", 0), ("will not", 1)), ((narrow, wide), (wide, narrow))
        ):
            rows.append(
                {
                    "premise": f"{name} {will} {verb} a {old}.",
                    "hypothesis": f"{name} {will} {verb} a {new}.",
                    "label": "entailment" if (new == wide) != bool(depth) else "neutral",
                    "phenomenon": ("upward", "downward")[depth],
                    "depth": depth,
                    "edit": {"kind": "hypernym" if new == wide else "hyponym"},
                    "source": source,
                }
            )
    return rows


def leaky(count=300, seed=0):
    """Each label has a word of its own in the hypothesis."""
    random = Random(seed)
    tells = {"entailment": "outdoors", "neutral": "tall", "contradiction": "asleep"}
    return [
        {
            "premise": f"{random.choice(NAMES)} walks to gate {seed}x{number}.",
            "hypothesis": f"Guest {seed}x{number} is {tells[label]}.",
            "label": label,
        }
        for number, label in enumerate(random.choices(list(tells), k=count))
    ]
