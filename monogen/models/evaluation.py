"""Scores a model on a set: overall, by kind of pair, and by Tsuchiya's (2018) two diagnostics."""

from collections.abc import Sequence

import numpy as np
import torch

from monogen.audit.folds import Plan, folds_for
from monogen.audit.probes import bayes_answers
from monogen.audit.words import Vocabulary
from monogen.models.classifier import Classifier, length_of, precision
from monogen.models.progress import progress
from monogen.models.scoring.report import Report, score_groups, score_items, score_pairs
from monogen.models.scoring.scores import numbered, score
from monogen.pairs import ENTAILMENT, LabelledPair, is_three_way
from monogen.pairs.items import ClozeItem
from monogen.system.errors import MonogenError

_BATCH = 64


def predict(
    classifier: Classifier, pairs: Sequence[LabelledPair], *, mask_premise: bool = False
) -> list[str]:
    return [
        classifier.labels[answer]
        for answer in _logits(classifier, pairs, mask_premise).argmax(dim=1).tolist()
    ]


def chances(
    classifier: Classifier, pairs: Sequence[LabelledPair], *, mask_premise: bool = False
) -> torch.Tensor:
    """A row for each pair, and a column for each of the model's labels."""
    return _logits(classifier, pairs, mask_premise).double().softmax(dim=1)


def choose(classifier: Classifier, items: Sequence[ClozeItem], *, mask_premise: bool = False) -> list[int]:
    """Of each item, the choice that the model finds likeliest to be entailed."""
    logits = _logits(classifier, [pair for item in items for pair in item.pairs()], mask_premise)
    entailed = logits.double().log_softmax(dim=1)[:, classifier.labels.index(ENTAILMENT)]
    return [int(own.argmax()) for own in torch.split(entailed, [len(item.choices) for item in items])]


def evaluate(
    classifier: Classifier,
    problems: Sequence[LabelledPair | ClozeItem],
    *,
    diagnostics: bool = True,
    bias_from: Sequence[LabelledPair] = (),
    seed: int = 0,
) -> Report:
    """`bias_from` trains the model that tells easy pairs from hard; without it, folds of the set do."""
    if items := [item for item in problems if isinstance(item, ClozeItem)]:
        return _evaluate_items(classifier, items, diagnostics=diagnostics)
    pairs = [pair for pair in problems if isinstance(pair, LabelledPair)]
    labels, answers = [pair.label for pair in pairs], predict(classifier, pairs)
    three_way = is_three_way(labels) and is_three_way(classifier.labels)
    report = score_pairs(pairs, answers, three_way=three_way)
    if diagnostics:
        masked = predict(classifier, pairs, mask_premise=True)
        gold, plain, blind = (numbered(given, three_way=three_way) for given in (labels, answers, masked))
        report["premise_masked"] = score(gold, blind)
        report["subset"] = score_groups(
            gold, plain, _easy_and_hard(pairs, bias_from, seed, three_way=three_way)
        )
    return report


def _evaluate_items(classifier: Classifier, items: Sequence[ClozeItem], *, diagnostics: bool) -> Report:
    report = score_items(items, choose(classifier, items))
    if diagnostics:
        report["premise_masked"] = score_items(items, choose(classifier, items, mask_premise=True))
    return report


def _logits(classifier: Classifier, pairs: Sequence[LabelledPair], mask_premise: bool) -> torch.Tensor:
    encoded = classifier.encode(pairs, mask_premise=mask_premise)
    order = np.argsort([length_of(pair) for pair in encoded], kind="stable")
    batches = [order[start : start + _BATCH].tolist() for start in range(0, len(order), _BATCH)]
    logits = torch.zeros(len(pairs), len(classifier.labels))
    classifier.module.eval()
    with torch.no_grad(), precision(classifier), progress("predicting", len(batches)) as report:
        for done, rows in enumerate(batches, 1):
            logits[rows] = classifier.logits([encoded[row] for row in rows]).float().cpu()
            report(done, "")
    return logits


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
