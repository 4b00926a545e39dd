"""Boosted trees on the shallow features, and what leaving each one out costs."""

from collections.abc import Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from monogen.audit.features import NEGATION, features_of, link_features
from monogen.audit.folds import Plan
from monogen.audit.links import Links, parse_links
from monogen.audit.significance import STRONG_TOLERANCE, Integers, against_majority
from monogen.pairs import LabelledPair

# One thread: the tables are small, and the result is then the same on every machine.
_SETTINGS = {"learning_rate": 0.15, "num_leaves": 15, "max_bin": 63, "num_threads": 1, "verbosity": -1}
_TREES = 60


def shallow_model(
    pairs: Sequence[LabelledPair], labels: Integers, plan: Plan, *, links: bool, workers: int | None
) -> dict[str, Any]:
    rows = plan.rows
    seen = [pairs[row] for row in rows]
    texts = (text for pair in seen for text in (pair.premise, pair.hypothesis))
    table, groups = _table(seen, parse_links(texts, workers) if links else {})
    gold = labels[plan.scored]

    def score(without: str | None) -> dict[str, Any]:
        kept = table[:, [group != without for group in groups]]
        answers = plan.predict(
            lambda train, test: _boost(
                kept[rows.searchsorted(train)], labels[train], kept[rows.searchsorted(test)]
            )
        )
        return against_majority(gold, answers, STRONG_TOLERANCE)

    full = score(None)
    ablated = {group: score(group) for group in dict.fromkeys(groups)}
    costs = [
        {"feature": group, "accuracy": result["accuracy"], "cost": full["accuracy"] - result["accuracy"]}
        for group, result in ablated.items()
    ]
    costs.sort(key=lambda entry: -entry["cost"])
    return {
        **full,
        "pairs": len(rows),
        "links": links,
        "without_negation": ablated[NEGATION],
        "ablation": costs,
    }


def _table(
    pairs: Sequence[LabelledPair], parsed: dict[str, Links | None]
) -> tuple[NDArray[np.float32], list[str]]:
    """One row of numbers a pair, and the feature that each column belongs to."""
    rows = []
    for pair in pairs:
        features = features_of(pair.premise, pair.hypothesis)
        if parsed:
            features |= link_features(parsed[pair.premise], parsed[pair.hypothesis])
        rows.append([value for values in features.values() for value in values])
    return np.array(rows, np.float32), [group for group, values in features.items() for _ in values]


def _boost(train: NDArray[np.float32], labels: Integers, test: NDArray[np.float32]) -> Integers:
    present, numbered = np.unique(labels, return_inverse=True)
    if len(present) == 1:
        return np.full(len(test), present[0])
    task = (
        {"objective": "binary"} if len(present) == 2 else {"objective": "softmax", "num_class": len(present)}
    )
    model = lightgbm.train({**_SETTINGS, **task}, lightgbm.Dataset(train, numbered), _TREES)
    chances = np.asarray(model.predict(test, num_threads=1))
    return np.asarray(present[chances.argmax(axis=1) if chances.ndim == 2 else (chances > 0.5).astype(int)])
