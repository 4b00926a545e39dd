"""Plain sentences that give each kind of claim, and a recipe that keeps as many as it can."""

from types import SimpleNamespace

import monogen

CLAIMS = {"format": 2, "extends": "claims", "fill": 0, "score": 0, "balance": False}

SUED = "Ames sued Brandt after the lab closed."
LEASE = "The tenant must pay the rent, and the owner may inspect the house."
KINDS = [
    ("clause", SUED, "Ames sued Brandt.", "entailment"),
    ("aside", "Ames, a chemist, sued Brandt in Oslo.", "Ames is a chemist.", "entailment"),
    (
        "unasserted",
        "Ames sued Brandt, and she will resign if the board rejects the plan.",
        "The board rejects the plan.",
        "neutral",
    ),
    ("roles", SUED, "Brandt sued Ames.", "neutral"),
    (
        "force",
        "Ann always walks to work, and Tom drives a bus.",
        "Ann sometimes walks to work.",
        "entailment",
    ),
    ("force", LEASE, "The owner must inspect the house.", "neutral"),
    ("force", "Ames will resign if the board rejects the plan.", "Ames will resign.", "neutral"),
    (
        "figure",
        "Ames was born in 1979, and Brandt lives in Paris.",
        "Ames was born in 1977.",
        "contradiction",
    ),
    (
        "denial",
        "The farmer sold a horse because the barn burned down.",
        "The farmer didn't sell a horse.",
        "contradiction",
    ),
]
SENTENCES = list(dict.fromkeys(premise for _, premise, _, _ in KINDS))


def pair_of(text, hypothesis, label, **keys):
    """The pair with this hypothesis and label. `verify` drops its rivals, so that no score decides."""

    def judge(pairs):
        return [SimpleNamespace(prediction=label if each == hypothesis else "wrong") for _, each in pairs]

    runs = (monogen.generate(text, recipe=CLAIMS | keys, seed=seed, verify=judge) for seed in range(10))
    return next((pair for run in runs for pair in run if pair.phenomenon == "claim"), None)
