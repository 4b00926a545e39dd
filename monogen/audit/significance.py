"""Intervals, and the test of whether a probe beats the majority class."""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtrc

Integers = NDArray[np.integer[Any]]

ALPHA = 0.01
# On a large set the smallest gain is significant, so a leak must also be this large.
BAYES_TOLERANCE = 0.01
STRONG_TOLERANCE = 0.05
_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    square = _Z_95**2
    centre = (successes + square / 2) / (trials + square)
    reach = _Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def against_majority(gold: Integers, predicted: Integers, tolerance: float) -> dict[str, Any]:
    """Score a probe, with a one-sided exact sign test against always answering the commonest label.

    That label is the scored pairs' own: on a balanced set the training majority tends to be the test
    minority, and beating it would show nothing.
    """
    right, baseline = predicted == gold, gold == np.bincount(gold).argmax()
    wins, losses = int((right & ~baseline).sum()), int((baseline & ~right).sum())
    p_value = float(bdtrc(wins - 1, wins + losses, 0.5)) if wins else 1.0
    return {
        "accuracy": float(right.mean()),
        "interval": wilson_interval(int(right.sum()), len(gold)),
        "majority": float(baseline.mean()),
        "scored": len(gold),
        "p_value": p_value,
        "biased": p_value < ALPHA and (wins - losses) / len(gold) > tolerance,
    }
