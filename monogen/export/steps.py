"""The steps behind a pair's label, from its proof or, in a dataset that has none, from its one edit."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

import msgspec

from monogen.pairs import CONTRADICTION, ENTAILMENT, NEUTRAL, NON_ENTAILMENT, LabelledPair

_ARTICLE = re.compile(r"^[Aa]n? ")
_TURNING = ("negation", "alternation", "cover")

# How a sentence stands if the premise is true. It is unknown after a step that could not be judged.
Standing = Literal["true", "false", "open", "unknown"]
LABEL_OF: dict[Standing, str] = {
    "true": ENTAILMENT,
    "false": CONTRADICTION,
    "open": NEUTRAL,
    "unknown": "unknown",
}


class Step(msgspec.Struct, gc=False, rename={"from_": "from"}):
    """What the exports need of a `ProofStep`. Proofs that `label` once printed lack the later fields."""

    kind: str
    from_: str
    to: str
    relation: str
    polarity: str
    valid: bool | None
    operators: tuple[str, ...] = ()
    passes: tuple[str, ...] = ()
    yields: str = ""
    result: str = ""
    note: str = ""


def standings(steps: Sequence[Step]) -> Iterator[Standing]:
    """Of the premise, and then of the sentence after each step."""
    standing: Standing = "true"
    yield standing
    for step in steps:
        if step.valid is None or standing == "unknown":
            standing = "unknown"
        elif not step.valid or standing == "open":
            standing = "open"
        elif step.yields in _TURNING:
            standing = "false" if standing == "true" else "true"
        yield standing


def bears_out(verdict: str, label: str | None) -> bool:
    return verdict == label or (label == NON_ENTAILMENT and verdict in (NEUTRAL, CONTRADICTION))


def steps_of(pair: LabelledPair) -> list[Step] | None:
    """None unless the row has steps that bear out its label: `label` also gives proofs that do not."""
    proof = pair.fields.get("proof")
    try:
        steps = msgspec.convert(proof, list[Step]) if proof else _from_edit(pair)
    except msgspec.ValidationError:
        return None
    *_, last = standings(steps)
    return steps if steps and last != "unknown" and bears_out(LABEL_OF[last], pair.label) else None


def _from_edit(pair: LabelledPair) -> list[Step]:
    edit, polarity = pair.fields.get("edit"), pair.fields.get("polarity")
    if not isinstance(edit, dict) or not (relation := _relations().get(str(edit.get("kind")))):
        return []
    valid = (relation, polarity) in (("more_general", "up"), ("more_specific", "down"))
    known = {"relation": relation, "polarity": polarity, "operators": pair.fields.get("operators", ())}
    step = msgspec.convert(edit | known | {"valid": valid}, Step)
    if step.kind.startswith(("add_", "delete_")):  # the edit's span also holds the word beside the change
        before, after = (_ARTICLE.sub("", text) for text in (step.from_, step.to))
        shorter, longer = sorted((before, after), key=len)
        if longer.lower().endswith(f" {shorter.lower()}"):
            changed = longer[: -len(shorter) - 1]
        elif longer.startswith(f"{shorter} "):
            changed = longer[len(shorter) + 1 :]
        else:
            return [step]
        step.from_, step.to = (changed, "") if longer is before else ("", changed)
    return [step]


@cache
def _relations() -> dict[str, str]:
    from monogen.natlog import EditKind

    relations = {kind.value: kind.relation.value for kind in EditKind}
    return {kind: relation for kind, relation in relations.items() if relation.startswith("more_")}
