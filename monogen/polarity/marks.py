"""A mark, and the steps on a word's path that make it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from monogen.lexicon.entries import WordClass
from monogen.polarity.signatures import ARROWS, Polarity, Signature

__all__ = [
    "ARROWS",
    "MODIFIED",
    "NARROWED",
    "SOME",
    "THEN",
    "UNMARKED",
    "WEAKENED",
    "Lack",
    "Mark",
    "Polarity",
    "Step",
    "mark_below",
]

_UP, _MORPHISM = Polarity.UP, Signature.MORPHISM
_UNREFINED = {polarity: Signature(polarity) for polarity in Polarity}


class Lack(NamedTuple):
    """What a lexical entry does not say, and a user's entry could."""

    word_class: WordClass
    lemma: str  # or the word as written, if it has no entry at all
    slot: str


class Step(msgspec.Struct, frozen=True, gc=False):
    """What an operator does to one of its arguments."""

    operator: str  # its words or lemma, or what else blocked: "generic". Empty if it only bears on signatures
    effect: Polarity
    token: int  # the position of the word that is responsible
    slot: str = "scope"  # which of its arguments: a field of `Effects`, or "subject" or "pp"
    lean: Polarity = Polarity.UP  # what an unknown step would do if one had to say
    reason: str = ""  # why an unknown step is unknown
    refined: Signature | None = None  # where more is known than the effect
    lack: Lack | None = None  # why an unknown step is unknown, if only for want of an entry

    @property
    def signature(self) -> Signature:
        return self.refined or _UNREFINED[self.effect]


class Mark(msgspec.Struct, frozen=True, gc=False):
    """A polarity with the steps that made it, outermost first."""

    polarity: Polarity = Polarity.UP
    steps: tuple[Step, ...] = ()  # those that flip or block
    path: tuple[Step, ...] = ()  # those, and the upward ones between them

    def under(self, step: Step) -> Mark:
        added = (step,)
        if step.effect is _UP:
            return Mark(self.polarity, self.steps, self.path + added)
        return Mark(THEN[self.polarity][step.effect], self.steps + added, self.path + added)

    @property
    def operators(self) -> list[str]:
        return [step.operator for step in self.steps]

    @property
    def passes(self) -> tuple[Step, ...]:
        """Every operator over the place, the upward ones too."""
        return tuple(step for step in self.path if step.operator)

    @property
    def signature(self) -> Signature:
        signature = _MORPHISM
        for step in self.path:
            signature = signature.then(step.signature)
        return signature

    @property
    def depth(self) -> int:
        """The number of flips."""
        return sum(step.effect is Polarity.DOWN for step in self.steps)

    @property
    def guess(self) -> Polarity:
        """The polarity by the flips alone, each unknown step taken as it leans. Never unknown."""
        polarity = Polarity.UP
        for step in self.steps:
            polarity = THEN[polarity][step.lean if step.effect is Polarity.UNKNOWN else step.effect]
        return polarity

    def agreed_with(self, other: Mark) -> Mark:
        """This mark, claiming no more than another of the same polarity does."""
        return self if self.path == other.path or self.signature is other.signature else self.under(WEAKENED)


THEN = {outer: {effect: outer.then(effect) for effect in Polarity} for outer in Polarity}
UNMARKED = Mark()
# Steps that no operator is named for. A phrase is under one only if all its words are.
WEAKENED = Step("", Polarity.UP, -1)  # keeps the polarity and nothing else
NARROWED = Step("", Polarity.UP, -1, refined=Signature.MULTIPLICATIVE)  # one part of "red dog"
SOME = Step("", Polarity.UP, -1, refined=Signature.ADDITIVE)  # the scope of a bare plural
MODIFIED = Step(
    "", Polarity.UP, -1, "head"
)  # "sang loudly" and "sang softly" may both be true, of two events


def mark_below(steps: Iterable[Step], outside: Mark = UNMARKED) -> Mark:
    for step in steps:
        outside = outside.under(step)
    return outside
