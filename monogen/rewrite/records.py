"""What the rewriter takes and gives."""

from __future__ import annotations

from enum import StrEnum

import msgspec

from monogen.natlog import EditKind, Link, Objection, conclusion
from monogen.natlog.edit import Family
from monogen.natlog.spelling import difference
from monogen.pairs import Label
from monogen.pairs.record import Phenomenon
from monogen.polarity import Mark, Polarity, Relation
from monogen.polarity.marks import Lack

_FAMILIES = (
    Family.SUBSTITUTION,
    Family.ADJECTIVE,
    Family.ADVERB,
    Family.PHRASE,
    Family.RELATIVE,
    Family.CONJUNCT,
    Family.DISJUNCT,
    Family.NUMBER,
)
# Those that make a phrase more general or more specific.
EDIT_KINDS = tuple(
    kind
    for kind in EditKind
    if kind.family in _FAMILIES and kind.relation in (Relation.FORWARD, Relation.REVERSE)
)
_PHENOMENA: dict[Family, Phenomenon] = {Family.CONJUNCT: "conjunction", Family.DISJUNCT: "disjunction"}


class TwinKind(StrEnum):
    DETERMINER = "determiner"
    NEGATION = "negation"
    VERB = "verb"
    SUBJECT = "subject"
    RESTRICTOR = "restrictor"
    CONDITION = "condition"
    EMBEDDING = "embedding"


class Options(msgspec.Struct, frozen=True, kw_only=True):
    kinds: frozenset[EditKind] = frozenset(EDIT_KINDS)  # made from the source; a swap has the inverse kind
    twins: frozenset[TwinKind] = frozenset(TwinKind)
    max_pairs: int = 40
    max_depth: int = 1  # the most flips that are aimed at; over 1, sentences are put into frames
    is_pooled: bool = (
        False  # a group is a pool of one-way pairs to choose from, which the options below widen
    )
    max_changes: int = 1  # in one pair, besides a denial or a paraphrase
    contradictions: bool = False
    equivalents: bool = False
    edits: bool = True  # whether the whole sentence is edited in place
    claims: bool = False


class Candidate(msgspec.Struct, frozen=True):
    """A chain of edits from a premise to a hypothesis."""

    links: tuple[Link, ...]
    twin: tuple[TwinKind, ...] = ()  # how the premise was made from the source sentence
    shown: tuple[Link, ...] = ()  # in a pool: the changes that the hypothesis shows, each as made alone
    claim: EditKind | None = None  # the kind of claim that its hypothesis is. Such a pair has no swap

    @property
    def text(self) -> str:
        return self.links[0].before.text

    @property
    def result(self) -> str:
        return self.links[-1].after.text

    @property
    def deepest(self) -> Link:
        """The link that speaks for the chain: of equals, a change before a denial or a paraphrase."""
        if len(self.links) == 1:
            return self.links[0]
        return max(self.links, key=lambda link: (link.mark.depth, link.kind in EDIT_KINDS))

    @property
    def kind(self) -> EditKind:
        return self.claim or self.deepest.kind

    @property
    def mark(self) -> Mark:
        return self.deepest.mark

    @property
    def label(self) -> Label:
        label = conclusion(self.links)
        assert label, "a chain with an objection is no candidate"
        return label

    @property
    def entails(self) -> bool:
        return self.label == "entailment"

    @property
    def difference(self) -> tuple[int, int, str]:
        """``text[start:end]`` and its replacement. Both are whole words, and neither is empty."""
        neighbour = "next" if self.kind.family is Family.ADJECTIVE else "previous"
        return difference(self.text, self.result, with_neighbour=neighbour)

    @property
    def phenomenon(self) -> Phenomenon:
        if self.claim:
            return "claim"
        if self.mark.polarity is Polarity.NONMONOTONE:
            return "nonmonotone"
        return _PHENOMENA.get(self.kind.family, "upward" if self.mark.polarity is Polarity.UP else "downward")

    def swapped(self) -> Candidate:
        return Candidate(tuple(link.reversed() for link in reversed(self.links)), self.twin)


class Group(msgspec.Struct, frozen=True):
    """One change, as it appears in a sentence and its twins. The sentence itself comes first."""

    edits: tuple[Candidate, ...]
    change: tuple[str, str]  # the old and the new words, uninflected


class Outcome(msgspec.Struct, frozen=True):
    groups: tuple[Group, ...] = ()
    objections: tuple[Objection, ...] = ()
    lacks: tuple[Lack, ...] = ()  # if there is no group: entries that would each open a word to editing

    @property
    def skipped(self) -> str | None:
        """Why there is no group: the commonest objection."""
        names = [objection.name for objection in self.objections]
        return None if self.groups else max(names, key=names.count, default="nothing to edit")
