"""How many more pairs of a phenomenon the recipe's size, mix and test split have room for."""

from collections import Counter

from monogen.dataset.offers import Member
from monogen.dataset.recipe import Recipe
from monogen.pairs import Split

# A share binds only past this many pairs, so that a small input gives all it has.
SLACK = 100


class Quotas:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._targets = _apportioned(recipe.size, recipe.mix) if recipe.size and recipe.mix else {}
        self._total = 0
        self._taken: Counter[str] = Counter()
        self._in_test: Counter[str] = Counter()

    @property
    def are_full(self) -> bool:
        return self._total == self._recipe.size

    def room(self, member: Member, split: Split) -> int:
        """How many of the member's two pairs fit."""
        recipe, phenomenon = self._recipe, member.phenomenon
        room = 2 if recipe.size is None else min(2, recipe.size - self._total)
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
        if split == "test":
            self._in_test[member.phenomenon] += pairs


def _apportioned(size: int, shares: dict[str, float]) -> dict[str, int]:
    """Whole numbers in these proportions that add up to `size`."""
    targets: dict[str, int] = {}
    whole, so_far = sum(shares.values()), 0.0
    for name, share in shares.items():
        so_far += share
        targets[name] = round(size * so_far / whole) - sum(targets.values())
    return targets
