"""Anybody's pair, as it is held once it has been read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2b
from random import Random
from sys import intern
from typing import Any, TypeVar

import msgspec

from monogen.pairs.labels import NLI_LABELS
from monogen.system.errors import MonogenError

_Row = TypeVar("_Row")


class LabelledPair(msgspec.Struct, gc=False):
    premise: str
    hypothesis: str
    label: str | None  # one of NLI_LABELS, or the file's own in lower case; None if it has none
    fields: dict[str, Any]  # the row as the file has it
    split: str | None = None
    source: str | None = None  # the sentence that a generated pair was made from
    phenomena: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    steps: int | None = None  # of its proof, if it has one

    @property
    def premises(self) -> tuple[str, ...]:
        """The sentences that `premise` joins, where a problem has several."""
        return self.parts or (self.premise,)


def without_fields(pairs: Iterable[LabelledPair]) -> Iterator[LabelledPair]:
    """For holding a large set: the original rows are most of its memory, and its sentences recur."""
    nothing: dict[str, Any] = {}
    for pair in pairs:
        pair.premise, pair.hypothesis, pair.fields = intern(pair.premise), intern(pair.hypothesis), nothing
        pair.source = pair.source and intern(pair.source)
        yield pair


def with_room_for(
    pairs: Iterable[LabelledPair], names: Iterable[str], on_rename: Callable[[str, str], object]
) -> Iterator[LabelledPair]:
    """Renames a row's own fields of these names, so that adding ours loses none of them."""
    wanted, told = frozenset(names), set()
    for pair in pairs:
        for name in sorted(wanted.intersection(pair.fields)):
            spare = name
            while spare in pair.fields:
                spare = f"original_{spare}"
            pair.fields = {spare if key == name else key: value for key, value in pair.fields.items()}
            if spare not in told:
                told.add(spare)
                on_rename(name, spare)
        yield pair


def require_nli_labels(pairs: Iterable[LabelledPair]) -> None:
    if strange := sorted({pair.label or "" for pair in pairs} - {"", *NLI_LABELS}):
        raise MonogenError(
            f"cannot tell what these labels mean: {', '.join(strange[:5])}. Say so with --labels, "
            "as in entailment,neutral,contradiction for 0, 1, 2, or yes=entailment,no=neutral"
        )


def sample(pairs: Sequence[_Row], size: int, seed: int) -> list[_Row]:
    """Up to `size` pairs at random. Only `random()` is promised to be the same in every Python."""
    draw = Random(seed).random
    return sorted(pairs, key=lambda _: draw())[:size]


def fingerprint(pairs: Iterable[LabelledPair], salt: bytes = b"") -> str:
    triples = msgspec.json.encode([(pair.premise, pair.hypothesis, pair.label) for pair in pairs])
    return blake2b(salt + triples, digest_size=8).hexdigest()
