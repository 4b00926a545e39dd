"""Writes batches of rows as Parquet, JSONL, CSV or TSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any, BinaryIO

import msgspec

from monogen.pairs import LABELS
from monogen.system.spreadsheet import as_text

FORMATS = ("parquet", "jsonl", "csv", "tsv")
Batch = list[dict[str, Any]]


def write_table(file: BinaryIO, format: str, columns: Sequence[str], batches: Iterable[Batch]) -> None:
    if format == "parquet":
        _write_parquet(file, columns, batches)
    elif format == "jsonl":
        file.writelines(map(msgspec.json.Encoder().encode_lines, batches))
    else:
        _write_delimited(file, columns, batches, "," if format == "csv" else "\t")


def _write_delimited(
    file: BinaryIO, columns: Sequence[str], batches: Iterable[Batch], delimiter: str
) -> None:
    def lines(rows: Iterable[Iterable[object]]) -> bytes:
        csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
        return text.getvalue().encode()

    file.write("\N{ZERO WIDTH NO-BREAK SPACE}".encode() + lines([map(as_text, columns)]))  # for Excel
    for batch in batches:
        file.write(lines([_cell(row.get(name)) for name in columns] for row in batch))


def _cell(value: object) -> object:
    if isinstance(value, str):
        return as_text(value)
    return msgspec.json.encode(value).decode() if isinstance(value, list | dict) else value


def _write_parquet(file: BinaryIO, columns: Sequence[str], batches: Iterable[Batch]) -> None:
    import pyarrow
    import pyarrow.parquet

    text = pyarrow.string()
    types = {
        "label": pyarrow.int64(),
        "choices": pyarrow.list_(text),
        "messages": pyarrow.list_(pyarrow.struct({"role": text, "content": text})),
    }
    schema = pyarrow.schema({name: types.get(name, text) for name in columns})
    if "label" in columns:  # `datasets` reads the classes from here
        features = {name: {"dtype": "string", "_type": "Value"} for name in columns}
        described = features | {"label": {"names": LABELS, "_type": "ClassLabel"}}
        schema = schema.with_metadata({"huggingface": msgspec.json.encode({"info": {"features": described}})})
    with pyarrow.parquet.ParquetWriter(file, schema) as writer:
        for batch in batches:
            writer.write_table(pyarrow.Table.from_pylist(batch, schema))
