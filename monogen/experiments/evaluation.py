"""Scores a model on a set: overall, by kind of pair, and by Tsuchiya's (2018) two diagnostics."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from monogen.audit.folds import Plan, folds_for
from monogen.audit.probes import bayes_answers
from monogen.audit.words import Vocabulary
from monogen.errors import MonogenError
from monogen.experiments.classifier import Classifier, length_of, precision
from monogen.experiments.progress import progress
from monogen.experiments.scores import numbered, score
from monogen.pairs import LabelledPair, is_three_way

_BATCH = 64


def predict(
    classifier: Classifier, pairs: Sequence[LabelledPair], *, mask_premise: bool = False
) -> list[str]:
    encoded = classifier.encode(pairs, mask_premise=mask_premise)
    order = np.argsort([length_of(pair) for pair in encoded], kind="stable")
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    answers = np.zeros(len(pairs), int)
    classifier.module.eval()
    with torch.no_grad(), precision(classifier), progress("predicting", len(batches)) as report:
        for done, rows in enumerate(batches, 1):
            answers[rows] = classifier.logits([encoded[row] for row in rows]).argmax(dim=1).cpu().numpy()
            report(done, "")
    return [classifier.labels[answer] for answer in answers]


def evaluate(
    classifier: Classifier,
    pairs: Sequence[LabelledPair],
    *,
    diagnostics: bool = True,
    bias_from: Sequence[LabelledPair] = (),
    seed: int = 0,
) -> dict[str, Any]:
    """`bias_from` trains the model that tells easy pairs from hard; without it, folds of `pairs` do."""
    labels = [pair.label for pair in pairs]
    three_way = is_three_way(labels) and is_three_way(classifier.labels)
    gold = numbered(labels, three_way=three_way)
    predicted = numbered(predict(classifier, pairs), three_way=three_way)
    report = {**score(gold, predicted), "labels": 3 if three_way else 2}
    groupings = _groupings(pairs)
    if diagnostics:
        groupings["subset"] = _easy_and_hard(pairs, bias_from, seed, three_way=three_way)
        masked = predict(classifier, pairs, mask_premise=True)
        report["premise_masked"] = score(gold, numbered(masked, three_way=three_way))
    for grouping, groups in groupings.items():
        report[grouping] = {
            name: score(gold[rows], predicted[rows]) for name, rows in sorted(groups.items()) if rows
        }
    return report


def _groupings(pairs: Sequence[LabelledPair]) -> dict[str, dict[str, list[int]]]:
    groups: dict[str, dict[str, list[int]]] = {
        name: defaultdict(list) for name in ("phenomenon", "depth", "edit")
    }
    for row, pair in enumerate(pairs):
        for phenomenon in pair.phenomena:
            groups["phenomenon"][phenomenon].append(row)
        if (depth := pair.fields.get("depth")) not in (None, ""):
            groups["depth"][str(depth)].append(row)
        if isinstance(edit := pair.fields.get("edit"), dict) and "kind" in edit:
            groups["edit"][str(edit["kind"])].append(row)
    return groups


def _easy_and_hard(
    pairs: Sequence[LabelledPair], bias_from: Sequence[LabelledPair], seed: int, *, three_way: bool
) -> dict[str, list[int]]:
    both = [*pairs, *bias_from]
    if bias_from:
        plan = Plan([(np.arange(len(pairs), len(both)), np.arange(len(pairs)))], "")
    else:
        try:
            plan = folds_for(pairs, seed)
        except MonogenError:  # too few sentences: the other scores still stand
            return {}
    labels = numbered([pair.label for pair in both], three_way=three_way)
    easy = (
        bayes_answers(Vocabulary().count([pair.hypothesis for pair in both]), labels, plan)
        == labels[plan.scored]
    )
    return {"easy": plan.scored[easy].tolist(), "hard": plan.scored[~easy].tolist()}
