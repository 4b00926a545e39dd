"""The kinds of pair that the report scores apart, from resources/models/scoring/kinds.yaml."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from monogen.pairs import LabelledPair
from monogen.pairs.kinds import kinds_of, operators_of
from monogen.system.yaml_files import shipped_yaml

GROUPINGS = (
    "label",
    "direction",
    "length",
    "depth",
    "steps",
    "edit",
    "phenomenon",
    "operator_class",
    "operator",
)
Groups = dict[str, dict[str, list[int]]]  # the rows of each kind, by grouping and name
_DIRECTIONS = {"up": "upward", "down": "downward", "nonmonotone": "nonmonotone"}


def grouped(pairs: Sequence[LabelledPair]) -> Groups:
    groups: Groups = {name: defaultdict(list) for name in GROUPINGS}
    for row, pair in enumerate(pairs):
        for grouping, name in _kinds(pair):
            groups[grouping][name].append(row)
    return groups


def descriptions() -> dict[str, dict[str, Any]]:
    """By grouping. Single operators have none, being too many to read."""
    return dict(_table()["groupings"])


def where(grouping: str, name: str) -> str | None:
    """What the pairs of a kind have in common, as a clause."""
    clauses = descriptions().get(grouping, {}).get("where", {})
    words = name.replace("_", " ").replace(", ", "” or “" if grouping == "operator_class" else ", ")
    return clauses.get(name) or clauses.get("any", "").format(words) or None


def _kinds(pair: LabelledPair) -> Iterator[tuple[str, str]]:
    yield "label", pair.label or ""
    growth = len(pair.hypothesis.split()) - len(pair.premise.split())
    yield "length", "longer" if growth > 0 else "shorter" if growth else "same"
    if direction := _DIRECTIONS.get(str(pair.fields.get("polarity"))):
        yield "direction", direction
    yield from (kinds := list(kinds_of(pair)))
    if any(grouping == "operator" for grouping, _ in kinds):
        classes = {_classes().get(name, "other") for name in operators_of(pair)}
        yield from (("operator_class", name) for name in classes or ["no such word"])


@cache
def _classes() -> dict[str, str]:
    classes = _table()["operator classes"]
    return {word: name for name, words in classes.items() for word in words.split(", ")}


@cache
def _table() -> Any:
    return shipped_yaml("models/scoring/kinds.yaml")
