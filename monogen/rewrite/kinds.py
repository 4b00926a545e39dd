"""The closed lists: kinds of edit, kinds of twin, and reasons for making nothing of a sentence."""

from __future__ import annotations

from enum import StrEnum


class EditKind(StrEnum):
    """Listed in twos: an edit that makes a phrase more general, then the edit that undoes it."""

    HYPERNYM = "hypernym"
    HYPONYM = "hyponym"
    DELETE_ADJECTIVE = "delete_adjective"
    ADD_ADJECTIVE = "add_adjective"
    DELETE_ADVERB = "delete_adverb"
    ADD_ADVERB = "add_adverb"
    DELETE_PREPOSITIONAL_PHRASE = "delete_prepositional_phrase"
    ADD_PREPOSITIONAL_PHRASE = "add_prepositional_phrase"
    DELETE_RELATIVE_CLAUSE = "delete_relative_clause"
    ADD_RELATIVE_CLAUSE = "add_relative_clause"
    DELETE_CONJUNCT = "delete_conjunct"
    ADD_CONJUNCT = "add_conjunct"
    ADD_DISJUNCT = "add_disjunct"
    DELETE_DISJUNCT = "delete_disjunct"
    # A number is read as a lower bound, which "at most" and "fewer than" then flip.
    LOWER_NUMBER = "lower_number"
    RAISE_NUMBER = "raise_number"

    @property
    def generalises(self) -> bool:
        return self in _GENERALISING

    @property
    def inverse(self) -> EditKind:
        return _INVERSES[self]


_KINDS = list(EditKind)
_GENERALISING = frozenset(_KINDS[::2])
_INVERSES = {kind: _KINDS[place ^ 1] for place, kind in enumerate(_KINDS)}


class TwinKind(StrEnum):
    """Listed from the inside of a sentence out, which is the order in which two of them stack."""

    DETERMINER = "determiner"
    NEGATION = "negation"
    VERB = "verb"
    SUBJECT = "subject"
    RESTRICTOR = "restrictor"
    CONDITION = "condition"
    EMBEDDING = "embedding"


# These put words around the whole sentence, and leave it as it was.
FRAMES = frozenset({TwinKind.CONDITION, TwinKind.EMBEDDING})


class Skip(StrEnum):
    NO_DERIVATION = "no derivation"
    NOT_DECLARATIVE = "not declarative"
    TOO_LONG = "too long"
    NOT_PLAIN = "quotation, aside or odd analysis"
    COMPARISON = "comparison or ellipsis"
    OFFENSIVE = "sensitive word"
    GENERIC = "generic statement"
    NO_POSITION = "no usable position"
