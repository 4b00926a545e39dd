"""The seven relations of natural logic (MacCartney and Manning 2009), and how they chain (Icard 2012)."""

from __future__ import annotations

from enum import StrEnum


class Relation(StrEnum):
    """How a second phrase stands to a first. The second of FORWARD is more general: the first entails it."""

    EQUIVALENT = "equivalent"  # couch, sofa
    FORWARD = "more_general"  # poodle, dog
    REVERSE = "more_specific"  # dog, poodle
    NEGATION = "negation"  # exactly one holds: human, nonhuman
    ALTERNATION = "alternation"  # at most one holds: cat, dog
    COVER = "cover"  # at least one holds: animal, nonhuman
    INDEPENDENT = "independent"  # nothing is known: hungry, hippo

    @property
    def converse(self) -> Relation:
        """How the first stands to the second."""
        return _BY_EXCLUDED[frozenset((second, first) for first, second in _EXCLUDED[self])]

    def join(self, then: Relation) -> Relation:  # type: ignore[override]  # the name that logicians use
        """The strongest relation of x to z, where this one holds of x and y, and `then` of y and z."""
        return _JOINS[self, then]


# A relation is the cases that it rules out: whether the first holds, and whether the second does.
_EXCLUDED: dict[Relation, frozenset[tuple[bool, bool]]] = {
    Relation.EQUIVALENT: frozenset({(True, False), (False, True)}),
    Relation.FORWARD: frozenset({(True, False)}),
    Relation.REVERSE: frozenset({(False, True)}),
    Relation.NEGATION: frozenset({(True, True), (False, False)}),
    Relation.ALTERNATION: frozenset({(True, True)}),
    Relation.COVER: frozenset({(False, False)}),
    Relation.INDEPENDENT: frozenset(),
}
_BY_EXCLUDED = {cases: relation for relation, cases in _EXCLUDED.items()}


def _join(first: Relation, second: Relation) -> Relation:
    truths = (True, False)
    excluded = frozenset(
        (x, z)
        for x in truths
        for z in truths
        if all((x, y) in _EXCLUDED[first] or (y, z) in _EXCLUDED[second] for y in truths)
    )
    return _BY_EXCLUDED[excluded]


_JOINS = {(first, second): _join(first, second) for first in Relation for second in Relation}
