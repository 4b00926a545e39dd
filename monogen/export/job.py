"""What every kind of export is given, and what it gives."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from monogen.export.disguise import Disguise

Row = tuple[str | None, dict[str, Any]]  # with its split

NO_EDIT = "with no recorded edit that can be anonymized"


@dataclass
class Job:
    anonymize: bool = False
    markers: bool = False
    seed: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # pairs, by reason
    unexplained: int = 0  # chat answers that give the label alone

    def disguise(self, key: str) -> Disguise:
        return Disguise(f"{self.seed} {key}", markers=self.markers)
