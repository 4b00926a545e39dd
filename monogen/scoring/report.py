"""Scores answers overall, by kind of pair, and by group of twins."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from monogen.audit.significance import Integers, wilson_interval
from monogen.lexicon.tables import rows
from monogen.pairs import LabelledPair
from monogen.pairs.items import ClozeItem
from monogen.scoring.scores import numbered, score

Report = dict[str, Any]

GROUPINGS = ("label", "phenomenon", "operator", "depth", "steps", "edit")
NO_OPERATOR = "(none)"
_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w\w)(?:(\w)\1?(?:ed|ing)|i?e?[sd]|[ey]|s+es)$")
_DETERMINERS = frozenset({"a", "an", "some", "any"})


def score_pairs(pairs: Sequence[LabelledPair], answers: Sequence[str | None], *, three_way: bool) -> Report:
    """An answer of None is wrong."""
    gold = numbered([pair.label for pair in pairs], three_way=three_way)
    predicted = numbered(answers, three_way=three_way)
    groups: dict[str, defaultdict[str, list[int]]] = {name: defaultdict(list) for name in GROUPINGS}
    for row, pair in enumerate(pairs):
        for grouping, name in _kinds(pair):
            groups[grouping][name].append(row)
    report = {**score(gold, predicted), "labels": 3 if three_way else 2}
    report |= {grouping: score_groups(gold, predicted, named) for grouping, named in groups.items()}
    if twins := _wholly_right(map(_twin_group, pairs), gold == predicted):
        report["twin_groups"] = twins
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
    if steps or isinstance(fields.get("operators"), list):
        lists = (
            fields.get("operators"),
            *(step.get(key) for step in steps for key in ("operators", "passes")),
        )
        names = {str(name) for listed in lists for name in _list(listed)}
        yield from (("operator", name) for name in names or [NO_OPERATOR])


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _twin_group(pair: LabelledPair) -> object:
    """Twins make one change to one source sentence, in either direction, though a word's form may differ."""
    if not pair.source:
        return None
    before, after = ({*map(_stem, _WORD.findall(text.lower()))} for text in (pair.premise, pair.hypothesis))
    return pair.source, frozenset((before ^ after) - _DETERMINERS)


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    return (
        word if word in _DETERMINERS else _ENDING.sub(lambda found: found[1] or "", _lemmas().get(word, word))
    )


@cache
def _lemmas() -> dict[str, str]:
    return {form: lemma for lemma, _, form in rows("inflections.tsv")}


def _wholly_right(keys: Iterable[object], right: Iterable[bool]) -> Report | None:
    groups = defaultdict(list)
    for key, is_right in zip(keys, right, strict=True):
        if key is not None:
            groups[key].append(is_right)
    if not (twinned := [all(group) for group in groups.values() if len(group) > 1]):
        return None
    whole = sum(twinned)
    return {
        "groups": len(twinned),
        "wholly_right": whole / len(twinned),
        "interval": wilson_interval(whole, len(twinned)),
    }
