"""The limits that a recipe's size, caps, mix, quotas and test split put on the pairs."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple, TypeVar

from monogen.dataset.offers import Member
from monogen.dataset.recipe import Recipe
from monogen.pairs import CONTRADICTION, ENTAILMENT, NEUTRAL, Split
from monogen.pairs.keys import Ledger

SLACK = 100  # a share binds only past this many pairs, so that a small input gives all it has
_NONMONOTONE_SLACK = 4  # they are all neutral, so more would tilt a small set
_LABEL_SLACK = 2

Key = TypeVar("Key", bound=Hashable)


class Limit(NamedTuple):
    """The pairs counted under `key` may number `pairs`, and a `share` of all besides."""

    reason: str  # for dropping a candidate
    key: Hashable
    pairs: float
    share: float = 0
    is_target: bool = False  # it is to be filled exactly
    is_cap: bool = False  # a share that need not be filled


class Quotas:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._total = 0
        self._filling: Limit | None = None
        self._taken: Counter[Hashable] = Counter()
        self._changes = Ledger(value_bytes=4)
        quotas = recipe.quotas
        # Depth and steps are crossed, so that neither stands in for the other.
        depths, steps = (shares.items() or [(None, 1.0)] for shares in (quotas.depth, quotas.steps))
        cells = (
            (d, s, label) for d, s in product(depths, steps) for label in _labels_at(d[0], recipe).items()
        )
        self._mix = self._limits("enough of its phenomenon", recipe.mix)
        self._cells: dict[Hashable, Limit] = self._limits(
            "enough of its kind", {(d[0], s[0], label[0]): d[1] * s[1] * label[1] for d, s, label in cells}
        )
        others = max(round(1 - sum(quotas.operators.values()), 6), 0)
        self._operators = self._limits("enough of its kind", quotas.operators | {"": others})

    def _limits(self, reason: str, shares: Mapping[Key, float]) -> dict[Key, Limit]:
        if size := self._recipe.size:
            return {
                key: Limit(reason, key, pairs, 0, True) for key, pairs in _apportioned(size, shares).items()
            }
        return {key: Limit(reason, key, SLACK * bool(share), share) for key, share in shares.items()}

    @property
    def are_full(self) -> bool:
        return self._total == self._recipe.size

    def allow_filling(self, pairs: int) -> None:
        """So many pairs in all may come from the sentences that fill the dataset."""
        self._filling = Limit("past the recipe's size", "fill", pairs, 0, True)

    def limits_on(self, member: Member, source: int, split: Split) -> Iterator[Limit]:
        """`source` numbers the candidate's sentence within its pool."""
        recipe, phenomenon = self._recipe, member.phenomenon
        yield Limit("cap on one source", source, recipe.caps.source)
        if recipe.caps.substitution:
            earlier = self._changes.get(member.change) or 0
            yield Limit("cap on one substitution", member.change, recipe.caps.substitution - earlier)
        if recipe.size:
            yield Limit("past the recipe's size", "size", recipe.size, 0, True)
        if self._filling:
            yield self._filling
        if split == "test" and recipe.splits.test_per_phenomenon:
            yield self.test_limit(phenomenon)
        if recipe.mix:
            yield self._mix.get(phenomenon, Limit("enough of its phenomenon", None, 0))
        elif phenomenon == "nonmonotone":
            share = recipe.caps.nonmonotone
            slack = _NONMONOTONE_SLACK * bool(share)
            yield Limit("enough of its phenomenon", phenomenon, slack, share, is_cap=True)
        elif phenomenon == "claim" and recipe.claims < 1:
            yield Limit("enough claims", phenomenon, SLACK, recipe.claims, is_cap=True)
        if member.labels[0] == CONTRADICTION and recipe.caps.contradicting < 1 / 3:
            yield Limit(
                "enough of its label", CONTRADICTION, _LABEL_SLACK, recipe.caps.contradicting, is_cap=True
            )
        if recipe.quotas:
            named = recipe.quotas.depth
            depth, steps = (
                (member.depth if member.depth in named else "other") if named else None,
                member.steps if recipe.quotas.steps else None,
            )
            cell = depth, steps, member.labels[0] if recipe.size else None
            yield self._cells.get(cell, Limit("enough of its kind", None, 0))
            # An operator's quota is a least share: further pairs go with all the others.
            own = self._operators.get(member.operator)
            yield own if own and self.room(own) >= 1 else self._operators[""]

    def test_limit(self, phenomenon: str) -> Limit:
        wanted = self._recipe.splits.test_per_phenomenon or 0
        return Limit("enough of its phenomenon", ("test", phenomenon), wanted, 0, True)

    def room(self, limit: Limit) -> float:
        if limit.is_target and limit.key in self._operators:
            # An operator may go past its count, as long as the others' counts can still be met.
            owed = sum(self.owed(name) for name in self._operators if name != limit.key)
            return (self._recipe.size or 0) - self._total - owed
        return limit.pairs + limit.share * self._total - self._taken[limit.key]

    def owed(self, operator: str) -> float:
        """The pairs that its exact count still wants."""
        limit = self._operators[operator]
        return max(limit.pairs - self._taken[operator], 0) if operator and limit.is_target else 0

    def objection(self, limits: Iterable[Limit]) -> str | None:
        """The reason of a limit that is full, and that no further pairs would widen."""
        return next((each.reason for each in limits if not each.share and self.room(each) < 1), None)

    def take(self, limits: list[Limit], pairs: int) -> None:
        self._total += pairs
        for limit in limits:
            self._taken[limit.key] += pairs

    def close_pool(self) -> None:
        """Forgets its sources, and keeps the counts of its changes in less room."""
        for key in [key for key in self._taken if isinstance(key, bytes | int)]:
            if (pairs := self._taken.pop(key)) and isinstance(key, bytes):
                self._changes.set(key, (self._changes.get(key) or 0) + pairs)


def _labels_at(depth: object, recipe: Recipe) -> Mapping[str | None, float]:
    """Only a size divides a quota among the labels. No contradiction is made under two flips."""
    if not recipe.size:
        return {None: 1.0}
    is_deep = isinstance(depth, int) and depth >= 2
    return {ENTAILMENT: 0.5, NEUTRAL: 0.5} if is_deep else dict(recipe.label_shares.items())


def _apportioned(size: int, shares: Mapping[Key, float]) -> dict[Key, int]:
    """Whole numbers in these proportions that add up to `size`."""
    targets: dict[Key, int] = {}
    whole, so_far = sum(shares.values()), 0.0
    for name, share in shares.items():
        so_far += share
        targets[name] = round(size * so_far / whole) - sum(targets.values())
    return targets
