"""Which pairs a probe learns from, and which it is scored on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, reverse_cuthill_mckee

from monogen.audit.significance import Integers
from monogen.pairs import LabelledPair
from monogen.pairs.keys import normalise
from monogen.system.errors import MonogenError

FOLDS = 5


@dataclass(frozen=True)
class Plan:
    """Rounds of (training rows, scored rows). No row is scored twice."""

    rounds: list[tuple[Integers, Integers]]
    description: str

    @property
    def scored(self) -> Integers:
        return np.concatenate([test for _, test in self.rounds])

    @property
    def rows(self) -> Integers:
        return np.unique(np.concatenate([part for both in self.rounds for part in both]))

    def predict(self, answer: Callable[[Integers, Integers], Integers]) -> Integers:
        """The answers of each round's model, in the order of `scored`."""
        return np.concatenate([answer(train, test) for train, test in self.rounds])

    def sampled(self, size: int, seed: int) -> "Plan":
        """The plan over about `size` rows at most, for a costly model."""
        rows, random = self.rows, np.random.default_rng(abs(seed))
        if len(rows) <= size:
            return self
        if len(self.rounds) > 1:
            kept = random.permutation(rows)[:size]
            rounds = [
                (np.intersect1d(train, kept), np.intersect1d(test, kept)) for train, test in self.rounds
            ]
        else:
            train, test = self.rounds[0]
            test = random.permutation(test)[: max(size // 3, size - len(train))]
            rounds = [(np.sort(random.permutation(train)[: size - len(test)]), np.sort(test))]
        return Plan([both for both in rounds if all(map(len, both))] or self.rounds, self.description)


def plan_for(pairs: Sequence[LabelledPair], seed: int) -> Plan:
    """From the training split to the test or validation split where the pairs have them, else folds."""
    splits = np.array([pair.split for pair in pairs], dtype=object)
    for learned, scored in (("train", "test"), ("train", "validation"), ("validation", "test")):
        train, test = np.flatnonzero(splits == learned), np.flatnonzero(splits == scored)
        if len(train) and len(test):
            return Plan([(train, test)], f"the {learned} split to the {scored} split")
    return folds_for(pairs, seed)


def folds_for(pairs: Sequence[LabelledPair], seed: int) -> Plan:
    """Folds in which no training pair shares a sentence or a source with a scored pair.

    Where that cannot be (three hypotheses asked of every premise, say), one side alone groups the pairs.
    """
    texts = [text for pair in pairs for text in (pair.premise, pair.hypothesis, pair.source or pair.premise)]
    numbers: dict[str, int] = {}
    number_of = {text: numbers.setdefault(normalise(text), len(numbers)) for text in dict.fromkeys(texts)}
    keys = np.array([number_of[text] for text in texts]).reshape(-1, 3)
    for columns, shared in (([0, 1, 2], "a sentence"), ([0], "a premise"), ([1], "a hypothesis")):
        rounds = _rounds(keys[:, columns], seed)
        if len(rounds) > 1 and all(len(train) >= (len(pairs) - len(test)) / 2 for train, test in rounds):
            return Plan(rounds, f"{len(rounds)} folds that keep pairs sharing {shared} apart from training")
    raise MonogenError("there are too few different sentences to make folds: add pairs, or give --test")


def _rounds(keys: Integers, seed: int) -> list[tuple[Integers, Integers]]:
    fold_of = _assign(keys, seed)
    rounds: list[tuple[Integers, Integers]] = []
    for fold in np.unique(fold_of):
        scored = np.zeros(keys.max() + 1, bool)
        scored[keys[fold_of == fold]] = True
        # Where a group had to be cut, the pairs along the cut stay out of training.
        rounds.append((np.flatnonzero(~scored[keys].any(axis=1)), np.flatnonzero(fold_of == fold)))
    return rounds


def _assign(keys: Integers, seed: int) -> Integers:
    """Lay the connected groups out in random order and deal them into folds. Only a giant group is cut."""
    count, size = len(keys), int(keys.max()) + 1
    ends = np.repeat(keys[:, 0], keys.shape[1]), keys.ravel()
    graph = csr_array((np.ones(keys.size, bool), ends), shape=(size, size))
    groups, group_of_key = connected_components(graph, directed=False)
    group = np.random.default_rng(abs(seed)).permutation(groups)[group_of_key[keys[:, 0]]]
    # This order puts neighbours side by side, so that a cut parts few of them.
    nearness = np.argsort(reverse_cuthill_mckee(graph))[keys[:, 0]]
    place = np.argsort(np.lexsort((nearness, group)))
    sizes = np.bincount(group)
    is_giant = (sizes[group] > count / FOLDS) & (keys.shape[1] > 1) & (count >= 20 * FOLDS)
    place = np.where(is_giant, place, (np.cumsum(sizes) - sizes)[group])
    return np.asarray(place * FOLDS // count)
