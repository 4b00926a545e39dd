"""What a place does to the relation between two phrases put in it (Icard 2012), and the four marks."""

from __future__ import annotations

from enum import StrEnum

from monogen.polarity.relations import Relation


class Polarity(StrEnum):
    UP = "up"
    DOWN = "down"
    NONMONOTONE = "nonmonotone"
    UNKNOWN = "unknown"

    @property
    def arrow(self) -> str:
        return ARROWS[self]

    def then(self, effect: Polarity) -> Polarity:
        """The polarity one step further in: ? wins over =, and = over any flip."""
        for blocking in (Polarity.UNKNOWN, Polarity.NONMONOTONE):
            if blocking in (self, effect):
                return blocking
        return Polarity.UP if self is effect else Polarity.DOWN


ARROWS = {Polarity.UP: "↑", Polarity.DOWN: "↓", Polarity.NONMONOTONE: "=", Polarity.UNKNOWN: "?"}


class Signature(StrEnum):
    """As in Icard's, a quantifier's noun is taken to be true of something."""

    UP = "up"  # more than two
    ADDITIVE = "additive"  # some, can, or
    MULTIPLICATIVE = "multiplicative"  # the scope of every; must, and
    MORPHISM = "morphism"  # both: a name, or no operator at all
    DOWN = "down"  # few
    ANTI_ADDITIVE = "anti-additive"  # no, without
    ANTI_MULTIPLICATIVE = "anti-multiplicative"  # the scope of not every
    ANTI_MORPHISM = "anti-morphism"  # both: not
    NONMONOTONE = "nonmonotone"
    UNKNOWN = "unknown"

    @property
    def polarity(self) -> Polarity:
        return _PARTS[self][0]

    def project(self, relation: Relation) -> Relation:
        """The relation of two sentences that differ, in a place of this signature, by `relation`.

        An unknown place keeps only equivalence, as a non-monotone one does; `polarity` tells them apart.
        """
        polarity, of_alternation, of_cover = _PARTS[self]
        match relation:
            case Relation.FORWARD | Relation.REVERSE if polarity is Polarity.UP:
                return relation
            case Relation.FORWARD | Relation.REVERSE if polarity is Polarity.DOWN:
                return relation.converse
            case Relation.ALTERNATION:
                return of_alternation
            case Relation.COVER:
                return of_cover
            case Relation.NEGATION if _NONE not in (of_alternation, of_cover):
                return relation
            case Relation.NEGATION:
                return of_cover if of_alternation is _NONE else of_alternation
        return relation if relation is Relation.EQUIVALENT else _NONE

    def then(self, inner: Signature) -> Signature:
        """The signature of a place one operator further in."""
        return _THEN[self][inner]


_NONE = Relation.INDEPENDENT
# Its polarity, what it makes of an alternation, and what it makes of a cover.
_PARTS = {
    Signature.UP: (Polarity.UP, _NONE, _NONE),
    Signature.ADDITIVE: (Polarity.UP, _NONE, Relation.COVER),
    Signature.MULTIPLICATIVE: (Polarity.UP, Relation.ALTERNATION, _NONE),
    Signature.MORPHISM: (Polarity.UP, Relation.ALTERNATION, Relation.COVER),
    Signature.DOWN: (Polarity.DOWN, _NONE, _NONE),
    Signature.ANTI_ADDITIVE: (Polarity.DOWN, _NONE, Relation.ALTERNATION),
    Signature.ANTI_MULTIPLICATIVE: (Polarity.DOWN, Relation.COVER, _NONE),
    Signature.ANTI_MORPHISM: (Polarity.DOWN, Relation.COVER, Relation.ALTERNATION),
    Signature.NONMONOTONE: (Polarity.NONMONOTONE, _NONE, _NONE),
    Signature.UNKNOWN: (Polarity.UNKNOWN, _NONE, _NONE),
}
_BY_PARTS = {parts: signature for signature, parts in _PARTS.items()}
_THEN = {
    outer: {
        inner: _BY_PARTS[outer.polarity.then(polarity), outer.project(alternation), outer.project(cover)]
        for inner, (polarity, alternation, cover) in _PARTS.items()
    }
    for outer in Signature
}
