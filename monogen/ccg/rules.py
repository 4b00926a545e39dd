"""The combinatory rules, and which of them made a given step of a derivation."""

from enum import StrEnum
from functools import lru_cache

from monogen.ccg.category import BACKWARD, CONJ, FORWARD, Category

MAX_COMPOSITION_DEGREE = 4


class Rule(StrEnum):
    """Values are the PMB's rule names."""

    WORD = "t"
    FORWARD_APPLICATION = "fa"
    BACKWARD_APPLICATION = "ba"
    FORWARD_COMPOSITION = "fc"
    BACKWARD_COMPOSITION = "bc"
    FORWARD_CROSSED = "fxc"
    BACKWARD_CROSSED = "bxc"
    GENERAL_FORWARD_COMPOSITION = "gfc"
    GENERAL_BACKWARD_COMPOSITION = "gbc"
    GENERAL_FORWARD_CROSSED = "gfxc"
    GENERAL_BACKWARD_CROSSED = "gbxc"
    CONJUNCTION = "conj"
    LEFT_PUNCTUATION = "lp"
    RIGHT_PUNCTUATION = "rp"
    LEFT_TYPE_CHANGE = "ltc"
    RIGHT_TYPE_CHANGE = "rtc"
    TYPE_CHANGE = "lx"
    TYPE_RAISING = "tr"
    UNKNOWN = "?"


FORWARD_RULES = frozenset(Rule(name) for name in ("fa", "fc", "fxc", "gfc", "gfxc"))
BACKWARD_RULES = frozenset(Rule(name) for name in ("ba", "bc", "bxc", "gbc", "gbxc"))


def functional_rule(slash: str, degree: int, *, crossed: bool) -> Rule:
    """Name the rule by which a functor with this slash passes `degree` of its partner's arguments on."""
    direction = "f" if slash == FORWARD else "b"
    if degree == 0:
        return Rule(f"{direction}a")
    return Rule(f"{'g' * (degree > 1)}{direction}{'x' * crossed}c")


def composition_degree(parent: Category, function: Category) -> int:
    """How many arguments the parent inherits from the function's partner: 0 for application."""
    return parent.arity - function.result.arity


@lru_cache(maxsize=1 << 16)
def binary_rule(parent: Category, left: Category, right: Category) -> Rule:
    """Infer the rule from the categories. Features are ignored: parsers are lax about them."""
    parent, left, right = parent.shape, left.shape, right.shape
    for function, slash, partner in ((left, FORWARD, right), (right, BACKWARD, left)):
        if function.slash == slash and (rule := _functional(parent, function, partner)):
            return rule
    joins = parent.slash == BACKWARD and parent.is_modifier and parent.argument is right
    if joins and (left is CONJ or left.is_punctuation):
        return Rule.CONJUNCTION
    if right.is_punctuation:
        return Rule.RIGHT_PUNCTUATION if parent is left else Rule.RIGHT_TYPE_CHANGE
    if left.is_punctuation or left is CONJ:
        return Rule.LEFT_PUNCTUATION if parent is right else Rule.LEFT_TYPE_CHANGE
    return Rule.UNKNOWN


def _functional(parent: Category, function: Category, partner: Category) -> Rule | None:
    crossed = False
    for degree in range(MAX_COMPOSITION_DEGREE + 1):
        if partner is function.argument and parent is function.result:
            return functional_rule(function.slash, degree, crossed=crossed)
        if not partner.slash or (partner.slash, partner.argument) != (parent.slash, parent.argument):
            break
        crossed = partner.slash != function.slash
        parent, partner = parent.result, partner.result
    return None


@lru_cache(maxsize=1 << 12)
def unary_rule(parent: Category, child: Category) -> Rule:
    """Type raising turns X into T/(T\\X) or T\\(T/X); anything else is a change of type."""
    raised, wanted = parent.shape, parent.shape.argument
    if wanted.slash not in ("", raised.slash) and (wanted.result, wanted.argument) == (
        raised.result,
        child.shape,
    ):
        return Rule.TYPE_RAISING
    return Rule.TYPE_CHANGE
