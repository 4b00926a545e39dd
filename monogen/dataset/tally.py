"""The counts of a run, for its summary and the dataset card."""

from collections import Counter
from dataclasses import dataclass, field

from monogen.dataset.wanted import WantedEntries
from monogen.pairs import CONTRADICTION, LABELS


@dataclass(slots=True)
class Tally:
    used: int = 0  # sentences
    skipped: Counter[str] = field(default_factory=Counter)  # sentences, by reason
    malformed: int = 0  # documents
    pairs: int = 0
    filled: int = 0  # those of them that come from the recipe's fill, and not from the input
    dropped: Counter[str] = field(default_factory=Counter)  # candidate pairs, by reason
    # Pairs by (split, phenomenon, label, depth).
    cells: Counter[tuple[str, str, str, int]] = field(default_factory=Counter)
    steps: Counter[tuple[str, int]] = field(default_factory=Counter)  # pairs by split and length of proof
    operators: Counter[tuple[str, str]] = field(default_factory=Counter)  # by split and operator with a quota
    wanted: WantedEntries = field(default_factory=WantedEntries)

    @property
    def read(self) -> int:
        return self.used + self.skipped.total()

    @property
    def labels(self) -> list[str]:
        """Those to report: a two-way run says nothing of contradictions."""
        return [label for label in LABELS if label != CONTRADICTION or self.count(label=label)]

    def breakdown(self) -> dict[str, dict[str, Counter[str]]]:
        """Pairs by depth, by steps and by operator: each value's count in each split."""
        depths = Counter[tuple[str, int]]()
        for (split, _, _, depth), pairs in self.cells.items():
            depths[split, depth] += pairs
        found: dict[str, dict[str, Counter[str]]] = {}
        for name, counts in (("depth", depths), ("steps", self.steps), ("operator", self.operators)):
            for (split, value), pairs in sorted(counts.items(), key=lambda item: item[0][1]):
                found.setdefault(name, {}).setdefault(str(value) or "other", Counter())[split] = pairs
        return {name: values for name, values in found.items() if list(values) != ["other"]}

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
