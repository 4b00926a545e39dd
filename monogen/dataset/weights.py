"""Weighs a pool of candidates so that no cue goes with a label, and draws a sample by those weights.

It is entropy balancing (Hainmueller 2012) with a tolerance for each cue, as in z-filtering (Wu et al. 2022).
A candidate's weight is its chance of being taken: the logistic of its merit, less a price for each cue that
it would tilt and each limit that it would strain. The fit finds the prices.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_array
from scipy.special import expit
from threadpoolctl import threadpool_limits

from monogen.dataset.cues import BUCKETS, CARRIED, TRAIT_BUCKETS
from monogen.dataset.offers import Member

Floats = NDArray[np.float64]

# How many pairs a cue may be ahead in one label: a few, and a part of what chance alone would give.
_FEW = 0.5
_TRAIT_TOLERANCE, _WORD_TOLERANCE, _CARRIED_TOLERANCE = 0.05, 0.15, 0.4  # times the root of its count
_RARE_EXCESS = 1.5  # how many times its share of a cue a rare label may have
_FEWEST_SOURCES = 2  # a cue in fewer tells nothing of other sentences
_SMOOTHING = 0.3  # of a price near zero, so that the optimiser has a gradient there
_DEAREST = 20  # a price that rules a candidate out
_STEPS = 80
_PASSES = 3  # of topping up: a candidate that would tilt a cue may fit once others are in
_SETTLED = 0.02  # a weight this near 0 or 1 is not drawn


class Limits(NamedTuple):
    """For each limit, the pairs that count towards it, less `shares` of all, fit in `rooms`."""

    uses: csr_array  # candidates by limits
    shares: Floats
    rooms: Floats
    are_quotas: NDArray[np.bool_]  # to be filled, where a cap is only not to be passed


def limits_of(
    uses: list[tuple[int, int, int]], shares: list[float], rooms: list[float], are_quotas: list[bool]
) -> Limits:
    """From each use as its candidate, its limit and its pairs."""
    rows, columns, pairs = np.array(uses).T
    table = csr_array((pairs.astype(float), (rows, columns)))
    return Limits(table, np.array(shares, float), np.array(rooms, float), np.array(are_quotas))


class Weights(NamedTuple):
    chances: Floats
    cue_prices: Floats  # by candidate
    limit_prices: Floats  # by limit


class Contrasts(NamedTuple):
    """A cue's counts by label, times `table`, say how far each label is ahead."""

    table: Floats
    may_lag: NDArray[np.bool_]  # by label


def _contrasts(shares: Floats) -> Contrasts:
    """A rare label is no one's guess, so a cue that lacks it tells nothing. Only an excess counts."""
    is_rare = ~np.isclose(shares, shares.max())
    allowed = shares * np.where(is_rare, _RARE_EXCESS, 1) / shares[~is_rare].sum()
    return Contrasts(np.eye(len(shares)) - np.outer(~is_rare, allowed), is_rare)


class Balance:
    """Remembers how the pairs taken so far lean, so that each pool makes up for the earlier ones."""

    def __init__(self, labels: Mapping[str, float]) -> None:
        """`labels` gives the share of the pairs that each is to have."""
        self._contrasts = _contrasts(np.array([*labels.values()]))
        self._labels = {label: place for place, label in enumerate(labels)}
        self._taken = np.zeros((BUCKETS, len(labels)), np.float32)

    def sample(
        self,
        pool: Sequence[Member],
        sources: Sequence[int],
        merits: Sequence[float],
        limits: Limits,
        take: Callable[[int], bool],
    ) -> Weights:
        """Calls `take` with each candidate that is drawn, best first. It may refuse."""
        rows, cues, labels = self._entries(pool)
        in_sources = np.bincount(
            np.unique(np.array(sources)[rows] * BUCKETS + cues) % BUCKETS, minlength=BUCKETS
        )
        seen = self._taken.sum(axis=1)
        is_known = (in_sources > 0) & (in_sources + (seen > 0) >= _FEWEST_SOURCES)
        is_known[:TRAIT_BUCKETS] = in_sources[:TRAIT_BUCKETS] > 0
        known, kept, width = np.flatnonzero(is_known), is_known[cues], len(self._labels)
        columns = np.searchsorted(known, cues[kept]) * width + labels[kept]
        counts = csr_array((np.ones(len(columns)), (rows[kept], columns)), (len(pool), len(known) * width))
        rates = np.select(
            [known < TRAIT_BUCKETS, known < CARRIED], [_TRAIT_TOLERANCE, _WORD_TOLERANCE], _CARRIED_TOLERANCE
        )
        tolerances = np.repeat(_FEW + rates * np.sqrt(seen[known] + in_sources[known]), width)
        sizes = np.array([len(member.lines) for member in pool], float)
        with threadpool_limits(1):  # a sum must not depend on how many threads share it
            problem = _Problem(counts, self._contrasts, self._taken[known].ravel().astype(float), tolerances)
            weights = problem.fitted(np.array(merits), sizes, limits)
            within = _Within(limits, sizes @ weights.chances, take)
            is_drawn = problem.drawn(weights.chances, within.take)
            for_quotas = limits.uses @ (weights.limit_prices * limits.are_quotas)
            is_spare = ~is_drawn & (for_quotas > 0) & (np.array(merits) > weights.cue_prices)
            order = np.argsort(-weights.chances, kind="stable")
            problem.top_up(is_drawn, order[is_spare[order]].tolist(), within)
        is_taken = is_drawn[rows]
        np.add.at(self._taken, (cues[is_taken], labels[is_taken]), 1)
        return weights

    def _entries(self, pool: Sequence[Member]) -> tuple[NDArray[np.int64], ...]:
        """The candidate, the cue and the label, for each cue of each pair."""
        pairs = [
            (row, self._labels[label], len(cues) // 4)
            for row, member in enumerate(pool)
            for cues, label in zip(member.cues, member.labels, strict=False)
        ]
        rows, labels, lengths = np.array(pairs, np.int64).reshape(-1, 3).T
        cues = np.frombuffer(b"".join(cues for member in pool for cues in member.cues), np.uint32)
        return np.repeat(rows, lengths), cues.astype(np.int64), np.repeat(labels, lengths)


class _Within:
    """Keeps a draw within the limits, taking each share of the pairs that the fit expects."""

    def __init__(self, limits: Limits, expected: float, take: Callable[[int], bool]) -> None:
        self._uses, self._take = limits.uses, take
        self._rooms = np.ceil(limits.rooms + limits.shares * expected)
        self._is_share = limits.shares > 0
        self._refused: set[int] = set()

    def _own(self, row: int) -> tuple[NDArray[np.int64], Floats]:
        own = slice(self._uses.indptr[row], self._uses.indptr[row + 1])
        return self._uses.indices[own], self._uses.data[own]

    def has_room(self, row: int) -> bool:
        """The caller's `take` keeps to the counts."""
        columns, pairs = self._own(row)
        return (
            row not in self._refused and not (self._is_share[columns] & (self._rooms[columns] < pairs)).any()
        )

    def take(self, row: int) -> bool:
        if not (self.has_room(row) and self._take(row)):
            self._refused.add(row)
            return False
        columns, pairs = self._own(row)
        self._rooms[columns] -= pairs
        return True


class _Problem(NamedTuple):
    counts: csr_array  # candidates by cues, with a column for each label of each cue
    contrasts: Contrasts
    earlier: Floats  # the same columns, for the pairs of earlier pools
    tolerances: Floats

    @property
    def width(self) -> int:
        return len(self.contrasts.table)

    def leans(self, values: Floats) -> Floats:
        """How far each label is ahead of its share of each cue."""
        return np.asarray(values.reshape(-1, self.width) @ self.contrasts.table).ravel()

    def fitted(self, merits: Floats, sizes: Floats, limits: Limits) -> Weights:
        """Minimises the dual of the problem, whose variables are the prices."""
        counts, uses, cues = self.counts, limits.uses, self.counts.shape[1]
        # A price is scaled by how often it is paid, or the common cues would take all the steps.
        paid = np.repeat(counts.sum(axis=0).reshape(-1, self.width).sum(axis=1), self.width)
        scales = 1 / np.sqrt(1 + np.concatenate([paid, uses.sum(axis=0)]))

        def weighed(prices: Floats) -> tuple[Floats, Floats]:
            for_cues = counts @ (prices[:cues].reshape(-1, self.width) @ self.contrasts.table.T).ravel()
            return merits - for_cues - uses @ prices[cues:] + sizes * (
                limits.shares @ prices[cues:]
            ), for_cues

        def cost(scaled: Floats) -> tuple[float, Floats]:
            prices = scaled * scales
            odds, _ = weighed(prices)
            chances, smooth = expit(odds), np.hypot(prices[:cues], _SMOOTHING)
            value = np.logaddexp(0, odds).sum() + self.tolerances @ smooth + limits.rooms @ prices[cues:]
            by_cue = self.tolerances * prices[:cues] / smooth - self.leans(self.earlier + chances @ counts)
            by_limit = limits.rooms - chances @ uses + limits.shares * (sizes @ chances)
            return value - self.leans(self.earlier) @ prices[:cues], np.concatenate(
                [by_cue, by_limit]
            ) * scales

        is_signed = np.pad(np.tile(~self.contrasts.may_lag, cues // self.width), (0, uses.shape[1]))
        bounds = Bounds(-_DEAREST * is_signed / scales, _DEAREST / scales)
        options = {"maxiter": _STEPS, "maxcor": 5}
        found = minimize(
            cost, np.zeros(len(scales)), jac=True, method="L-BFGS-B", bounds=bounds, options=options
        )
        odds, for_cues = weighed(found.x * scales)
        return Weights(expit(odds), for_cues, (found.x * scales)[cues:])

    def drawn(self, chances: Floats, take: Callable[[int], bool]) -> NDArray[np.bool_]:
        """Rounds each chance to 0 or 1, whichever keeps the cues' counts nearer to those of the fit."""
        counts, is_taken = self.counts, np.zeros(len(chances), bool)
        errors = np.zeros(counts.shape[1])
        for row in np.argsort(-chances, kind="stable")[: (chances > _SETTLED).sum()].tolist():
            own = slice(counts.indptr[row], counts.indptr[row + 1])
            columns, values, chance = counts.indices[own], counts.data[own], chances[row]
            harm = (errors[columns] + (0.5 - chance) * values) @ values if len(columns) else 0.5 - chance
            is_taken[row] = (chance > 1 - _SETTLED or harm < 0) and take(row)
            errors[columns] += (is_taken[row] - chance) * values
        return is_taken

    def top_up(self, is_taken: NDArray[np.bool_], spare: list[int], within: _Within) -> None:
        """A quota with many candidates spreads its weight so thin that each chance rounds to 0.

        So the spare ones are taken in turn, unless one would put a cue further out of balance.
        """
        counts, width = self.counts, self.width
        totals = (self.earlier + is_taken @ counts).reshape(-1, width)
        allowed = self.tolerances[::width, None] + 1

        def excess(table: Floats, cues: NDArray[np.int64]) -> float:
            ahead = table @ self.contrasts.table
            astray = np.where(self.contrasts.may_lag, ahead, np.abs(ahead))
            return float(np.maximum(astray - allowed[cues], 0).sum())

        for row in spare * _PASSES:
            if is_taken[row] or not within.has_room(row):
                continue
            own = slice(counts.indptr[row], counts.indptr[row + 1])
            cues, places = np.unique(counts.indices[own] // width, return_inverse=True)
            after = totals[cues]
            after[places, counts.indices[own] % width] += counts.data[own]
            if excess(after, cues) <= excess(totals[cues], cues) + 1e-9 and within.take(row):
                is_taken[row], totals[cues] = True, after
