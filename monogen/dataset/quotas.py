"""How many more pairs of a kind the recipe's size, mix, quotas and test split have room for."""

from collections import Counter
from collections.abc import Hashable, Mapping
from itertools import product
from typing import TypeVar

from monogen.dataset.offers import Member
from monogen.dataset.recipe import Recipe
from monogen.pairs import Split

# A share binds only past this many pairs, so that a small input gives all it has.
SLACK = 100

Key = TypeVar("Key", bound=Hashable)
Cell = tuple[int | None, int | None, str]  # depth, steps and operator, as far as they have quotas


class Quotas:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._targets = _apportioned(recipe.size, recipe.mix) if recipe.size and recipe.mix else {}
        self._total = 0
        self._taken: Counter[str] = Counter()
        self._in_test: Counter[str] = Counter()
        self._shares = _shares(recipe)
        # In whole rounds, so that each cell has as many pairs of one label as of another.
        labels = len(recipe.labels)
        rounds = -(-(recipe.size or 0) // labels)
        self._limits = [
            {key: count * labels for key, count in _apportioned(rounds, shares).items()}
            for shares in self._shares
        ]
        self._filled: Counter[Hashable] = Counter()

    @property
    def are_full(self) -> bool:
        return self._total == self._recipe.size

    def cell(self, member: Member) -> Cell:
        quotas = self._recipe.quotas
        return member.depth if quotas.depth else None, member.steps if quotas.steps else None, member.operator

    def fullness(self, cell: Cell) -> tuple[float, float]:
        """The part that is taken of the quota for its depth and steps, and of that for its operator."""
        return self._part(0, cell[:2]), self._part(1, self._counted_under(cell[2]))

    def _counted_under(self, operator: str) -> str:
        """An operator's quota is a least share: further pairs go with all the others."""
        return operator if self._part(1, operator) < 1 else ""

    def _part(self, which: int, key: Hashable) -> float:
        share = self._shares[which].get(key, 0)
        limit = (
            self._limits[which].get(key, 0) if self._recipe.size else share and share * self._total + SLACK
        )
        return 0 if share == 1 else self._filled[key] / limit if limit else 1

    def room(self, member: Member, split: Split) -> int:
        """How many of the member's pairs fit."""
        recipe, phenomenon, room = self._recipe, member.phenomenon, len(member.lines)
        if recipe.quotas and max(self.fullness(self.cell(member))) >= 1:
            return 0
        room = room if recipe.size is None else min(room, recipe.size - self._total)
        if split == "test" and recipe.splits.test_per_phenomenon:
            room = min(room, recipe.splits.test_per_phenomenon - self._in_test[phenomenon])
        if self._targets:
            return min(room, self._targets.get(phenomenon, 0) - self._taken[phenomenon])
        if recipe.mix:
            share, slack = recipe.mix.get(phenomenon, 0), SLACK
        elif phenomenon == "nonmonotone":  # the input's own sentences come before twins
            share, slack = recipe.caps.nonmonotone, 0 if member.is_twin else SLACK
        else:
            return room
        return room if share and self._taken[phenomenon] <= share * self._total + slack else 0

    def take(self, member: Member, split: Split, pairs: int) -> None:
        self._total += pairs
        self._taken[member.phenomenon] += pairs
        if self._recipe.quotas:
            cell = self.cell(member)
            self._filled.update({cell[:2]: pairs, self._counted_under(cell[2]): pairs})
        if split == "test":
            self._in_test[member.phenomenon] += pairs


def _shares(recipe: Recipe) -> list[dict[Hashable, float]]:
    """Depth and steps are crossed, so that neither stands in for the other."""
    quotas = recipe.quotas
    depths, steps = (shares.items() or [(None, 1.0)] for shares in (quotas.depth, quotas.steps))
    crossed: dict[Hashable, float] = {
        (one[0], two[0]): one[1] * two[1] for one, two in product(depths, steps)
    }
    others = max(round(1 - sum(quotas.operators.values()), 6), 0)
    return [crossed, dict([*quotas.operators.items(), ("", others)])]


def _apportioned(size: int, shares: Mapping[Key, float]) -> dict[Key, int]:
    """Whole numbers in these proportions that add up to `size`."""
    targets: dict[Key, int] = {}
    whole, so_far = sum(shares.values()), 0.0
    for name, share in shares.items():
        so_far += share
        targets[name] = round(size * so_far / whole) - sum(targets.values())
    return targets
