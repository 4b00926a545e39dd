"""How one word depends on another."""

from enum import StrEnum
from functools import cache

import msgspec

from monogen.system.yaml_files import shipped_yaml

NOWHERE = -1  # the position of a word that is not there
Span = tuple[int, int]  # tokens[start:end]


class Role(StrEnum):
    """Content words are heads, and so are prepositions and subordinators: *slept* < *on* < *sofa* < *a*."""

    ROOT = "root"
    SUBJECT = "subject"
    OBJECT = "object"  # of a verb or a preposition
    RECIPIENT = "recipient"  # the first of two objects
    PREDICATE = "predicate"  # "is a doctor", "found it hard"
    COMPLEMENT = "complement"  # a clause or verb phrase that its governor takes
    PREPOSITIONAL = "prepositional"  # an argument or a modifier: parsers do not tell them apart
    PARTICLE = "particle"
    DETERMINER = "determiner"
    POSSESSOR = "possessor"
    ATTRIBUTE = "attribute"  # an adjective, noun or numeral before a noun
    ADVERB = "adverb"  # "not", "very" and "last week" too
    RELATIVE = "relative"  # a clause, participle or adjective after a noun
    ADJUNCT = "adjunct"  # a clause or verb phrase that modifies a verb
    APPOSITION = "apposition"
    AUXILIARY = "auxiliary"
    MARKER = "marker"  # "to", "that", "'s", a relative pronoun
    CONJUNCT = "conjunct"  # depends on the conjunct before it
    COORDINATOR = "coordinator"
    LOOSE = "loose"  # punctuation, and whatever no known rule attaches


class Coordination(msgspec.Struct, frozen=True, gc=False):
    """*A, B and C*. A part's span leaves out what the parts share."""

    heads: tuple[int, ...]
    parts: tuple[Span, ...]
    coordinator: int


@cache
def function_words(name: str) -> frozenset[str]:
    return frozenset(shipped_yaml("syntax/function_words.yaml")[name].split())
