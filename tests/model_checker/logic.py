"""Truth in many finite models at once.

A truth value is an integer with one bit for each model. A k-place relation is a flat list of SIZE**k truth
values whose last place varies fastest; a sentence is a relation with no place. Nothing here is about arrows.
"""

from collections.abc import Callable
from dataclasses import dataclass

SIZE = 7  # "at most three dogs or all but two cats" is monotone among fewer objects
MODELS = 1024
TRUE = (1 << MODELS) - 1


@dataclass(eq=False, slots=True)
class Meaning:
    """A function of its parts' relations or, without parts, a relation that each model chooses freely."""

    combine: Callable | None = None
    parts: tuple = ()
    places: int = 1


def _spread(relation, length):
    """Add idle places at the end."""
    copies = length // len(relation)
    return relation if copies == 1 else [value for value in relation for _ in range(copies)]


def both(left, right):
    length = max(len(left), len(right))
    return [a & b for a, b in zip(_spread(left, length), _spread(right, length), strict=True)]


def either(left, right):
    return [a | b for a, b in zip(left, right, strict=True)]


def negate(relation):
    return [TRUE ^ value for value in relation]


def neither(left, right):
    return negate(either(left, right))


def implies(condition, consequence):
    return either(negate(condition), consequence)


def rows(relation):
    return [relation[start : start + SIZE] for start in range(0, len(relation), SIZE)]


def _counts(noun, scope, limit):
    """Item k: the models in which at least k things are in both sets."""
    counts = [TRUE] + [0] * limit
    downwards = range(limit, 0, -1)
    for a, b in zip(noun, scope, strict=True):
        member = a & b
        for k in downwards:
            counts[k] |= counts[k - 1] & member
    return counts


def some(noun, scope):
    found = 0
    for a, b in zip(noun, scope, strict=True):
        found |= a & b
    return found


def no(noun, scope):
    return TRUE ^ some(noun, scope)


def not_every(noun, scope):
    return some(noun, negate(scope))


def every(noun, scope):
    return TRUE ^ not_every(noun, scope)


def most(noun, scope):
    inside, outside = _counts(noun, scope, 3), _counts(noun, negate(scope), 3)
    return inside[1] & ~outside[1] | inside[2] & ~outside[2] | inside[3] & ~outside[3]


def at_least(number):
    return lambda noun, scope: _counts(noun, scope, number)[number]


def between(low, high):
    def holds(noun, scope):
        counts = _counts(noun, scope, high + 1)
        return counts[low] & ~counts[high + 1]

    return holds


def all_but(number):
    exactly = between(number, number)
    return lambda noun, scope: exactly(noun, negate(scope))


def individual(index):
    return lambda noun, scope: scope[index]


EVERYTHING = Meaning(lambda: [TRUE] * SIZE)
