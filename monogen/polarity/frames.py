"""What a category says about a word's arguments: which they are, and in what order they take scope."""

from enum import Enum, auto
from functools import lru_cache

import msgspec

from monogen.ccg import Category, Rule, functor
from monogen.ccg.category import BACKWARD, CONJ, FORWARD, NP, VP
from monogen.ccg.rules import unary_rule
from monogen.polarity.operators import Use

QUESTIONS = frozenset({"q", "wq", "qem"})
_VERB_PHRASE_USES: dict[str, Use] = {"to": "infinitive", "ng": "gerund"}


class Takes(Enum):
    SUBJECT = auto()  # any noun phrase on the left
    OBJECT = auto()
    PP = auto()
    NOUN = auto()
    PREDICATE = auto()  # an adjective phrase
    VERB_PHRASE = auto()
    CLAUSE = auto()
    OTHER = auto()


class Slot(msgspec.Struct, frozen=True):
    position: int  # among the arguments, in the order in which the category takes them
    takes: Takes
    category: Category


class Frame(msgspec.Struct, frozen=True):
    category: Category
    nominals: tuple[Slot, ...]  # its own nouns, noun phrases and prepositional phrases, in surface order
    subjects: tuple[Slot, ...]  # those of them on its left
    objects: tuple[Slot, ...]  # and the rest
    complements: tuple[Slot, ...]  # its other arguments
    modified: int  # the position of what it modifies, or -1. Later arguments belong to that
    modifier: Category | None  # the X/X or X\X that is left when it has its own arguments
    uses: frozenset[Use]


def has_subject(category: Category) -> bool:
    """Whether the last argument that the category takes is the subject of a clause."""
    while category.arity > 1:
        category = category.result
    return category.shape is VP


@lru_cache(maxsize=1 << 12)
def frame_of(category: Category, *, is_verb: bool = False) -> Frame:
    """`is_verb` tells the *help* of *help cook* from an adverb, which has the same category."""
    slots: list[Slot] = []
    rest = category
    while rest.slash and not (_modifies(rest) and not (is_verb and rest.feature)):
        slots.append(Slot(len(slots), _takes(rest), rest.argument))
        rest = rest.result
    modifier = rest if rest.slash else None
    subjects = tuple(slot for slot in slots if slot.takes is Takes.SUBJECT)
    objects = tuple(slot for slot in slots if slot.takes in (Takes.OBJECT, Takes.PP, Takes.NOUN))
    complements = tuple(slot for slot in slots if slot not in subjects + objects)
    modified, uses = len(slots) if modifier else -1, _uses(category, slots, modifier)
    return Frame(category, subjects + objects, subjects, objects, complements, modified, modifier, uses)


def _modifies(category: Category) -> bool:
    result, argument = category.result, category.argument
    same_feature = result.feature == argument.feature or not (result.feature and argument.feature)
    return result.shape is argument.shape and same_feature


def _takes(category: Category) -> Takes:
    argument = category.argument
    if argument.is_modifier:
        return Takes.OTHER
    if argument.name == "np":
        return Takes.SUBJECT if category.slash == BACKWARD else Takes.OBJECT
    if argument.name == "n":
        return Takes.NOUN
    if argument.name in ("pp", "pr"):
        return Takes.PP
    if argument.name != "s" or (category.slash == BACKWARD and argument.text != "s:dcl"):  # but "…, she said"
        return Takes.OTHER
    if argument.feature == "adj":
        return Takes.PREDICATE
    return Takes.VERB_PHRASE if has_subject(argument) and argument.feature != "dcl" else Takes.CLAUSE


def _uses(category: Category, slots: list[Slot], modifier: Category | None) -> frozenset[Use]:
    taken = [slot.takes for slot in slots]
    is_nominal = category.name in ("n", "np")
    is_adjunct = bool(modifier and slots)
    plain_modifier = modifier is category
    forward = category.slash == FORWARD
    holds: dict[Use, bool] = {
        "determiner": (forward and category.argument.name == "n" and not category.argument.is_modifier)
        or (Takes.NOUN in taken and is_nominal),
        "predeterminer": is_nominal and forward and category.argument.name == "np" and not is_adjunct,
        "nominal": is_nominal and not modifier,
        "modifier": plain_modifier,
        "adverb": plain_modifier and category.name == "s",
        "degree": forward and (category.argument.feature == "adj" or category.argument.is_modifier),
        "adjunct": is_adjunct and category.name == "s",
        "preposition": category.name == "pp" and not modifier,
        "verb": category.name == "s" and not modifier,
        "auxiliary": not modifier and category.name == "s"
        and [each for each in taken if each is not Takes.SUBJECT] in ([Takes.VERB_PHRASE], [Takes.PREDICATE]),
        "coordinator": category is CONJ or category.is_punctuation or is_coordinator(category),
        "relative": is_nominal and bool(modifier) and any(_has_gap(slot) for slot in slots),
        "inverted": category.name == "s" and not modifier and taken[:1] == [Takes.OBJECT]
        and Takes.SUBJECT not in taken and len(taken) == 2 and category.feature != "for",
        "complementizer": category.feature == "em" and not modifier,
        "purpose": is_adjunct and category.name == "s"
        and any(slot.takes is Takes.VERB_PHRASE and slot.category.feature in ("b", "to") for slot in slots),
        "postmodifier": is_nominal and bool(modifier) and Takes.CLAUSE in taken,
        "object": Takes.OBJECT in taken,
        "pp": Takes.PP in taken,
        "predicate": Takes.PREDICATE in taken,
        "verb phrase": Takes.VERB_PHRASE in taken,
    }  # fmt: skip
    uses = {use for use, is_so in holds.items() if is_so}
    for slot in slots:
        if slot.takes is Takes.VERB_PHRASE and slot.category.feature in _VERB_PHRASE_USES:
            uses.add(_VERB_PHRASE_USES[slot.category.feature])
        elif slot.takes is Takes.CLAUSE:
            uses.add("question" if {slot.category.feature, category.feature} & QUESTIONS else "clause")
    return frozenset(uses)


def _has_gap(slot: Slot) -> bool:
    return slot.takes is Takes.CLAUSE and bool(slot.category.slash)


def is_coordinator(category: Category) -> bool:
    """(X\\X)/X, the shape of *and*; also of many prepositions, so the word decides."""
    joined = category.result.shape
    return category.slash == FORWARD and joined is functor(
        category.argument.shape, BACKWARD, category.argument.shape
    )


@lru_cache(maxsize=1 << 12)
def lowered(category: Category) -> Category | None:
    """For a noun phrase or determiner that is type-raised in the lexicon, its plain category."""
    if not category.slash or category.feature in QUESTIONS:
        return None
    if unary_rule(category, NP) is Rule.TYPE_RAISING and category.result.feature in (
        "",
        category.argument.feature,
    ):
        return NP
    if category.argument.name == "n" and lowered(category.result) is NP:
        return functor(NP, category.slash, category.argument)
    return None
