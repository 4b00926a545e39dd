"""What the rewriter takes and gives."""

from __future__ import annotations

import msgspec

from monogen.polarity.marks import Mark, Polarity
from monogen.rewrite.kinds import EditKind, Skip, TwinKind

PAIRS_AN_EDIT = 2

_COORDINATIONS = {
    EditKind.ADD_CONJUNCT: "conjunction",
    EditKind.DELETE_CONJUNCT: "conjunction",
    EditKind.ADD_DISJUNCT: "disjunction",
    EditKind.DELETE_DISJUNCT: "disjunction",
}


class Options(msgspec.Struct, frozen=True, kw_only=True):
    kinds: frozenset[EditKind] = frozenset(EditKind)  # made from the source; a swap has the inverse kind
    twins: frozenset[TwinKind] = frozenset(TwinKind)
    max_pairs: int = 24
    nonmonotone_share: float = 0.3  # the chance that a group is also tried under "exactly n" or "most"


class Edit(msgspec.Struct, frozen=True, gc=False):
    """``text[start:end]`` gives way to `replacement`. Neither is empty, and both are whole words."""

    text: str
    start: int
    end: int
    replacement: str
    kind: EditKind
    mark: Mark
    twin: tuple[TwinKind, ...] = ()  # how `text` was made from the source sentence

    @property
    def original(self) -> str:
        return self.text[self.start : self.end]

    @property
    def result(self) -> str:
        return self.text[: self.start] + self.replacement + self.text[self.end :]

    @property
    def entails(self) -> bool:
        """Whether `text` entails `result`."""
        return self.mark.polarity is (Polarity.UP if self.kind.generalises else Polarity.DOWN)

    @property
    def phenomenon(self) -> str:
        if self.mark.polarity is Polarity.NONMONOTONE:
            return "nonmonotone"
        return _COORDINATIONS.get(self.kind, "upward" if self.mark.polarity is Polarity.UP else "downward")

    def swapped(self) -> Edit:
        """The edit that leads from `result` back to `text`."""
        end = self.start + len(self.replacement)
        return Edit(self.result, self.start, end, self.original, self.kind.inverse, self.mark, self.twin)


class Group(msgspec.Struct, frozen=True, gc=False):
    """One change, as it appears in a sentence and its twins."""

    edits: tuple[Edit, ...]
    change: tuple[str, str]  # the old and the new words, uninflected

    @property
    def balanced(self) -> bool:
        polarities = [edit.mark.polarity for edit in self.edits]
        return polarities.count(Polarity.UP) == polarities.count(Polarity.DOWN)


class Outcome(msgspec.Struct, frozen=True, gc=False):
    groups: tuple[Group, ...] = ()
    skipped: Skip | None = None
