"""The four marks, and the steps on a word's path that make one."""

from __future__ import annotations

import msgspec

from monogen.polarity.signatures import ARROWS, Polarity, Signature

__all__ = ["ARROWS", "UNMARKED", "Mark", "Polarity", "Step"]


class Step(msgspec.Struct, frozen=True, gc=False):
    """An operator that flips or blocks the polarity of one of its arguments."""

    operator: str  # its name in operators.yaml, or what else blocked: "generic", "question"
    effect: Polarity  # never UP: steps that keep the polarity are not recorded
    token: int  # the position of the word that is responsible
    slot: str = "scope"  # which of its arguments: noun, scope, object, complement, head, own, sentence
    lean: Polarity = Polarity.UP  # what an unknown step would do if one had to say
    reason: str = ""  # why an unknown step is unknown

    @property
    def signature(self) -> Signature:
        return Signature(self.effect)


class Mark(msgspec.Struct, frozen=True, gc=False):
    """A polarity with the steps that made it, outermost first."""

    polarity: Polarity = Polarity.UP
    steps: tuple[Step, ...] = ()

    def under(self, step: Step) -> Mark:
        return Mark(_THEN[self.polarity][step.effect], (*self.steps, step))

    @property
    def passes(self) -> tuple[Step, ...]:
        """Every operator over the place, outermost first."""
        return self.steps

    @property
    def signature(self) -> Signature:
        return Signature(self.polarity)

    @property
    def operators(self) -> list[str]:
        return [step.operator for step in self.steps]

    @property
    def depth(self) -> int:
        """The number of flips."""
        return sum(step.effect is Polarity.DOWN for step in self.steps)

    @property
    def guess(self) -> Polarity:
        """The polarity by the flips alone, each unknown step taken as it leans. Never unknown."""
        polarity = Polarity.UP
        for step in self.steps:
            polarity = _THEN[polarity][step.lean if step.effect is Polarity.UNKNOWN else step.effect]
        return polarity


_THEN = {outer: {effect: outer.then(effect) for effect in Polarity} for outer in Polarity}
UNMARKED = Mark()
