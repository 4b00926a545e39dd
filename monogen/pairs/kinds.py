"""The kinds that a pair is counted under, in the report of `evaluate` and in the Dataset view."""

from collections.abc import Iterator
from typing import Any

from monogen.pairs.labelled import LabelledPair

NO_OPERATOR = "(none)"


def kinds_of(pair: LabelledPair) -> Iterator[tuple[str, str]]:
    """Each grouping and name once, from whatever the row holds."""
    fields, steps = pair.fields, _steps(pair)
    yield from (("phenomenon", phenomenon) for phenomenon in pair.phenomena)
    if (depth := fields.get("depth")) not in (None, ""):
        yield "depth", str(depth)
    edit = fields["edit"] if isinstance(fields.get("edit"), dict) else {}
    if steps or "kind" in edit:
        yield "steps", str(len(steps) or 1)
    edits = [edit] if "kind" in edit else [step for step in steps if "kind" in step]
    yield from (("edit", kind) for kind in dict.fromkeys(str(each["kind"]) for each in edits))
    if steps or isinstance(fields.get("operators"), list):
        names = dict.fromkeys([*operators_of(pair), *operators_of(pair, "passes")])
        yield from (("operator", name) for name in names or [NO_OPERATOR])


def operators_of(pair: LabelledPair, field: str = "operators") -> list[str]:
    """Those of the pair and of its proof."""
    return [str(name) for holder in (pair.fields, *_steps(pair)) for name in _list(holder.get(field))]


def _steps(pair: LabelledPair) -> list[dict[str, Any]]:
    return [step for step in _list(pair.fields.get("proof")) if isinstance(step, dict)]


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
