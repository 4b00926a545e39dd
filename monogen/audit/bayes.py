"""Tsuchiya's (2018) test: multinomial Naive Bayes on one part of each pair."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from monogen.audit.significance import BAYES_TOLERANCE, Integers, sign_test
from monogen.audit.words import VIEWS, Vocabulary

Triple = tuple[str, str, str]  # premise, hypothesis, label

_CHUNK = 20_000


class NaiveBayes:
    """With add-one smoothing. Unlike scikit-learn's, it lets the vocabulary grow as it learns."""

    def __init__(self) -> None:
        self.counts: NDArray[np.float64] = np.zeros((0, 0))  # terms by labels
        self.rows: NDArray[np.float64] = np.zeros(0)  # of each label

    def learn(self, terms: csr_array, labels: Integers) -> "NaiveBayes":
        known_terms, known_labels = self.counts.shape
        one_hot = np.eye(max(known_labels, int(labels.max()) + 1))[labels]
        counts, rows = terms.T @ one_hot, one_hot.sum(axis=0)
        counts[:known_terms, :known_labels] += self.counts
        rows[:known_labels] += self.rows
        self.counts, self.rows = counts, rows
        return self

    def predict(self, terms: csr_array) -> Integers:
        seen = np.flatnonzero(self.counts.any(axis=1))
        smoothed = self.counts[seen] + 1
        with np.errstate(divide="ignore"):  # a label that training lacks is never predicted
            scores = terms[:, seen] @ np.log(smoothed / smoothed.sum(axis=0)) + np.log(self.rows)
        return np.asarray(scores.argmax(axis=1))


def bayes_figures(train: Iterable[Triple], test: Iterable[Triple]) -> dict[str, Any] | None:
    """The three Naive Bayes probes in one pass over each stream, or None if either is empty."""
    vocabulary, numbers = Vocabulary(), dict[str, int]()

    def chunks(triples: Iterable[Triple]) -> Iterator[tuple[dict[str, csr_array], Integers]]:
        stream = iter(triples)
        while chunk := list(islice(stream, _CHUNK)):
            premises, hypotheses, labels = zip(*chunk, strict=True)
            numbered = [numbers.setdefault(label, len(numbers)) for label in labels]
            yield vocabulary.views(premises, hypotheses), np.array(numbered)

    models = {view: NaiveBayes() for view in VIEWS}
    for views, labels in chunks(train):
        for view, model in models.items():
            model.learn(views[view], labels)
    if not numbers:
        return None
    answers = [
        np.stack([labels, *(model.predict(views[view]) for view, model in models.items())]).astype(np.int16)
        for views, labels in chunks(test)
    ]
    if not answers:
        return None
    gold, *predicted = np.hstack(answers)
    probes = {
        view: sign_test(gold, guesses, BAYES_TOLERANCE)
        for view, guesses in zip(VIEWS, predicted, strict=True)
    }
    trained = int(models[VIEWS[0]].rows.sum())
    return {"train": trained, "test": len(gold), "majority": probes[VIEWS[0]]["majority"], "probes": probes}
