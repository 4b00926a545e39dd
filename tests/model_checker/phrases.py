"""What the grammar passes around while it draws a sentence."""

from collections.abc import Callable
from typing import NamedTuple

from tests.model_checker import logic
from tests.model_checker.logic import Meaning
from tests.model_checker.trees import Tree, coordinated

CONNECTIVES = {"and": logic.both, "or": logic.either, "nor": logic.neither}


class Phrase(NamedTuple):
    tree: Tree
    meaning: Meaning

    def joined(self, conjunction, other):
        tree = coordinated(self.tree, conjunction, other.tree)
        return Phrase(tree, Meaning(CONNECTIVES[conjunction], (self.meaning, other.meaning)))


class NounPhrase(NamedTuple):
    """`bind(*nouns, relation)` quantifies over the relation's last place."""

    tree: Tree
    bind: Callable
    nouns: tuple
    plural: bool = False
    negative: bool = False
    universal: bool = False

    def over(self, scope):
        return Meaning(self.bind, (*self.nouns, scope))

    def joined(self, conjunction, other):
        split = len(self.nouns)

        def bind(*values):
            return CONNECTIVES[conjunction](
                self.bind(*values[:split], values[-1]), other.bind(*values[split:])
            )

        return NounPhrase(
            coordinated(self.tree, conjunction, other.tree),
            bind,
            self.nouns + other.nouns,
            conjunction == "and" or other.plural,
            conjunction == "nor" or self.negative or other.negative,
            self.universal or other.universal,
        )


def quantified(tree, determiner, noun):
    def bind(members, relation):
        return [determiner.holds(members, row) for row in logic.rows(relation)]

    return NounPhrase(tree, bind, (noun,), determiner.plural, determiner.negative, determiner.universal)


class Place(NamedTuple):
    """What stands before a phrase in its clause, so that disputed sentences are not drawn."""

    negated: bool = False  # no "some" here
    licenses_any: bool = False
    after_universal: bool = False  # no "not" here
    plural: bool = False

    def after(self, phrase):
        return Place(self.negated or phrase.negative, phrase.negative, phrase.universal, phrase.plural)

    def allows(self, determiner):
        if determiner.needs_negative:
            return self.licenses_any
        return not (determiner.positive_only and self.negated)


NEW_CLAUSE = Place()
NEGATED = Place(negated=True, licenses_any=True)
