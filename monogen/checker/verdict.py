"""What the checker answers."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

import msgspec

from monogen.polarity.marks import Polarity

ENTAILMENT, NEUTRAL, UNKNOWN = "entailment", "neutral", "unknown"


class Relation(StrEnum):
    """What the hypothesis's words are, compared with the premise's."""

    EQUIVALENT = "equivalent"
    MORE_GENERAL = "more_general"
    MORE_SPECIFIC = "more_specific"
    UNEXPLAINED = "unexplained"

    @property
    def converse(self) -> Relation:
        return _CONVERSES.get(self, self)

    def holds_under(self, polarity: Polarity) -> bool | None:
        if self is Relation.EQUIVALENT:
            return True
        if self is Relation.UNEXPLAINED or polarity is Polarity.UNKNOWN:
            return None
        return polarity is (Polarity.UP if self is Relation.MORE_GENERAL else Polarity.DOWN)


_CONVERSES = {Relation.MORE_GENERAL: Relation.MORE_SPECIFIC, Relation.MORE_SPECIFIC: Relation.MORE_GENERAL}
_SYMBOLS = dict(zip(Relation, "≡⊑⊒→", strict=True))
_OUTCOMES = {True: "holds", False: "does not hold", None: "cannot tell"}


class ProofStep(msgspec.Struct, frozen=True, rename={"from_": "from"}):
    """One edit: ``premise[start:end]``, which is `from_`, becomes `to`."""

    kind: str
    from_: str
    to: str
    start: int
    end: int
    relation: Relation
    polarity: Polarity
    operators: list[str]
    valid: bool | None  # None if the checker cannot tell
    note: str = ""  # why it cannot

    def __str__(self) -> str:
        edit = f"{self.from_.strip() or '∅'} {_SYMBOLS[self.relation]} {self.to.strip() or '∅'}"
        operators = f" ({', '.join(self.operators)})" * bool(self.operators)
        note = f", as {self.note}" * bool(self.note)
        return f"{edit} {self.polarity.arrow}{operators}: {_OUTCOMES[self.valid]}{note}"


class Verdict(msgspec.Struct, frozen=True):
    prediction: str  # entailment, neutral or unknown
    guess: str  # entailment or neutral
    proof: tuple[ProofStep, ...]

    def to_dict(self) -> dict[str, Any]:
        """The fields that ``monogen label`` adds to a pair."""
        return {
            "prediction": self.prediction,
            "guess": self.guess,
            "proof": msgspec.to_builtins(list(self.proof)),
        }

    def __str__(self) -> str:
        answer = f"unknown (guess: {self.guess})" if self.prediction == UNKNOWN else self.prediction
        return "\n  ".join([answer, *map(str, self.proof)])
