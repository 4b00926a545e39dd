"""Models that see only part of each pair. What they get right beyond the majority class is a leak."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from monogen.audit.bayes import NaiveBayes
from monogen.audit.folds import Plan
from monogen.audit.significance import Integers
from monogen.audit.words import Vocabulary, words_and_bigrams


def bayes_answers(terms: csr_array, labels: Integers, plan: Plan) -> Integers:
    return plan.predict(
        lambda train, test: NaiveBayes().learn(terms[train], labels[train]).predict(terms[test])
    )


def logistic_answers(texts: Sequence[str], labels: Integers, plan: Plan) -> Integers:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    terms = Vocabulary(words_and_bigrams).count(texts).sign()

    def answer(train: Integers, test: Integers) -> Integers:
        known = terms[train]
        repeated = np.flatnonzero(known.sum(axis=0) > 1)
        if len(np.unique(labels[train])) < 2 or not len(repeated):
            return np.full(len(test), np.bincount(labels[train]).argmax())
        # Accuracy settles long before the weights do.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = LogisticRegression(C=0.2, max_iter=60).fit(known[:, repeated], labels[train])
        return np.asarray(model.predict(terms[test][:, repeated]))

    return plan.predict(answer)


def confusion(gold: Integers, predicted: Integers, names: Sequence[str]) -> dict[str, dict[str, int]]:
    """Counts by gold label, then by predicted label."""
    counts = np.zeros((len(names), len(names)), int)
    np.add.at(counts, (gold, predicted), 1)
    return {
        name: dict(zip(names, row, strict=True)) for name, row in zip(names, counts.tolist(), strict=True)
    }
