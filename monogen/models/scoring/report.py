"""Scores answers overall, by kind of pair, and by group of twins."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from monogen.audit.significance import Integers
from monogen.models.scoring.failures import Failures, wrong_choices
from monogen.models.scoring.kinds import grouped
from monogen.models.scoring.scores import NO_ANSWER, numbered, score
from monogen.models.scoring.twins import score_twins
from monogen.pairs import ENTAILMENT, NLI_LABELS, NON_ENTAILMENT, LabelledPair
from monogen.pairs.items import ClozeItem
from monogen.pairs.questions import MARKER

Report = dict[str, Any]


def score_pairs(pairs: Sequence[LabelledPair], answers: Sequence[str | None], *, three_way: bool) -> Report:
    """An answer of None is wrong."""
    labels = [pair.label for pair in pairs]
    gold = numbered(labels, three_way=three_way)
    predicted = numbered(answers, three_way=three_way)
    others = {label for label in (*labels, *answers) if label and label != ENTAILMENT}
    names = dict(enumerate(NLI_LABELS)) | {NO_ANSWER: "no answer"}
    if not three_way:
        names[1] = min(others) if len(others) == 1 else NON_ENTAILMENT
    groups, classes = grouped(pairs), 3 if three_way else 2
    report = {
        **score(gold, predicted),
        "labels": classes,
        "chance": 1 / classes,
        "failures": Failures(pairs, gold, predicted, names).largest(groups),
        "confusion": _confusion(gold, predicted, names, classes),
    }
    report |= {grouping: score_groups(gold, predicted, named) for grouping, named in groups.items()}
    if twins := score_twins(pairs, gold, predicted):
        report["twin_groups"] = twins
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
    report = {
        **score(gold, predicted),
        "chance": fmean(1 / len(item.choices) for item in items),
        "failures": wrong_choices(items, answers),
        "choices": score_groups(gold, predicted, groups),
    }
    if all(MARKER.fullmatch(choice) for item in items for choice in item.choices):
        report["most_frequent_entity"] = fmean(_by_frequency(item, "") for item in items)
        report["most_frequent_new_entity"] = fmean(_by_frequency(item, item.question) for item in items)
    return report


def score_groups(gold: Integers, predicted: Integers, groups: Mapping[str, list[int]]) -> Report:
    names = sorted(groups, key=lambda name: name.zfill(9) if name.isdecimal() else name)
    return {name: score(gold[groups[name]], predicted[groups[name]]) for name in names if groups[name]}


def _confusion(gold: Integers, predicted: Integers, names: dict[int, str], classes: int) -> Report:
    """For each right label, how often each answer was given. A label that is never given has its 0."""
    counts = Counter(zip(gold.tolist(), predicted.tolist(), strict=True))
    given = sorted({*range(classes), *predicted.tolist()})
    return {
        names[label]: {names[answer]: counts[label, answer] for answer in given}
        for label in np.unique(gold).tolist()
    }


def _by_frequency(item: ClozeItem, without: str) -> float:
    """The chance that the passage's commonest entity is the answer, of those not in the text `without`."""
    named = set(MARKER.findall(without))
    counts = Counter(marker for marker in MARKER.findall(item.passage) if marker not in named)
    best = [marker for marker, count in counts.items() if count == max(counts.values())]
    return (item.answer in best) / max(len(best), 1)
