"""Intervals, and the test of whether a probe beats the majority class."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtrc

Integers = NDArray[np.integer[Any]]

ALPHA = 0.01
# On a large set the smallest gain is significant, so a leak must also be this large.
BAYES_TOLERANCE = 0.01
STRONG_TOLERANCE = 0.05


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    from scipy.stats import binomtest  # slow to import, and `generate` needs no interval

    low, high = binomtest(successes, trials).proportion_ci(method="wilson")
    return float(low), float(high)


def against_majority(gold: Integers, predicted: Integers, tolerance: float) -> dict[str, Any]:
    """A probe's `sign_test`, with the interval of its accuracy."""
    interval = wilson_interval(int((predicted == gold).sum()), len(gold))
    return sign_test(gold, predicted, tolerance) | {"interval": interval}


def sign_test(gold: Integers, predicted: Integers, tolerance: float) -> dict[str, Any]:
    """Score a probe, with a one-sided exact sign test against always answering the commonest label.

    That label is the scored pairs' own: on a balanced set the training majority tends to be the test
    minority, and beating it would show nothing.
    """
    right, baseline = predicted == gold, gold == np.bincount(gold).argmax()
    wins, losses = int((right & ~baseline).sum()), int((baseline & ~right).sum())
    p_value = float(bdtrc(wins - 1, wins + losses, 0.5)) if wins else 1.0
    return {
        "accuracy": float(right.mean()),
        "majority": float(baseline.mean()),
        "scored": len(gold),
        "p_value": p_value,
        "biased": p_value < ALPHA and (wins - losses) / len(gold) > tolerance,
    }
