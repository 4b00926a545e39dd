"""Pairs that carry their proofs."""


def _step(kind, old, new, start, relation, result, yields, **fields):
    return {
        "kind": kind, "from": old, "to": new, "start": start, "end": start + len(old), "relation": relation,
        "polarity": "up", "operators": [], "valid": True, "note": "", "passes": [], "result": result,
        "yields": yields,
    } | fields  # fmt: skip


def _pair(premise, label, *proof):
    return {"premise": premise, "hypothesis": proof[-1]["result"], "label": label, "proof": proof}


_UNDER_NO = {"polarity": "down", "operators": ["no"], "passes": ["some", "no"]}
_SOURCE = "Some children saw no dog."
_FIRST = _step(
    "hypernym",
    "children",
    "people",
    5,
    "more_general",
    "Some people saw no dog.",
    "more_general",
    passes=["some"],
)

CHAIN = _pair(
    _SOURCE,
    "entailment",
    _FIRST,
    _step(
        "hyponym",
        "dog",
        "poodle",
        21,
        "more_specific",
        "Some people saw no poodle.",
        "more_general",
        **_UNDER_NO,
    ),
)
BROKEN_CHAIN = _pair(
    _SOURCE,
    "neutral",
    _FIRST,
    _step(
        "hypernym",
        "dog",
        "animal",
        21,
        "more_general",
        "Some people saw no animal.",
        "more_specific",
        valid=False,
        **_UNDER_NO,
    ),
)
CONTRADICTION = _pair(
    "Tom wore a red hat.",
    "contradiction",
    _step(
        "sister",
        "red",
        "green",
        11,
        "alternation",
        "Tom wore a green hat.",
        "alternation",
        note="both speak of one situation",
    ),
)
PROVED = [CHAIN, BROKEN_CHAIN, CONTRADICTION]

_DENIED = _step("add_negation", "saw a", "saw no", 4, "negation", "Tom saw no poodle.", "negation")
_AFTER_NO = {"polarity": "down", "operators": ["no"], "passes": ["no"]}
# After a denial the rule turns: what is more general under "no" holds, and what is more specific does not.
DENIED_AND_WIDENED = _pair(
    "Tom saw a poodle.",
    "contradiction",
    _DENIED,
    _step("hypernym", "poodle", "dog", 10, "more_general", "Tom saw no dog.", "more_specific", **_AFTER_NO),
)
DENIED_AND_NARROWED = _pair(
    "Tom saw a poodle.",
    "neutral",
    _DENIED,
    _step(
        "add_modifier", "", "black ", 10, "more_specific", "Tom saw no black poodle.", "more_general",
        valid=False, **_AFTER_NO,
    ),
    _step(
        "add_adverb", "", " today", 16, "more_specific", "Tom saw no black poodle today.", "more_general",
        **_AFTER_NO,
    ),
)  # fmt: skip
