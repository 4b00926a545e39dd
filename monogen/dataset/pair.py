"""One labelled pair: the record that a dataset holds, one a line."""

from hashlib import blake2b
from typing import Any, Literal, get_args

import msgspec

Label = Literal["entailment", "neutral"]
Phenomenon = Literal["upward", "downward", "nonmonotone", "conjunction", "disjunction"]
Split = Literal["train", "validation", "test"]

LABELS: tuple[Label, ...] = get_args(Label)
PHENOMENA: tuple[Phenomenon, ...] = get_args(Phenomenon)
SPLITS: tuple[Split, ...] = get_args(Split)


class Edit(msgspec.Struct, frozen=True, gc=False, rename={"from_": "from"}):
    """``premise[:start] + to + premise[end:] == hypothesis``, and `from_` is ``premise[start:end]``."""

    kind: str
    from_: str
    to: str
    start: int
    end: int


class Source(msgspec.Struct, frozen=True, gc=False):
    """The input's sentence, for a twin too."""

    id: str
    text: str


class Pair(msgspec.Struct, frozen=True, gc=False):
    id: str
    premise: str
    hypothesis: str
    label: Label
    phenomenon: Phenomenon
    polarity: str
    operators: tuple[str, ...]  # those that flipped or blocked the polarity, outermost first
    depth: int  # the number of flips
    split: Split
    edit: Edit
    source: Source

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON holds it."""
        record: dict[str, Any] = msgspec.to_builtins(self)
        record["operators"] = list(self.operators)
        return record


def pair_id(premise: str, hypothesis: str) -> str:
    return blake2b(f"{premise}\0{hypothesis}".encode(), digest_size=8).hexdigest()
