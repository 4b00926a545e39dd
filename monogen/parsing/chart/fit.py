"""Whether two categories fit together."""

from enum import IntEnum
from functools import lru_cache

from monogen.ccg.category import CONJ, FORWARD, NP, VP, Category, S
from monogen.parsing.chart.grammar import grammar

FEATURE_CLASH = 4.0
FEATURE_MISSING = 0.9  # a plain np where "there" or an empty "it" is wanted


class Reach(IntEnum):
    """How much of the grammar a pass uses. Most sentences need only the first."""

    PLAIN = 0
    GAPS = 1  # questions and object relatives
    LAX = 2  # features may clash


def may_join(left: Category, right: Category) -> bool:
    """A quick test by shapes, which most neighbours fail and every pair that has a step passes."""
    _, left_offers, left_wants = _sockets(left)
    right_wants, right_offers, _ = _sockets(right)
    return (
        left is CONJ
        or left.is_punctuation
        or not (left_wants.isdisjoint(right_offers) and right_wants.isdisjoint(left_offers))
    )


@lru_cache(maxsize=1 << 12)
def _sockets(category: Category) -> tuple[set[Category], set[Category], set[Category]]:
    """The shapes that a category wants on its left, that it can stand for, and that it wants on its right."""
    before: set[Category] = set()
    offers: set[Category] = set()
    after: set[Category] = set()
    for use in (category, *grammar().type_changes.get(category, ())):
        shape = use.shape
        if shape.slash:
            (after if shape.slash == FORWARD else before).add(shape.argument)
        if shape.slash == FORWARD and shape.result is VP:
            before.add(NP)  # a subject, across a gap
        offers.add(shape)
        while shape.slash == FORWARD:
            offers.add(shape := shape.result)
        if use.shape is VP and use.feature == "b":
            offers.add(S)
    return before, offers, after


def result_of(function: Category, argument: Category) -> Category:
    """A modifier that names no feature hands its argument's on."""
    if function.is_modifier and not function.feature:
        return argument
    return function.result


@lru_cache(maxsize=1 << 16)
def clash_cost(wanted: Category, given: Category, reach: Reach) -> float | None:
    """The cost of giving one category for another, or None if it cannot be done."""
    if wanted.shape is not given.shape:
        return None
    if wanted.slash:
        result, argument = (
            clash_cost(wanted.result, given.result, reach),
            clash_cost(wanted.argument, given.argument, reach),
        )
        return None if result is None or argument is None else result + argument
    if wanted is given or not wanted.feature:
        return 0.0
    if not given.feature:
        return 0.0 if wanted.name == "s" else FEATURE_MISSING
    return FEATURE_CLASH if reach is Reach.LAX else None
