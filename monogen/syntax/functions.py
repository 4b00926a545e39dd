"""What a word is to its phrase, and the role of each of its slots."""

from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile

import msgspec

from monogen.ccg import Category, Token
from monogen.ccg.category import BACKWARD, FORWARD, NP, VP, N
from monogen.syntax.roles import NOWHERE, Role, function_words
from monogen.syntax.slots import frame_of, is_raised


class Function(Enum):
    HEAD = auto()
    MODIFIER = auto()
    RELATIVE = auto()  # a relative pronoun
    HELPER = auto()  # a determiner, auxiliary or marker, whose argument is the head
    COORDINATOR = auto()


class Valency(msgspec.Struct, frozen=True, gc=False):
    function: Function
    own: tuple[tuple[Role, Category], ...]  # its arguments, but for the one that it modifies
    role: Role = Role.LOOSE  # of a modifier or helper towards its head
    is_raised: bool = False  # a noun phrase that takes its verb as an argument
    is_on_modifier: bool = False  # the "very" of "very old car"
    missing: tuple[int, ...] = ()  # a gap for each argument that the modified word lacks


def is_tagged_verb(token: Token) -> bool:
    tags = function_words("verb tags")
    return (token.pos or "")[:2] in tags or (token.semtag or "")[:2] in tags


@lru_cache(1 << 15)
def valency_of(category: Category, word: str, is_verb: bool) -> Valency:
    """`word` is empty for a change of type. `is_verb` tells the *help* of *help cook* from an adverb."""
    frame = frame_of(category, is_verb=is_verb)
    steps = list(takewhile(_is_own, (slot.functor for slot in frame.slots)))
    own, rest = _roles(steps, word), steps[-1].result if steps else category
    if is_raised(rest) or not rest.slash:
        helped = _helper_role(category, [argument for _, argument in own], word)
        return Valency(
            Function.HELPER if helped else Function.HEAD, own, helped or Role.LOOSE, bool(rest.slash)
        )
    if len(own) == 1 and own[0][1].shape is rest.argument.shape and word in function_words("coordinators"):
        return Valency(Function.COORDINATOR, own)
    role = _modifier_role(rest, own, word)
    is_pronoun = role is Role.RELATIVE and own and word in function_words("relative pronouns")
    return Valency(
        Function.RELATIVE if is_pronoun else Function.MODIFIER,
        own,
        role,
        False,
        rest.argument.is_modifier,
        (NOWHERE,) * rest.argument.arity,
    )


def _is_own(step: Category) -> bool:
    """Whether the next argument depends on the word. "Former" is n/(n/pp), and depends on its noun."""
    is_attribute = step.result is N and step.argument.name == "n" and not step.argument.is_modifier
    return not (is_attribute or is_raised(step))


def _roles(steps: list[Category], word: str) -> tuple[tuple[Role, Category], ...]:
    roles = [_argument_role(step, word) for step in steps]
    if roles.count(Role.OBJECT) > 1:
        roles[roles.index(Role.OBJECT)] = Role.RECIPIENT
    return tuple(zip(roles, (step.argument for step in steps), strict=True))


def _argument_role(step: Category, word: str) -> Role:
    argument = step.argument
    if argument.name == "pp":
        return Role.PREPOSITIONAL
    if argument.name == "pr":
        return Role.PARTICLE
    if argument.name not in ("n", "np"):
        return Role.PREDICATE if argument.feature == "adj" else Role.COMPLEMENT
    if step.slash == BACKWARD:
        return Role.SUBJECT if step.name == "s" else Role.POSSESSOR
    if step.feature == "q" and word in function_words("auxiliaries") and step.arity > 1:
        return Role.SUBJECT
    return Role.PREDICATE if word in function_words("copulas") else Role.OBJECT


def _helper_role(category: Category, arguments: list[Category], word: str) -> Role | None:
    if any(argument.name == "n" and not argument.is_modifier for argument in arguments):
        return Role.DETERMINER if category.name != "pp" and category.feature != "wq" else None
    if category.feature in ("em", "bem") and len(arguments) == 1 and arguments[0].name == "s":
        return Role.MARKER
    phrases = [argument for argument in arguments if argument.shape is not NP]
    if len(phrases) == 1 and len(arguments) == 2 and phrases[0].shape is VP:
        if category.feature == "to" and phrases[0].feature == "b":
            return Role.MARKER
        if word in function_words("auxiliaries") and phrases[0].feature not in ("adj", "to"):
            return Role.AUXILIARY
    return None


def _modifier_role(rest: Category, own: tuple[tuple[Role, Category], ...], word: str) -> Role:
    modified = rest.argument
    on_noun = modified.name in ("n", "np") and not modified.is_modifier
    if on_noun and rest.slash == FORWARD and not (word and own):
        return Role.DETERMINER if modified.name == "np" else Role.ATTRIBUTE
    if not own:
        return Role.RELATIVE if on_noun else Role.ADVERB
    if on_noun and word in function_words("relative pronouns") and own[-1][1].name == "s":
        return Role.RELATIVE
    return _phrase_role(*own[0], word, on_noun)


def _phrase_role(role: Role, argument: Category, word: str, on_noun: bool) -> Role:
    """The role of a modifier that takes this argument first."""
    if argument.name == "s":
        is_preposition = word and (argument.feature == "ng" or role is Role.PREDICATE)
        return Role.PREPOSITIONAL if is_preposition else Role.RELATIVE if on_noun else Role.ADJUNCT
    if word and argument.name != "n":
        return Role.PREPOSITIONAL
    return Role.PREPOSITIONAL if argument.name == "pp" else Role.APPOSITION if on_noun else Role.ADVERB
