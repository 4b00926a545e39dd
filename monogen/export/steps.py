"""The steps behind a pair's label, from its proof or, in a dataset that has none, from its one edit."""

import re
from functools import cache

import msgspec

from monogen.pairs import CONTRADICTION, ENTAILMENT, LabelledPair

_ARTICLE = re.compile(r"^[Aa]n? ")
CONTRADICTING = ("negation", "alternation")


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


def steps_of(pair: LabelledPair) -> list[Step] | None:
    """None unless the row has steps that bear out its label: `label` also gives proofs that do not."""
    proof = pair.fields.get("proof")
    try:
        steps = msgspec.convert(proof, list[Step]) if proof else _from_edit(pair)
    except msgspec.ValidationError:
        return None
    if not steps or any(step.valid is None for step in steps):
        return None
    if not all(step.valid for step in steps):
        return None if pair.label in (ENTAILMENT, CONTRADICTION) else steps
    contradicts = sum(step.yields in CONTRADICTING for step in steps) % 2
    return steps if pair.label == (CONTRADICTION if contradicts else ENTAILMENT) else None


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
