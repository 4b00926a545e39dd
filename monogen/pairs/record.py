"""One labelled pair: the record that a dataset holds, one a line."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import Any, Literal, get_args

import msgspec

Label = Literal["entailment", "neutral", "contradiction"]
Phenomenon = Literal["upward", "downward", "nonmonotone", "conjunction", "disjunction", "claim"]
Split = Literal["train", "validation", "test"]

LABELS: tuple[Label, ...] = get_args(Label)
PHENOMENA: tuple[Phenomenon, ...] = get_args(Phenomenon)
SPLITS: tuple[Split, ...] = get_args(Split)
_OPTIONAL = ("proof", "score")  # older records lack them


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


class Source(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """The input's sentence, for a twin too."""

    id: str
    text: str
    columns: dict[str, str | None] | None = None  # the cells of its row that --keep names, as text


class Pair(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Also a mapping, equal in content to `to_dict()`, so that pandas takes a list of pairs as rows."""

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
    score: float | None = None  # the chance that a strict reader finds it usable

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON holds it."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record

    def __getitem__(self, name: str) -> Any:
        if name not in iter(self):
            raise KeyError(name)
        value = getattr(self, name)
        return (
            value if isinstance(value, str | int | float) else msgspec.json.decode(msgspec.json.encode(value))
        )

    def __iter__(self) -> Iterator[str]:
        return (
            name
            for name in self.__struct_fields__
            if name not in _OPTIONAL or getattr(self, name) not in ((), None)
        )

    def __len__(self) -> int:
        return sum(1 for _ in self)

    # A Struct cannot inherit from Mapping, whose metaclass is another.
    keys, items, values, get = Mapping.keys, Mapping.items, Mapping.values, Mapping.get


Mapping.register(Pair)


def pair_id(premise: str, hypothesis: str) -> str:
    return blake2b(f"{premise}\0{hypothesis}".encode(), digest_size=8).hexdigest()
