"""What a category says about a word's arguments: which they are, and in what order they take scope."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from monogen.ccg import Category, Rule, functor
from monogen.ccg.category import BACKWARD, CONJ, FORWARD, NP, VP
from monogen.ccg.rules import unary_rule

Use = Literal[
    "determiner", "predeterminer", "nominal", "modifier", "adverb", "degree", "adjunct", "preposition",
    "verb", "auxiliary", "coordinator", "relative", "object", "pp", "predicate", "clause", "question",
    "infinitive", "gerund", "verb phrase", "inverted", "complementizer",
    "purpose", "postmodifier",
]  # fmt: skip
QUESTIONS = frozenset({"q", "wq", "qem"})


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
    functor: Category  # what is left of the word's category when this argument is next


class Frame(msgspec.Struct, frozen=True):
    category: Category
    slots: tuple[Slot, ...]  # all its arguments before the one that it modifies
    nominals: tuple[Slot, ...]  # its own nouns, noun phrases and prepositional phrases, in surface order
    subjects: tuple[Slot, ...]  # those of them on its left
    objects: tuple[Slot, ...]  # and the rest
    complements: tuple[Slot, ...]  # its other arguments
    modified: int  # the position of what it modifies, or -1. Later arguments belong to that
    modifier: Category | None  # the X/X or X\X that is left when it has its own arguments
    controls_object: bool  # its object is the subject of its complement: "wants a gun banned"
    uses: frozenset[Use] = frozenset()

    def takes(self, kind: Takes, *features: str) -> bool:
        """Whether it has such a slot, with one of the features if any are given."""
        return any(s.takes is kind and (not features or s.category.feature in features) for s in self.slots)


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
        slots.append(Slot(len(slots), _takes(rest), rest.argument, rest))
        rest = rest.result
    modifier = rest if rest.slash else None
    subjects = tuple(slot for slot in slots if slot.takes is Takes.SUBJECT)
    objects = tuple(slot for slot in slots if slot.takes in (Takes.OBJECT, Takes.PP, Takes.NOUN))
    complements = tuple(slot for slot in slots if slot not in subjects + objects)
    modified, nominals = len(slots) if modifier else -1, subjects + objects
    controls = bool(complements and objects) and objects[0].takes is Takes.OBJECT
    frame = Frame(
        category, tuple(slots), nominals, subjects, objects, complements, modified, modifier, controls
    )
    return replace(frame, uses=frozenset(use for use, holds in _USES.items() if holds(frame)))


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


def _heads(frame: Frame, *names: str) -> bool:
    return frame.modifier is None and frame.category.name in names


def _modifies_one_of(frame: Frame, *names: str) -> bool:
    return frame.modifier is not None and frame.category.name in names


def _is_determiner(frame: Frame) -> bool:
    category = frame.category
    precedes_noun = category.slash == FORWARD and _takes(category) is Takes.NOUN
    return precedes_noun or (frame.takes(Takes.NOUN) and category.name in _NOMINAL)


def _is_predeterminer(frame: Frame) -> bool:
    category = frame.category
    precedes_phrase = category.slash == FORWARD and category.argument.name == "np"
    return precedes_phrase and category.name in _NOMINAL and frame.modified <= 0


def _is_degree(frame: Frame) -> bool:
    argument = frame.category.argument
    return frame.category.slash == FORWARD and (argument.feature == "adj" or argument.is_modifier)


def _is_auxiliary(frame: Frame) -> bool:
    taken = [slot.takes for slot in frame.slots if slot.takes is not Takes.SUBJECT]
    return _heads(frame, "s") and taken in ([Takes.VERB_PHRASE], [Takes.PREDICATE])


def _is_inverted(frame: Frame) -> bool:
    has_subject_after = len(frame.slots) == 2 and frame.slots[0].takes is Takes.OBJECT and not frame.subjects
    return _heads(frame, "s") and has_subject_after and frame.category.feature != "for"


def _clauses(frame: Frame) -> list[Category]:
    return [slot.category for slot in frame.slots if slot.takes is Takes.CLAUSE]


def _asks(frame: Frame, clause: Category) -> bool:
    return clause.feature in QUESTIONS or frame.category.feature in QUESTIONS


_NOMINAL = ("n", "np")
_USES: dict[Use, Callable[[Frame], bool]] = {
    "determiner": _is_determiner,
    "predeterminer": _is_predeterminer,
    "degree": _is_degree,
    "auxiliary": _is_auxiliary,
    "inverted": _is_inverted,
    "nominal": lambda f: _heads(f, *_NOMINAL),
    "preposition": lambda f: _heads(f, "pp"),
    "verb": lambda f: _heads(f, "s"),
    "complementizer": lambda f: f.modifier is None and f.category.feature == "em",
    "coordinator": lambda f: f.category is CONJ or f.category.is_punctuation or _is_coordinator(f.category),
    "modifier": lambda f: f.modified == 0,
    "adverb": lambda f: _modifies_one_of(f, "s") and not f.slots,
    "adjunct": lambda f: _modifies_one_of(f, "s") and bool(f.slots),
    "purpose": lambda f: _modifies_one_of(f, "s") and f.takes(Takes.VERB_PHRASE, "b", "to"),
    "postmodifier": lambda f: _modifies_one_of(f, *_NOMINAL) and f.takes(Takes.CLAUSE),
    "relative": lambda f: _modifies_one_of(f, *_NOMINAL) and any(clause.slash for clause in _clauses(f)),
    "object": lambda f: f.takes(Takes.OBJECT),
    "pp": lambda f: f.takes(Takes.PP),
    "predicate": lambda f: f.takes(Takes.PREDICATE),
    "verb phrase": lambda f: f.takes(Takes.VERB_PHRASE),
    "infinitive": lambda f: f.takes(Takes.VERB_PHRASE, "to"),
    "gerund": lambda f: f.takes(Takes.VERB_PHRASE, "ng"),
    "question": lambda f: any(_asks(f, clause) for clause in _clauses(f)),
    "clause": lambda f: not all(_asks(f, clause) for clause in _clauses(f)),
}


def _is_coordinator(category: Category) -> bool:
    """(X\\X)/X, the shape of *and*; also of many prepositions, so the word decides."""
    joined = category.result.shape
    return category.slash == FORWARD and joined is functor(
        category.argument.shape, BACKWARD, category.argument.shape
    )


def is_raised(category: Category) -> bool:
    """Whether it is a noun phrase that takes its verb as an argument."""
    is_question = category.feature in QUESTIONS
    return bool(category.slash) and not is_question and unary_rule(category, NP) is Rule.TYPE_RAISING


@lru_cache(maxsize=1 << 12)
def lowered(category: Category) -> Category | None:
    """For a noun phrase or determiner that is type-raised in the lexicon, its plain category."""
    if not category.slash:
        return None
    if is_raised(category) and category.result.feature in ("", category.argument.feature):
        return NP
    if category.argument.name == "n" and lowered(category.result) is NP:
        return functor(NP, category.slash, category.argument)
    return None
