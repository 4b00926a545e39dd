"""Chooses the pairs to train and test on."""

from collections.abc import Sequence
from pathlib import Path

from monogen.errors import InputError
from monogen.pairs import (
    Columns,
    LabelledPair,
    read_pairs,
    require_nli_labels,
    sample,
    without_fields,
)


def labelled_pairs(
    path: str | Path, split: str, columns: Columns | None = None, *, fields: bool = False
) -> list[LabelledPair]:
    """The pairs of `split` where the file has several splits, else (or if `split` is "all") every pair."""
    rows = read_pairs(path, columns)
    pairs = [pair for pair in (rows if fields else without_fields(rows)) if pair.label is not None]
    if not pairs:
        raise InputError(
            "has no labelled pairs: name the column that holds the labels with --label", str(path)
        )
    require_nli_labels(pairs)
    splits = {pair.split for pair in pairs}
    if split == "all" or len(splits) == 1:
        return pairs
    if split not in splits:
        raise InputError(f"has no {split} split, only {', '.join(sorted(filter(None, splits)))}", str(path))
    return [pair for pair in pairs if pair.split == split]


def drawn(
    name: str, split: str, seed: int, columns: Columns | None = None, *, fields: bool = False
) -> list[LabelledPair]:
    """Read ``FILE``, or ``FILE:N`` for N of its pairs drawn at random."""
    path, _, count = name.rpartition(":")
    if not (path and count.isdecimal()) or Path(name).exists():
        return labelled_pairs(name, split, columns, fields=fields)
    pairs = labelled_pairs(path, split, columns, fields=fields)
    if not 0 < int(count) <= len(pairs):
        raise InputError(
            f"has {len(pairs):,} pairs to draw from: ask for 1 to {len(pairs)}, not {count}", path
        )
    return sample(pairs, int(count), seed)


def mix(names: Sequence[str], split: str, seed: int, columns: Columns | None = None) -> list[LabelledPair]:
    return [pair for name in names for pair in drawn(name, split, seed, columns)]
