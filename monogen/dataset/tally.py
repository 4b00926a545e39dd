"""The counts of a run, for its summary and the dataset card."""

from collections import Counter
from dataclasses import dataclass, field

from monogen.pairs import CONTRADICTION, LABELS


@dataclass(slots=True)
class Tally:
    used: int = 0  # sentences
    skipped: Counter[str] = field(default_factory=Counter)  # sentences, by reason
    malformed: int = 0  # documents
    pairs: int = 0
    dropped: Counter[str] = field(default_factory=Counter)  # candidate pairs, by reason
    # Pairs by (split, phenomenon, label, depth).
    cells: Counter[tuple[str, str, str, int]] = field(default_factory=Counter)

    @property
    def read(self) -> int:
        return self.used + self.skipped.total()

    @property
    def labels(self) -> list[str]:
        """Those to report: a two-way run says nothing of contradictions."""
        return [label for label in LABELS if label != CONTRADICTION or self.count(label=label)]

    def count(
        self,
        *,
        split: str | None = None,
        phenomenon: str | None = None,
        label: str | None = None,
        min_depth: int = 0,
    ) -> int:
        return sum(
            pairs
            for (its_split, its_phenomenon, its_label, depth), pairs in self.cells.items()
            if split in (None, its_split)
            and phenomenon in (None, its_phenomenon)
            and label in (None, its_label)
            and depth >= min_depth
        )
