"""Where in a sentence's meaning a word lands."""

from collections.abc import Callable
from typing import TypeAlias

import msgspec

from monogen.ccg import Node
from monogen.polarity.marks import THEN, UNMARKED, Mark, Polarity, Step, mark_below
from monogen.syntax.reduction import Applied

# What a word tells a phrase about its place, as bits.
NO_SITE = 0
SUBJECT = 1
GENERIC_BARE = 2  # "dogs" here may mean the kind
GENERIC_INDEFINITE = 4  # and so may "a dog"
FLOATED = 8  # the verb phrase holds a floating "all" or "each"
BARE = 16  # the noun has no determiner
BETWEEN_NOUNS = 32  # the site of a coordinator that joins noun phrases
HOST = 64  # times one more than the position of the word that a prepositional phrase belongs to
GENERIC = GENERIC_BARE | GENERIC_INDEFINITE
_UP = Polarity.UP


class Context(msgspec.Struct, frozen=True, gc=False):
    mark: Mark = UNMARKED
    clause: Mark = UNMARKED  # the mark at the top of the present clause
    negated: bool = False  # under a negative of this clause
    restrictive: bool = False  # in a condition or a relative clause, where "a dog" is not generic
    universal: int = -1  # the token of this clause's subject, if a later "not" may outscope it
    controller: int = -1  # the verb that took the subject of a verb phrase here: the "was" of "was banned"

    def under(self, step: Step, negative: bool = False) -> "Context":
        mark, added, effect = self.mark, (step,), step.effect
        if effect is _UP:  # as Mark.under, without the cost of its call
            mark = Mark(mark.polarity, mark.steps, mark.path + added)
        else:
            mark = Mark(THEN[mark.polarity][effect], mark.steps + added, mark.path + added)
        negated = self.negated or negative
        return Context(mark, self.clause, negated, self.restrictive, self.universal, self.controller)

    def new_clause(self, *, restrictive: bool = False) -> "Context":
        return Context(self.mark, self.mark, False, restrictive)

    def controlled_by(self, verb: int) -> "Context":
        return Context(self.mark, self.clause, self.negated, self.restrictive, self.universal, verb)

    def lifted(self, inside: "Context", outside: "Context") -> "Context":
        """This scope of a phrase that was put in `inside`, as if it had been put in `outside`."""
        if self is inside:
            return outside
        own = self.mark.path[len(inside.mark.path) :]
        mark = mark_below(own, outside.mark) if own else outside.mark
        negated = outside.negated or (self.negated and not inside.negated)
        return Context(mark, outside.clause, negated, outside.restrictive, self.universal, outside.controller)

    def released(self, inside: "Context", outside: "Context") -> "Context":
        """The same, unless the phrase flips or blocks its scope: then the doubt over it spreads there."""
        return self.lifted(inside, outside) if self.mark.steps is inside.mark.steps else self


class Beneath(msgspec.Struct, frozen=True):
    """A subject, with an operator such as "not" that comes between it and its verb."""

    evaluate: "Callable[[Term, Arguments, Context, Modifiers, int], Context]"
    subject: "Term"
    enter: Callable[[Context], Context]

    def __call__(
        self, arguments: "Arguments", context: Context, modifiers: "Modifiers", site: int
    ) -> Context:
        return self.enter(self.evaluate(self.subject, arguments, context, modifiers, site))


# A term is evaluated with all its arguments, its context, the modifiers that attached above it and are on
# their way down to its head, and its site. It marks its words, and returns the context of its scope.
Arguments: TypeAlias = "tuple[Term, ...]"
Modifiers: TypeAlias = "tuple[Modifier, ...]"
Meaning: TypeAlias = Callable[[Arguments, Context, Modifiers, int], Context]
Term: TypeAlias = Node | Applied | Meaning
# Its position, whether it holds a noun phrase that takes scope over the head, and how to land it.
Modifier: TypeAlias = tuple[int, bool, Callable[[Context, int], Context]]
