"""A difference between two sentences, explained but not yet judged."""

from typing import NamedTuple

from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.polarity.marks import Mark


class Edit(NamedTuple):
    kind: str
    old: Run  # in the premise
    new: Run  # in the hypothesis
    relation: Relation
    doubt: str = ""  # why the relation is only likely
    mark: Mark | None = None  # of words that only one sentence has, where it is not their span's
    changes_number: bool = False


def unexplained(old: Run, new: Run, why: str = "no known relation links these words") -> Edit:
    return Edit("other", old, new, Relation.UNEXPLAINED, why)
