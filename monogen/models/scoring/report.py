"""Scores answers overall, by kind of pair, and by group of twins."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from monogen.audit.significance import Integers
from monogen.models.scoring.scores import numbered, score
from monogen.models.scoring.twins import score_twins
from monogen.pairs import ENTAILMENT, LabelledPair
from monogen.pairs.items import ClozeItem

Report = dict[str, Any]

GROUPINGS = ("label", "phenomenon", "operator", "depth", "steps", "edit")
NO_OPERATOR = "(none)"


def score_pairs(pairs: Sequence[LabelledPair], answers: Sequence[str | None], *, three_way: bool) -> Report:
    """An answer of None is wrong."""
    labels = [pair.label for pair in pairs]
    gold = numbered(labels, three_way=three_way)
    predicted = numbered(answers, three_way=three_way)
    groups: dict[str, defaultdict[str, list[int]]] = {name: defaultdict(list) for name in GROUPINGS}
    for row, pair in enumerate(pairs):
        for grouping, name in _kinds(pair):
            groups[grouping][name].append(row)
    report = {**score(gold, predicted), "labels": 3 if three_way else 2}
    report |= {grouping: score_groups(gold, predicted, named) for grouping, named in groups.items()}
    if twins := score_twins(pairs, gold, predicted):
        report["twin_groups"] = twins
    others = {label for label in (*labels, *answers) if label and label != ENTAILMENT}
    if not three_way and len(others) > 1:
        same = sum(label == answer for label, answer in zip(labels, answers, strict=True))
        report["merged"] = {"labels": sorted(others), "answers": int((gold == predicted).sum()) - same}
    return report


def score_items(items: Sequence[ClozeItem], answers: Sequence[int | None]) -> Report:
    most = max(len(item.choices) for item in items)
    gold = np.array([item.choices.index(item.answer) for item in items])
    predicted = np.array([most if answer is None else answer for answer in answers])
    groups = defaultdict(list)
    for row, item in enumerate(items):
        groups[str(len(item.choices))].append(row)
    chance = float(np.mean([1 / len(item.choices) for item in items]))
    return {**score(gold, predicted), "chance": chance, "choices": score_groups(gold, predicted, groups)}


def score_groups(gold: Integers, predicted: Integers, groups: Mapping[str, list[int]]) -> Report:
    names = sorted(groups, key=lambda name: name.zfill(9) if name.isdecimal() else name)
    return {name: score(gold[groups[name]], predicted[groups[name]]) for name in names if groups[name]}


def _kinds(pair: LabelledPair) -> Iterator[tuple[str, str]]:
    fields = pair.fields
    yield "label", pair.label or ""
    yield from (("phenomenon", phenomenon) for phenomenon in pair.phenomena)
    if (depth := fields.get("depth")) not in (None, ""):
        yield "depth", str(depth)
    steps = [step for step in _list(fields.get("proof")) if isinstance(step, dict)]
    edit = fields["edit"] if isinstance(fields.get("edit"), dict) else {}
    if steps or "kind" in edit:
        yield "steps", str(len(steps) or 1)
    if "kind" in edit:
        yield "edit", str(edit["kind"])
    else:
        yield from (("edit", kind) for kind in {str(step["kind"]) for step in steps if "kind" in step})
    yield from (("operator", name) for name in _operators(fields.get("operators"), steps))


def _operators(own: object, steps: list[dict[str, Any]]) -> set[str]:
    """Those of the pair and of its proof. Empty if the pair does not say."""
    if not (steps or isinstance(own, list)):
        return set()
    lists = (own, *(step.get(key) for step in steps for key in ("operators", "passes")))
    return {str(name) for listed in lists for name in _list(listed)} or {NO_OPERATOR}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
