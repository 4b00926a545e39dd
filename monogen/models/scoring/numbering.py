"""Notices when a system seems to number its labels otherwise than they were read."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import sqrt
from typing import Any

from monogen.models.scoring.answers import as_labels
from monogen.models.scoring.scores import has_three_labels, numbered, score
from monogen.pairs import ENTAILMENT, LABELS, NON_ENTAILMENT

_CLEAR_GAIN = 0.2  # in Matthews correlation, which merging two labels does not raise as it does accuracy


def better_numbering(
    gold: Sequence[str | None], verdicts: Sequence[str | None], meanings: Mapping[str, str]
) -> dict[str, Any] | None:
    """The order of labels under which the numbers would beat chance, and score clearly more than now."""
    if not (numbers := {said for said in verdicts if said and said.isdecimal()}):
        return None

    def scored(meanings: Mapping[str, str]) -> dict[str, Any]:
        labels = as_labels(verdicts, meanings)
        three_way = has_three_labels(gold, labels)
        return score(numbered(gold, three_way=three_way), numbered(labels, three_way=three_way))

    names: Sequence[str] = (ENTAILMENT, NON_ENTAILMENT) if numbers <= {"0", "1"} else LABELS
    first = int("0" not in numbers and "3" in numbers)
    scores = {
        order: scored({str(number): label for number, label in enumerate(order, first)})
        for order in permutations(names)
    }
    order = max(scores, key=lambda order: scores[order]["mcc"])
    best, now = scores[order], scored(meanings)
    if (
        best["mcc"] < max(now["mcc"] + _CLEAR_GAIN, 2 / sqrt(len(gold)))
        or best["accuracy"] <= now["accuracy"]
    ):
        return None
    option = ",".join(f"{number}={label}" if first else label for number, label in enumerate(order, first))
    return {"model_labels": option, "accuracy": best["accuracy"]}
