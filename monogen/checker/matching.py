"""The heaviest run of matches between two sentences that keeps the order of both."""

from collections.abc import Iterable, Sequence, Set
from functools import cached_property
from itertools import accumulate

Matches = Sequence[tuple[int, int]]  # of one word: places in the other sentence, each with its worth
_Run = tuple[int, tuple[tuple[int, int], ...]]  # its worth, and its pairs of places
_NO_RUN: _Run = (0, ())


class Matching:
    """`rows` has the matches of each word of one sentence. The other sentence has `width` words."""

    def __init__(self, rows: Sequence[Matches], width: int) -> None:
        self._rows, self._width = rows, width

    @cached_property
    def best(self) -> _Run:
        return self._before[-1][-1]

    def turned(self) -> "Matching":
        """The same matches, seen from the other sentence."""
        columns: list[list[tuple[int, int]]] = [[] for _ in range(self._width)]
        for index, row in enumerate(self._rows):
            for other, worth in row:
                columns[other].append((index, worth))
        return Matching(columns, len(self._rows))

    def worth_without(self, dropped: Set[int]) -> int:
        """What lies before and after the dropped words is matched once, however many sets are asked about."""
        start, end = min(dropped), max(dropped) + 1
        kept = ((index, self._rows[index]) for index in range(start, end) if index not in dropped)
        before, after = _tables(kept, self._before[start])[-1], self._after[end]
        return max([left[0] + right[0] for left, right in zip(before, reversed(after), strict=True)])

    @cached_property
    def _before(self) -> list[list[_Run]]:
        return _tables(enumerate(self._rows), [_NO_RUN] * (self._width + 1))

    @cached_property
    def _after(self) -> list[list[_Run]]:
        mirrored = [[(self._width - 1 - other, worth) for other, worth in row] for row in self._rows[::-1]]
        return Matching(mirrored, self._width)._before[::-1]


def _tables(rows: Iterable[tuple[int, Matches]], first: list[_Run]) -> list[list[_Run]]:
    """Before each row and after the last: for each n, the best run within the other's first n words."""
    tables, ends = [first], first.copy()
    for index, matches in rows:
        for other, worth in matches:
            total, run = tables[-1][other]
            if total + worth > ends[other + 1][0]:
                ends[other + 1] = total + worth, (*run, (index, other))
        tables.append(list(accumulate(ends, max)) if matches else tables[-1])
    return tables
