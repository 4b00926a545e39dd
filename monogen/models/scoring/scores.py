"""Accuracy and Matthews correlation, with intervals."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monogen.audit.significance import Integers, wilson_interval
from monogen.pairs import CONTRADICTION, ENTAILMENT, NEUTRAL, NLI_LABELS, NON_ENTAILMENT

_RESAMPLES = 1000
NO_ANSWER = len(NLI_LABELS)


def has_three_labels(gold: Sequence[str | None], answers: Sequence[str | None]) -> bool:
    """Whether both the set and the system tell contradiction from neutral."""
    said = set(answers)
    says_two = NON_ENTAILMENT in said and said.isdisjoint((NEUTRAL, CONTRADICTION))
    return CONTRADICTION in gold and NON_ENTAILMENT not in gold and not says_two


def numbered(labels: Sequence[str | None], *, three_way: bool) -> Integers:
    """Labels as numbers. Unless both the set and the model have three, all but entailment are one."""
    numbers = {
        label: number if three_way else int(label != ENTAILMENT) for number, label in enumerate(NLI_LABELS)
    }
    return np.array([numbers[label] if label else NO_ANSWER for label in labels], int)


def score(gold: Integers, predicted: Integers) -> dict[str, Any]:
    size, count = max(len(NLI_LABELS), int(gold.max()) + 1, int(predicted.max()) + 1), len(gold)
    cells = np.bincount(gold * size + predicted, minlength=size * size)
    right = int((gold == predicted).sum())
    resampled = np.random.default_rng(0).multinomial(count, cells / count, _RESAMPLES)
    return {
        "pairs": count,
        "accuracy": right / count,
        "interval": wilson_interval(right, count),
        "majority": int(np.bincount(gold).max()) / count,
        "mcc": float(_matthews(cells.reshape(1, size, size))[0]),
        "mcc_interval": np.quantile(_matthews(resampled.reshape(-1, size, size)), [0.025, 0.975]).tolist(),
    }


def _matthews(confusions: Integers) -> NDArray[np.float64]:
    """Of many confusion matrices at once, for the bootstrap. It is 0 where either side has one label only."""
    shares = confusions / confusions[0].sum()
    gold, predicted = shares.sum(axis=2), shares.sum(axis=1)
    covariance = shares.trace(axis1=1, axis2=2) - (gold * predicted).sum(axis=1)
    variances = (1 - (gold**2).sum(axis=1)) * (1 - (predicted**2).sum(axis=1))
    return np.where(variances > 1e-14, covariance / np.sqrt(variances.clip(1e-14)), 0.0)
