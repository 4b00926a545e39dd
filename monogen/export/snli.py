"""Pairs with SNLI's columns and class numbers."""

from collections.abc import Iterable, Iterator

from monogen.export.job import Job, Row
from monogen.pairs import LABELS, LabelledPair
from monogen.system.errors import MonogenError

_NUMBERS: dict[str | None, int] = {label: number for number, label in enumerate(LABELS)}


def snli(pairs: Iterable[LabelledPair], job: Job) -> Iterator[Row]:
    for pair in pairs:
        if pair.label not in _NUMBERS:
            raise MonogenError(
                "SNLI has no class for non-entailment, which may be neutral or a contradiction: "
                "choose one, as in --labels non-entailment=neutral"
            )
        yield (
            pair.split,
            {"premise": pair.premise, "hypothesis": pair.hypothesis, "label": _NUMBERS[pair.label]},
        )
