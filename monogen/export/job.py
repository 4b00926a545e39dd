"""What every kind of export is given, and what it gives."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from monogen.export.disguise import Disguise
from monogen.export.steps import Step
from monogen.pairs import LabelledPair

Row = tuple[str | None, dict[str, Any]]  # with its split

NO_EDIT = "with no recorded edit that can be anonymized"


class Shown(NamedTuple):
    premise: str
    hypothesis: str
    steps: list[Step]


@dataclass
class Job:
    anonymize: bool = False
    markers: bool = False
    seed: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # pairs, by reason
    unexplained: int = 0  # chat answers that give the label alone

    def disguise(self, key: str) -> Disguise:
        return Disguise(f"{self.seed} {key}", markers=self.markers)

    def shown(self, pair: LabelledPair, steps: list[Step] | None) -> Shown | None:
        """The pair as a model is to see it. None if it is to be anonymized, and cannot be."""
        if not self.anonymize:
            return Shown(pair.premise, pair.hypothesis, steps or [])
        disguise = self.disguise(pair.premise + pair.hypothesis)
        if not (steps and disguise.hide(steps)):
            self.left_out[NO_EDIT] += 1
            return None
        premise, hypothesis = disguise.passage(pair.premise), disguise.text(pair.hypothesis)
        return Shown(premise, hypothesis, list(map(disguise.step, steps)))
