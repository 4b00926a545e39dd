"""What the checker answers."""

from __future__ import annotations

from typing import Any

import msgspec

from monogen.pairs import ProofStep
from monogen.polarity import Polarity

UNKNOWN, UNEXPLAINED = "unknown", "unexplained"
_SYMBOLS = {
    "equivalent": "≡", "more_general": "⊑", "more_specific": "⊒", "negation": "^", "alternation": "|",
    "cover": "‿", "independent": "#", UNEXPLAINED: "→",
}  # fmt: skip
_OUTCOMES = {True: "holds", False: "does not hold", None: "cannot tell"}


class Verdict(msgspec.Struct, frozen=True):
    prediction: str  # entailment, contradiction, neutral or unknown
    guess: str  # entailment or neutral
    proof: tuple[ProofStep, ...]

    def to_dict(self) -> dict[str, Any]:
        """The fields that ``monogen label`` adds to a pair."""
        steps = msgspec.json.decode(msgspec.json.encode(self.proof))
        return {"prediction": self.prediction, "guess": self.guess, "proof": steps}

    def __str__(self) -> str:
        answer = f"unknown (guess: {self.guess})" if self.prediction == UNKNOWN else self.prediction
        return "\n  ".join([answer, *map(_line, self.proof)])


def _line(step: ProofStep) -> str:
    edit = f"{step.from_.strip() or '∅'} {_SYMBOLS[step.relation]} {step.to.strip() or '∅'}"
    operators = f" ({', '.join(step.operators)})" * bool(step.operators)
    note = f", {'as ' * (step.valid is None)}{step.note}" * bool(step.note)
    return f"{edit} {Polarity(step.polarity).arrow}{operators}: {_OUTCOMES[step.valid]}{note}"
