"""Tables that a Python caller holds: DataFrames, datasets, dict rows, dicts and (id, text) pairs."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

import msgspec

from monogen.ccg import RawText
from monogen.readers import documents
from monogen.readers.column import SAMPLE_ROWS, USUAL_NAMES, Columns, as_name, cell, is_empty
from monogen.system.errors import MonogenError
from monogen.system.tables import Row, find_column


def is_from(given: object, module: str, name: str) -> bool:
    """Without importing the module, which whoever holds one of its objects has done."""
    return isinstance(given, getattr(sys.modules.get(module), name, ()))


def is_row(item: object) -> bool:
    return isinstance(item, Mapping) or (isinstance(item, tuple) and (len(item) == 2 or _is_named(item)))


def as_rows(given: Any) -> Any:
    """The rows of a whole table. Anything else stays as it is."""
    if is_from(given, "pandas", "DataFrame"):
        return _frame_rows(given)
    if is_from(given, "datasets", "Dataset") or is_from(given, "datasets", "IterableDataset"):
        return _dataset_rows(given)
    if hasattr(given, "columns") and hasattr(given, "shape"):
        raise MonogenError(
            "this table is not a pandas DataFrame; give its rows as dicts, or its column of text"
        )
    # The keys of dict.fromkeys(sentences) are the sentences.
    if not isinstance(given, Mapping) or all(value is None for value in given.values()):
        return given
    is_one_row = any(name in given for name in USUAL_NAMES)
    if is_one_row or not all(isinstance(value, str) or is_empty(value) for value in given.values()):
        raise MonogenError(
            f"cannot read sentences from {type(given).__name__} unless it maps ids to texts; "
            "give a list of rows, a DataFrame, or one split of a dataset"
        )
    return iter(given.items())


def texts_of(
    items: Iterable[Any], split: bool, field: str | None, keep: tuple[str, ...], group: str | None
) -> Iterator[RawText | None]:
    """Finds the columns now and reads later. An empty cell gives None."""
    rows = (Row(number, _fields(number, item)) for number, item in enumerate(items, 1))
    sample = list(islice(rows, 1))  # no more unless needed: the source may be slow
    try:
        columns = Columns.find(sample, None, field, keep, group)
    except MonogenError:
        sample += islice(rows, SAMPLE_ROWS - 1)
        columns = Columns.find(sample, None, field, keep, group)
    return (_text(row, columns, split) for row in chain(sample, rows))


def _text(row: Row, columns: Columns, split: bool) -> RawText | None:
    if is_empty(text := cell(row, columns.text)):
        return None
    if not isinstance(text, str):
        raise MonogenError(f"row {row.line} has {type(text).__name__} under {columns.text!r}, and not text")
    id = as_name(cell(row, "id"))
    return RawText(
        id or str(row.line),
        text.strip(),
        is_paragraph=split,
        columns=tuple((name, _plain(value)) for name, value in columns.kept(row)),
        shares_id=bool(id),
        document=columns.document(row) or documents.of_text(text),
    )


def _fields(number: int, item: Any) -> dict[str, Any]:
    if is_empty(item):
        return {}
    if not is_row(item):
        raise MonogenError(f"item {number} is of type {type(item).__name__}: give rows or (id, text) pairs")
    if isinstance(item, Mapping):
        return {str(name): value for name, value in item.items()}
    return dict(zip(item._fields if _is_named(item) else ("id", "text"), item, strict=True))


def _is_named(item: object) -> bool:
    return hasattr(item, "_fields")


def _plain(value: Any) -> Any:
    """As a file would give it, without the types of NumPy and pandas."""
    if is_empty(value) and not isinstance(value, str):
        return None
    return msgspec.to_builtins(value, enc_hook=_as_builtin)


def _as_builtin(value: Any) -> Any:
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _frame_rows(frame: Any) -> Iterator[dict[str, Any]]:
    """The index is the id unless a column is, and a named index is also a column."""
    names = [str(name) for name in frame.columns]
    index = [] if find_column(names, ["id"]) else ["id"]
    if frame.index.name is not None:
        index.append(str(frame.index.name))
    for label, *cells in frame.itertuples(name=None):
        yield dict.fromkeys(index, label) | dict(zip(names, cells, strict=True))


def _dataset_rows(dataset: Any) -> Iterator[dict[str, Any]]:
    """A class label is read as its name, as in Parquet."""
    features = (dataset.features or {}).items()
    classes = {name: dict(enumerate(kind.names)) for name, kind in features if hasattr(kind, "names")}
    for row in dataset.with_format(None):
        yield row | {name: names.get(row[name]) for name, names in classes.items()}
