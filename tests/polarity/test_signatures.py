"""The algebra, against sets."""

from itertools import product

import pytest

from monogen.polarity import Relation, Signature

ALL = 0b1111
SETS = range(1, ALL)
HOLDS = {
    Relation.EQUIVALENT: lambda x, y: x == y,
    Relation.NEGATION: lambda x, y: x ^ y == ALL,
    Relation.FORWARD: lambda x, y: x & y == x,
    Relation.REVERSE: lambda x, y: x & y == y,
    Relation.ALTERNATION: lambda x, y: not x & y,
    Relation.COVER: lambda x, y: x | y == ALL,
    Relation.INDEPENDENT: lambda x, y: True,
}
# From a set to the truth of a sentence, as all or nothing. The noun is 0b0011.
QUANTIFIERS = {
    Signature.UP: lambda x: (x & 0b0011 == 0b0011) or (x & 0b1100 == 0b1100),
    Signature.ADDITIVE: lambda x: x & 0b0011,
    Signature.MULTIPLICATIVE: lambda x: x & 0b0011 == 0b0011,
    Signature.MORPHISM: lambda x: x & 1,
    Signature.DOWN: lambda x: not QUANTIFIERS[Signature.UP](x),
    Signature.ANTI_ADDITIVE: lambda x: not x & 0b0011,
    Signature.ANTI_MULTIPLICATIVE: lambda x: x & 0b0011 != 0b0011,
    Signature.ANTI_MORPHISM: lambda x: not x & 1,
    Signature.NONMONOTONE: lambda x: x.bit_count() == 2,
}


def related(relation):
    return [(x, y) for x, y in product(SETS, SETS) if HOLDS[relation](x, y)]


def strongest(pairs):
    return next(relation for relation, holds in HOLDS.items() if all(holds(x, y) for x, y in pairs))


@pytest.mark.parametrize("first", Relation)
def test_join_and_converse_are_the_strongest_that_hold_of_sets(first):
    assert first.converse is strongest([(y, x) for x, y in related(first)])
    for second in Relation:
        chained = [(x, z) for x, y in related(first) for z in SETS if HOLDS[second](y, z)]
        assert first.join(second) is strongest(chained)


@pytest.mark.parametrize("signature", QUANTIFIERS)
def test_a_projection_is_the_strongest_that_holds_of_a_quantifier(signature):
    def truth(x):
        return ALL if QUANTIFIERS[signature](x) else 0

    for relation in Relation:
        if (signature, relation) != (Signature.NONMONOTONE, Relation.NEGATION):  # half of four is half again
            pairs = [(truth(x), truth(y)) for x, y in related(relation)]
            assert signature.project(relation) is strongest(pairs)


def test_composed_signatures_project_as_one_after_the_other():
    for outer, inner, relation in product(Signature, Signature, Relation):
        assert outer.then(inner).project(relation) is outer.project(inner.project(relation))
        assert outer.then(inner).polarity is outer.polarity.then(inner.polarity)
