"""A difference between two sentences, explained but not yet judged."""

from typing import NamedTuple

from monogen.checker.side import Run
from monogen.checker.verdict import Relation


class Addition(NamedTuple):
    """Words that only one sentence has."""

    kind: str
    relation: Relation  # of the phrase with these words, compared with the phrase without
    doubt: str = ""
    anchor: int | None = None


class Edit(NamedTuple):
    kind: str
    old: Run  # in the premise
    new: Run  # in the hypothesis
    relation: Relation
    doubt: str = ""  # why the relation is only likely
    anchor: int | None = None  # the token whose polarity counts, where it is not that of all the words
    changes_number: bool = False

    @property
    def is_of_determiner(self) -> bool:
        return self.kind.endswith(("determiner", "number"))

    @property
    def run_and_gap(self) -> tuple[Run, Run]:
        """Of words that only one sentence has: the words, and their empty place in the other."""
        return (self.old, self.new) if self.old.size else (self.new, self.old)


def unexplained(old: Run, new: Run, why: str = "no known relation links these words") -> Edit:
    return Edit("other", old, new, Relation.UNEXPLAINED, why)
