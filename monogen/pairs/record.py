"""One labelled pair: the record that a dataset holds, one a line."""

from hashlib import blake2b
from typing import Any, Literal, get_args

import msgspec

Label = Literal["entailment", "neutral", "contradiction"]
Phenomenon = Literal["upward", "downward", "nonmonotone", "conjunction", "disjunction"]
Split = Literal["train", "validation", "test"]

LABELS: tuple[Label, ...] = get_args(Label)
PHENOMENA: tuple[Phenomenon, ...] = get_args(Phenomenon)
SPLITS: tuple[Split, ...] = get_args(Split)


class Replacement(msgspec.Struct, frozen=True, gc=False, rename={"from_": "from"}):
    """``premise[:start] + to + premise[end:] == hypothesis``, and `from_` is ``premise[start:end]``."""

    kind: str
    from_: str
    to: str
    start: int
    end: int


class ProofStep(msgspec.Struct, frozen=True, gc=False, rename={"from_": "from"}):
    """One edit of a proof: ``premise[start:end]``, which is `from_`, becomes `to`."""

    kind: str
    from_: str
    to: str
    start: int
    end: int
    relation: str  # of `to`, compared with `from_`: equivalent, more_general, more_specific, negation, …
    polarity: str
    operators: tuple[str, ...]  # those that flipped or blocked the polarity, outermost first
    valid: bool | None  # whether the step holds towards the label; None if that cannot be told
    note: str = ""  # why it cannot
    passes: tuple[str, ...] = ()  # every operator over the place, the upward ones too
    result: str = ""  # the whole sentence after this step
    yields: str = ""  # how `result` stands to the sentence before it, in the words of `relation`


class Source(msgspec.Struct, frozen=True, gc=False):
    """The input's sentence, for a twin too."""

    id: str
    text: str


class Pair(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    premise: str
    hypothesis: str
    label: Label
    phenomenon: Phenomenon
    polarity: str
    operators: tuple[str, ...]  # those that flipped or blocked the polarity, outermost first
    depth: int  # the number of flips
    split: Split
    edit: Replacement
    source: Source
    proof: tuple[ProofStep, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON holds it."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record


def pair_id(premise: str, hypothesis: str) -> str:
    return blake2b(f"{premise}\0{hypothesis}".encode(), digest_size=8).hexdigest()
