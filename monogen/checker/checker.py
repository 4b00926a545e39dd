"""From two texts to a verdict."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from monogen.ccg import RawText
from monogen.checker.alignment import Side
from monogen.checker.proving import prove
from monogen.checker.verdict import Verdict
from monogen.lexicon.vocabulary import Vocabulary
from monogen.natlog import Analysis
from monogen.polarity import Operators
from monogen.readers.stream import parse
from monogen.system.parallel import batched

BATCH = 256  # pairs parsed together
_MAY_BE_SEVERAL = re.compile(r"[.!?][\"'”’)]*\s+\S")


@dataclass(frozen=True)
class Checker:
    """Labels pairs with a given operator table, parser and vocabulary."""

    operators: Operators | None = None
    parser: str = "builtin"
    model: Path | None = None
    vocabulary: Vocabulary | None = None

    def label_pairs(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Verdict]:
        """Lazy and in order, and quicker than one pair at a time."""
        for batch in batched(pairs, BATCH):
            sides = self._sides({text for pair in batch for text in pair})
            for premise, hypothesis in batch:
                yield prove((premise, hypothesis), sides[premise], sides[hypothesis])

    def _sides(self, texts: set[str]) -> dict[str, list[Side]]:
        """The sentences of each text."""
        ordered = sorted(texts)
        raws = (
            RawText(str(number), text, is_paragraph=bool(_MAY_BE_SEVERAL.search(text)), shares_id=True)
            for number, text in enumerate(ordered)
        )
        found: dict[str, list[Side]] = {text: [] for text in ordered}
        for sentence in parse(raws, parser=self.parser, model=self.model):
            found[ordered[int(sentence.id)]].append(Side(Analysis(sentence, self.operators, self.vocabulary)))
        return found

    def label(self, premise: str, hypothesis: str) -> Verdict:
        """Whether the premise entails or contradicts the hypothesis by natural logic, and why."""
        return next(self.label_pairs([(premise, hypothesis)]))

    def verify(self, premise: str, hypothesis: str) -> str:
        """The prediction alone: entailment, contradiction, neutral or unknown."""
        return self.label(premise, hypothesis).prediction


_DEFAULT = Checker()
label, label_pairs, verify = _DEFAULT.label, _DEFAULT.label_pairs, _DEFAULT.verify
