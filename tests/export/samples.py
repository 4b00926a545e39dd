"""Pairs with proofs, written out as a dataset holds them."""

import json

from monogen.pairs import pair_id
from tests.audit.samples import run, write

RELATIONS = {
    "hypernym": "more_general",
    "hyponym": "more_specific",
    "delete_modifier": "more_general",
    "add_modifier": "more_specific",
    "add_negation": "negation",
}


def step(kind, old, new, *operators, valid=True, passes=()):
    relation, polarity = RELATIONS[kind], ("up", "down")[len(operators) % 2]
    yields = "negation" if relation == "negation" else "more_general" if valid else "more_specific"
    return {
        "kind": kind,
        "from": old,
        "to": new,
        "start": 0,
        "end": 0,
        "relation": relation,
        "polarity": polarity,
        "operators": operators,
        "valid": valid,
        "note": "",
        "passes": passes or operators,
        "result": "",
        "yields": yields,
    }


def pair(premise, hypothesis, label, *proof, split="train"):
    return {
        "id": pair_id(premise, hypothesis),
        "premise": premise,
        "hypothesis": hypothesis,
        "label": label,
        "split": split,
        "proof": proof,
    }


PAIRS = [
    pair("No dog barked.", "No poodle barked.", "entailment", step("hyponym", "dog", "poodle", "no")),
    pair(
        "Tom ate an apple.",
        "Tom ate a fruit.",
        "entailment",
        step("hypernym", "an apple", "a fruit"),
        split="test",
    ),
    pair(
        "No dog barked.", "No animal barked.", "neutral", step("hypernym", "dog", "animal", "no", valid=False)
    ),
    pair(
        "Tom ate an apple.",
        "Tom ate a red apple.",
        "neutral",
        step("add_modifier", "", "red", valid=False),
        split="test",
    ),
    pair(
        "Tom ate an apple.",
        "Tom didn't eat a fruit.",
        "contradiction",
        step("hypernym", "an apple", "a fruit"),
        step("add_negation", "ate", "didn't eat"),
        split="test",
    ),
]


def exported(folder, to, *options, rows=PAIRS):
    printed = run("export", write(folder / "pairs.jsonl", rows), "--to", to, "-o", "-", *options).stdout
    return [json.loads(line) for line in printed.splitlines()]
