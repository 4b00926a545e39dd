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
