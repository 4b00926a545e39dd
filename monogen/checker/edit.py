"""A difference between two sentences, explained but not yet judged."""

from typing import NamedTuple

from monogen.checker.side import Run
from monogen.checker.verdict import Relation


class Edit(NamedTuple):
    kind: str
    old: Run  # in the premise
    new: Run  # in the hypothesis
    relation: Relation
    doubt: str = ""  # why the relation is only likely
    anchor: int | None = None  # the token whose polarity counts, where it is not that of all the words
    changes_number: bool = False


def unexplained(old: Run, new: Run, why: str = "no known relation links these words") -> Edit:
    return Edit("other", old, new, Relation.UNEXPLAINED, why)
