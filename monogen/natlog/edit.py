"""An edit: which parts of a derivation give way to what, and how the new phrase stands to the old."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

import msgspec

from monogen.ccg import Category, Node
from monogen.polarity import Relation
from monogen.syntax import NOWHERE, Span

_GENERAL, _SPECIFIC = Relation.FORWARD, Relation.REVERSE


class Family(StrEnum):
    """Kinds of edit that the same conditions apply to."""

    SUBSTITUTION = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    PHRASE = auto()
    RELATIVE = auto()
    CONJUNCT = auto()
    DISJUNCT = auto()
    NUMBER = auto()
    NEGATION = auto()
    DETERMINER = auto()
    REFERENT = auto()
    EXCLUSION = auto()
    CONJUNCTION = auto()
    PRONOUN = auto()
    EMPHASIS = auto()
    CONDITION = auto()
    INFLECTION = auto()
    ORDER = auto()
    PARAPHRASE = auto()
    OBJECT = auto()
    INFERENCE = auto()
    KNOWLEDGE = auto()
    CLAIM = auto()
    FORCE = auto()
    FIGURE = auto()
    OTHER = auto()


MODIFIERS = (Family.ADJECTIVE, Family.ADVERB, Family.PHRASE, Family.RELATIVE)
COORDINATIONS = (Family.CONJUNCT, Family.DISJUNCT)


class EditKind(StrEnum):
    """Each has its family, which conditions name; its relation; its inverse; and its name in a proof."""

    family: Family
    relation: Relation
    _inverse: str
    step: str

    def __new__(
        cls,
        name: str,
        family: Family = Family.OTHER,
        relation: Relation = _GENERAL,
        inverse: str = "",
        step: str = "",
    ) -> EditKind:
        kind = str.__new__(cls, name)
        kind._value_, kind.family, kind.relation = name, family, relation
        kind._inverse, kind.step = inverse or name, step or name
        return kind

    # fmt: off
    HYPERNYM = "hypernym", Family.SUBSTITUTION, _GENERAL, "hyponym"
    HYPONYM = "hyponym", Family.SUBSTITUTION, _SPECIFIC, "hypernym"
    DELETE_ADJECTIVE = "delete_adjective", Family.ADJECTIVE, _GENERAL, "add_adjective", "delete_modifier"
    ADD_ADJECTIVE = "add_adjective", Family.ADJECTIVE, _SPECIFIC, "delete_adjective", "add_modifier"
    DELETE_ADVERB = "delete_adverb", Family.ADVERB, _GENERAL, "add_adverb"
    ADD_ADVERB = "add_adverb", Family.ADVERB, _SPECIFIC, "delete_adverb"
    DELETE_PREPOSITIONAL_PHRASE = (
        "delete_prepositional_phrase", Family.PHRASE, _GENERAL, "add_prepositional_phrase", "delete_modifier")
    ADD_PREPOSITIONAL_PHRASE = (
        "add_prepositional_phrase", Family.PHRASE, _SPECIFIC, "delete_prepositional_phrase", "add_modifier")
    DELETE_RELATIVE_CLAUSE = (
        "delete_relative_clause", Family.RELATIVE, _GENERAL, "add_relative_clause", "delete_modifier")
    ADD_RELATIVE_CLAUSE = (
        "add_relative_clause", Family.RELATIVE, _SPECIFIC, "delete_relative_clause", "add_modifier")
    DELETE_CONJUNCT = "delete_conjunct", Family.CONJUNCT, _GENERAL, "add_conjunct"
    ADD_CONJUNCT = "add_conjunct", Family.CONJUNCT, _SPECIFIC, "delete_conjunct"
    ADD_DISJUNCT = "add_disjunct", Family.DISJUNCT, _GENERAL, "delete_disjunct"
    DELETE_DISJUNCT = "delete_disjunct", Family.DISJUNCT, _SPECIFIC, "add_disjunct"
    # A number is read as a lower bound, which "at most" and "fewer than" then flip.
    LOWER_NUMBER = "lower_number", Family.NUMBER, _GENERAL, "raise_number", "number"
    RAISE_NUMBER = "raise_number", Family.NUMBER, _SPECIFIC, "lower_number", "number"
    SYNONYM = "synonym", Family.SUBSTITUTION, Relation.EQUIVALENT
    # These give their relation with each edit.
    ADD_NEGATION = "add_negation", Family.NEGATION, Relation.NEGATION, "delete_negation"
    DELETE_NEGATION = "delete_negation", Family.NEGATION, Relation.NEGATION, "add_negation"
    DETERMINER = "determiner", Family.DETERMINER, Relation.INDEPENDENT
    NUMBER = "number", Family.DETERMINER, Relation.INDEPENDENT
    ADD_DETERMINER = "add_determiner", Family.DETERMINER, Relation.INDEPENDENT, "delete_determiner"
    DELETE_DETERMINER = "delete_determiner", Family.DETERMINER, Relation.INDEPENDENT, "add_determiner"
    REFERENT = "referent", Family.REFERENT, Relation.EQUIVALENT, "", "determiner"
    EXCLUSION = "exclusion", Family.EXCLUSION, Relation.ALTERNATION
    CONJUNCTION = "conjunction", Family.CONJUNCTION, Relation.INDEPENDENT
    PRONOUN = "pronoun", Family.PRONOUN, Relation.INDEPENDENT
    ADD_EMPHASIS = "add_emphasis", Family.EMPHASIS, Relation.EQUIVALENT, "delete_emphasis"
    DELETE_EMPHASIS = "delete_emphasis", Family.EMPHASIS, Relation.EQUIVALENT, "add_emphasis"
    ADD_CONDITION = "add_condition", Family.CONDITION, _GENERAL, "delete_condition"
    DELETE_CONDITION = "delete_condition", Family.CONDITION, _SPECIFIC, "add_condition"
    INFLECTION = "inflection", Family.INFLECTION, Relation.EQUIVALENT
    VOICE = "voice", Family.ORDER, Relation.EQUIVALENT
    DATIVE = "dative", Family.ORDER, Relation.EQUIVALENT
    WORD_ORDER = "word_order", Family.ORDER, Relation.EQUIVALENT
    EXISTENTIAL = "existential", Family.PARAPHRASE, Relation.EQUIVALENT
    RELATIVE = "relative", Family.PARAPHRASE, Relation.EQUIVALENT
    DUAL = "dual", Family.PARAPHRASE, Relation.EQUIVALENT
    DERIVATION = "derivation", Family.PARAPHRASE, Relation.EQUIVALENT
    ADD_OBJECT = "add_object", Family.OBJECT, _SPECIFIC, "delete_object"
    DELETE_OBJECT = "delete_object", Family.OBJECT, _GENERAL, "add_object"
    IMPLICATIVE = "implicative", Family.INFERENCE, Relation.INDEPENDENT
    CLAUSE = "clause", Family.CLAIM
    ASIDE = "aside", Family.CLAIM
    UNASSERTED = "unasserted", Family.CLAIM, Relation.INDEPENDENT
    ROLES = "roles", Family.OTHER, Relation.INDEPENDENT
    FORCE = "force", Family.FORCE, Relation.INDEPENDENT
    FIGURE = "figure", Family.FIGURE, Relation.ALTERNATION
    DENIAL = "denial", Family.OTHER, Relation.NEGATION  # names a pair; its step is a negation
    PREMISE = "premise", Family.KNOWLEDGE, Relation.INDEPENDENT
    DELETE_SENTENCE = "delete_sentence", Family.KNOWLEDGE, Relation.INDEPENDENT
    OTHER = "other", Family.OTHER, Relation.INDEPENDENT
    # fmt: on

    @property
    def inverse(self) -> EditKind:
        return _KINDS[self._inverse]

    @property
    def adds(self) -> bool:
        """Whether it puts in a phrase that could be deleted again."""
        return self.startswith("add_") and self.family in (*MODIFIERS, *COORDINATIONS)


_KINDS = {kind.value: kind for kind in EditKind}


class Proviso(StrEnum):
    """What an edit's relation rests on, besides the meanings of its words."""

    NONE = ""
    ONE_SITUATION = "if both sentences are about one situation"
    NOT_EMPTY = "if there are such things"
    GUESSED = "if the words are related as they seem to be"


class Word(NamedTuple):
    """A word to put in. In the place of another, it keeps whatever it does not give."""

    text: str
    category: Category | None = None
    lemma: str | None = None
    pos: str | None = None
    sense: str | None = None
    is_clitic: bool = False


class Retyped(NamedTuple):
    """A phrase used as another kind of phrase, as a bare noun is a noun phrase."""

    category: Category
    piece: Piece


class Joined(NamedTuple):
    """Two neighbours that combine by their categories."""

    left: Piece
    right: Piece
    category: Category | None = None  # where theirs do not tell it


Piece: TypeAlias = Node | Word | Retyped | Joined


class Edit(msgspec.Struct, frozen=True, gc=False):
    """`Analysis.after` applies it. Positions are those of the sentence before."""

    kind: EditKind
    relation: Relation  # of the new phrase, compared with the old
    head: int  # the word that is replaced, that heads what is deleted, or that gets an addition
    span: Span  # the words that are replaced, deleted or added to
    host: int = NOWHERE  # the word that a deleted phrase depends on; of a conjunct, one that stays
    words: tuple[tuple[int, Word | None], ...] = ()  # None deletes the word
    phrases: tuple[tuple[Node, Piece | None], ...] = ()  # the piece may hold the node that gives way to it
    proviso: Proviso = Proviso.NONE
