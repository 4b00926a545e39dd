"""Chooses the pairs, or the cloze items, to train and test on."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from monogen.pairs import Columns, LabelledPair, read_pairs, require_nli_labels, sample, without_fields
from monogen.pairs.items import ClozeItem, holds_items, read_items
from monogen.system.errors import InputError
from monogen.system.files import StrPath

Problem = TypeVar("Problem", LabelledPair, ClozeItem)


def labelled_pairs(
    path: StrPath, split: str, columns: Columns | None = None, *, fields: bool = False
) -> list[LabelledPair]:
    """The pairs of `split` where the file has several splits, else (or if `split` is "all") every pair."""
    rows = read_pairs(path, columns)
    pairs = [pair for pair in (rows if fields else without_fields(rows)) if pair.label is not None]
    require_labels(pairs, path)
    return of_split(pairs, split, path)


def require_labels(pairs: Sequence[LabelledPair], path: StrPath) -> None:
    if not any(pair.label for pair in pairs):
        raise InputError(
            "has no labelled pairs: name the column that holds the labels with --label", str(path)
        )
    require_nli_labels(pairs)


def of_split(problems: list[Problem], split: str, path: StrPath) -> list[Problem]:
    splits = {problem.split for problem in problems}
    if split == "all" or len(splits) == 1:
        return problems
    if split not in splits:
        raise InputError(f"has no {split} split, only {', '.join(sorted(filter(None, splits)))}", str(path))
    return [problem for problem in problems if problem.split == split]


def path_and_count(name: str) -> tuple[str, int | None]:
    """Reads ``FILE``, or ``FILE:N`` for N of its rows."""
    path, _, count = name.rpartition(":")
    return (path, int(count)) if path and count.isdecimal() and not Path(name).exists() else (name, None)


def drawn(
    name: str, split: str, seed: int, columns: Columns | None = None, *, fields: bool = False
) -> list[LabelledPair] | list[ClozeItem]:
    """The rows of ``FILE``, or for ``FILE:N`` N of them drawn at random."""
    path, count = path_and_count(name)
    if holds_items(path, encoding := columns.encoding if columns else None):
        return _draw(of_split(list(read_items(path, encoding, split)), split, path), count, seed, path)
    return _draw(labelled_pairs(path, split, columns, fields=fields), count, seed, path)


def usual_length(names: Sequence[str], encoding: str | None) -> int:
    """The tokens to keep of a problem. A cloze item's answer may stand anywhere in a long passage."""
    return 2000 if any(holds_items(path_and_count(name)[0], encoding) for name in names) else 96


def mix(names: Sequence[str], split: str, seed: int, columns: Columns | None = None) -> list[LabelledPair]:
    """A cloze item gives a pair for each of its choices."""
    rows = (row for name in names for row in drawn(name, split, seed, columns))
    return [pair for row in rows for pair in (row.pairs() if isinstance(row, ClozeItem) else [row])]


def _draw(problems: list[Problem], count: int | None, seed: int, path: str) -> list[Problem]:
    if count is None:
        return problems
    if not 0 < count <= len(problems):
        raise InputError(
            f"has {len(problems):,} pairs to draw from: ask for 1 to {len(problems)}, not {count}", path
        )
    return sample(problems, count, seed)
