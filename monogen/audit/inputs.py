"""The files that an audit reads and writes."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from monogen.errors import InputError, MonogenError
from monogen.files import open_output
from monogen.pairs import Columns, LabelledPair, read_pairs, without_fields


def read_sets(path: str, test: str | None, columns: Columns, *, fields: bool) -> list[LabelledPair]:
    """The pairs of a file; or of two, marked as the training and the test split."""

    def read(name: str) -> list[LabelledPair]:
        pairs = read_pairs(name, columns)
        return list(pairs if fields else without_fields(pairs))

    if test is None:
        return read(path)
    trained, scored = _as_split(read(path), "train", path), _as_split(read(test), "test", test)
    first, second = ({pair.label for pair in pairs if pair.label} for pairs in (trained, scored))
    if not first & second:
        raise MonogenError(
            f"{path} and {test} have no label in common: say what the labels mean with --labels"
        )
    return trained + scored


def _as_split(pairs: list[LabelledPair], split: str, path: str) -> list[LabelledPair]:
    if not any(pair.label for pair in pairs):
        raise InputError("has no labelled pairs: name the column that holds the labels with --label", path)
    for pair in pairs:
        pair.split = split
    return pairs


def write_subset(path: Path, pairs: Iterable[LabelledPair]) -> None:
    """Each pair's own fields, with the three that any reader looks for."""
    with open_output(path) as file:
        for pair in pairs:
            usual = {"premise": pair.premise, "hypothesis": pair.hypothesis, "label": pair.label}
            file.write(msgspec.json.encode(pair.fields | usual) + b"\n")


def refuse_to_overwrite(inputs: Sequence[str | None], outputs: Sequence[Path | None]) -> None:
    read = {Path(name).resolve() for name in inputs if name}
    for output in outputs:
        if output and output.resolve() in read:
            raise MonogenError(f"{output} is an input too: write to another place")
