"""The files that an audit reads and writes."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import msgspec

from monogen.pairs import Columns, LabelledPair, PairSource, read_pairs, without_fields
from monogen.system.errors import InputError, MonogenError
from monogen.system.files import open_output


def name_of(pairs: PairSource) -> str:
    if not isinstance(pairs, str | PathLike):
        return "pairs in memory"
    return "standard input" if pairs == "-" else Path(pairs).absolute().name


def read_sets(
    given: PairSource, test: PairSource | None, columns: Columns, *, fields: bool
) -> list[LabelledPair]:
    """The pairs of a set; or of two, marked as the training and the test split."""

    def read(source: PairSource) -> list[LabelledPair]:
        pairs = read_pairs(source, columns)
        return list(pairs if fields else without_fields(pairs))

    if test is None:
        return read(given)
    trained, scored = _as_split(read(given), "train", given), _as_split(read(test), "test", test)
    first, second = ({pair.label for pair in pairs if pair.label} for pairs in (trained, scored))
    if not first & second:
        raise MonogenError(
            f"{name_of(given)} and {name_of(test)} have no label in common: "
            "say what the labels mean with --labels"
            "say what the labels mean with --labels"
        )
    return trained + scored


def _as_split(pairs: list[LabelledPair], split: str, source: PairSource) -> list[LabelledPair]:
    if not any(pair.label for pair in pairs):
        raise InputError(
            "has no labelled pairs: name the column that holds the labels with --label", name_of(source)
        )
    for pair in pairs:
        pair.split = split
    return pairs


def write_subset(path: Path, pairs: Iterable[LabelledPair]) -> None:
    """Each pair's own fields, with the three that any reader looks for."""
    with open_output(path) as file:
        for pair in pairs:
            usual = {"premise": pair.premise, "hypothesis": pair.hypothesis, "label": pair.label}
            file.write(msgspec.json.encode(pair.fields | usual) + b"\n")
