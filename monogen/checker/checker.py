"""From two texts to a verdict."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from monogen.checker.alignment import find_edits
from monogen.checker.proof import prove
from monogen.checker.side import Side
from monogen.checker.verdict import Verdict
from monogen.parallel import batched
from monogen.parsing import parse
from monogen.polarity import Operators

BATCH = 256  # pairs parsed together


@dataclass(frozen=True)
class Checker:
    """Labels pairs with a given operator table and parser."""

    operators: Operators | None = None
    parser: str = "builtin"
    model: Path | None = None

    def label_pairs(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Verdict]:
        """Lazy and in order, and quicker than one pair at a time."""
        for batch in batched(pairs, BATCH):
            texts = list(dict.fromkeys(text for pair in batch for text in pair))
            sentences = parse(texts, parser=self.parser, model=self.model)
            sides = {
                text: Side(sentence, self.operators) for text, sentence in zip(texts, sentences, strict=True)
            }
            for premise, hypothesis in batch:
                yield prove(sides[premise], sides[hypothesis], find_edits(sides[premise], sides[hypothesis]))

    def label(self, premise: str, hypothesis: str) -> Verdict:
        """Whether the premise entails the hypothesis by natural logic, and why."""
        return next(self.label_pairs([(premise, hypothesis)]))

    def verify(self, premise: str, hypothesis: str) -> str:
        """The prediction alone: entailment, neutral or unknown."""
        return self.label(premise, hypothesis).prediction


_DEFAULT = Checker()
label, label_pairs, verify = _DEFAULT.label, _DEFAULT.label_pairs, _DEFAULT.verify
