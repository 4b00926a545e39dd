"""Pairs as bags of words: the parts of a pair that a probe is allowed to see."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import count, pairwise

import numpy as np
from scipy.sparse import csr_array

VIEWS = ("hypothesis_only", "premise_only", "edit_only")

_WORD = re.compile(r"n't|'?\w+|[^\w\s]")


def words(text: str) -> list[str]:
    """Lower-cased tokens, the same whether or not the text came tokenised (``don't``, ``do n't``)."""
    return _WORD.findall(text.lower().replace("’", "'").replace("n't", " n't"))


def words_and_bigrams(text: str) -> list[str]:
    found = words(text)
    return [*found, *map(" ".join, pairwise(["^", *found]))]


@cache
def negation_words() -> frozenset[str]:
    lines = files("monogen.resources").joinpath("audit/negation.txt").read_text("utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


class Vocabulary:
    """Numbers terms as it meets them, so a term keeps its column from one call to the next."""

    def __init__(self, terms: Callable[[str], list[str]] = words) -> None:
        self._terms = terms
        self._columns: defaultdict[str, int] = defaultdict(count().__next__)

    def __len__(self) -> int:
        return len(self._columns)

    def names(self, view: str) -> list[str]:
        if view == "edit_only":
            return [sign + term for term in self._columns for sign in "-+"]
        return list(self._columns)

    def count(self, texts: Sequence[str]) -> csr_array:
        """One row of term counts a text."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        columns, ends = array("i"), array("i", [0])
        for text in distinct:
            columns.extend(map(self._columns.__getitem__, self._terms(text)))
            ends.append(len(columns))
        ones = np.ones(len(columns), np.float32)
        counts = csr_array((ones, np.array(columns), np.array(ends)), shape=(len(distinct), len(self)))
        counts.sum_duplicates()
        return counts[np.array([distinct[text] for text in texts], np.int32)]

    def views(self, premises: Sequence[str], hypotheses: Sequence[str]) -> dict[str, csr_array]:
        """Each of VIEWS. In the edit, a word that was removed and one that was added are different terms."""
        both = self.count([*premises, *hypotheses])
        premise, hypothesis = both[: len(premises)], both[len(premises) :]
        change = hypothesis - premise
        edit = csr_array(
            (abs(change.data), 2 * change.indices + (change.data > 0), change.indptr),
            shape=(len(premises), 2 * len(self)),
        )
        return dict(zip(VIEWS, (hypothesis, premise, edit), strict=True))
