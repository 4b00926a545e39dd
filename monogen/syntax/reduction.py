"""The one reading of the combinatory rules: which word or construction a phrase applies, and to what."""

from typing import Any, TypeAlias

import msgspec

from monogen.ccg import Node, Rule
from monogen.ccg.rules import BACKWARD_RULES, FORWARD_RULES, composition_degree

# A term is a Node, an Applied, or a value of the caller's own, such as a gap, which is only handed on.
Terms: TypeAlias = tuple[Any, ...]

# Looking a member up in its enum is slow, and these are most of every derivation.
_FORWARD, _BACKWARD, _TYPE_CHANGE = Rule.FORWARD_APPLICATION, Rule.BACKWARD_APPLICATION, Rule.TYPE_CHANGE
_RIGHT_PUNCTUATION, _LEFT_PUNCTUATION = Rule.RIGHT_PUNCTUATION, Rule.LEFT_PUNCTUATION
_COMPOSITIONS = FORWARD_RULES | BACKWARD_RULES


class Applied(msgspec.Struct, frozen=True, gc=False):
    """A phrase with its first arguments. Composition makes one: it is no constituent of the derivation."""

    function: Node
    given: Terms


def reduced(term: Any, arguments: Terms) -> tuple[Any, Terms]:
    """The head of a term, with all its arguments in the order in which its category takes them.

    Application, composition, type raising and punctuation only move arguments about, so the head is a word,
    a conjunction, a change of type, a step that no rule explains, or a value of the caller's own.
    """
    while True:
        if type(term) is not Node:
            if type(term) is not Applied:
                return term, arguments
            term, arguments = term.function, term.given + arguments
        if not (children := term.children):
            return term, arguments
        rule = term.rule
        if rule is _FORWARD:
            term, arguments = children[0], children[1:] + arguments
        elif rule is _BACKWARD:
            term, arguments = children[1], children[:1] + arguments
        elif rule is _RIGHT_PUNCTUATION:
            term = children[0]
        elif rule is _LEFT_PUNCTUATION and children[0].category.is_punctuation:  # not the "and" of ", and"
            term = children[1]
        elif rule is _TYPE_CHANGE or len(arguments) < term.category.arity:
            return term, arguments
        elif rule in _COMPOSITIONS:
            function, partner = children if rule in FORWARD_RULES else children[::-1]
            degree = composition_degree(term.category, function.category)
            term, arguments = function, (Applied(partner, arguments[:degree]), *arguments[degree:])
        elif rule is Rule.TYPE_RAISING:
            term, arguments = arguments[0], (children[0], *arguments[1:])
        else:
            return term, arguments


TYPE_CHANGES = frozenset({Rule.TYPE_CHANGE, Rule.LEFT_TYPE_CHANGE, Rule.RIGHT_TYPE_CHANGE})


def retyped_phrase(change: Node) -> Node:
    """The child whose type is changed. The other, if there is one, is punctuation."""
    return change.children[change.rule is Rule.LEFT_TYPE_CHANGE]
