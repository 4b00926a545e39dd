"""Sentences in one column of a table."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from monogen.ccg import RawText
from monogen.readers.source import Record, Source, fault
from monogen.system.errors import InputError
from monogen.system.tables import Row, find_column, rows

_USUAL_NAMES = ("text", "sentence", "sentences", "sent", "raw")
_SAMPLE_ROWS = 50


def split(source: Source) -> Iterator[Record]:
    table = rows(source.file, [source.field] if source.field else _USUAL_NAMES)
    sample = list(islice(table, _SAMPLE_ROWS))
    column = _text_column(source, [row for row in sample if isinstance(row, Row)])
    names = dict.fromkeys(name for row in sample if isinstance(row, Row) for name in row.fields)
    if names and (missing := [name for name in source.keep if not find_column(names, [name])]):
        message = f"there is no column {missing[0]!r} to keep (--keep takes: {', '.join(names)[:200]})"
        raise InputError(message, source.file.name)
    id_column = find_column(names, ["id"])
    for number, row in enumerate(chain(sample, table), 1):
        if isinstance(row, InputError):
            yield fault(row.path, row.line, row.message)
        elif not isinstance(text := _cell(row, column, missing=False), str | None):
            yield fault(source.file.name, row.line, f"this row has no text under {column!r}")
        elif text and not text.isspace():
            record = source.record("cell", row.line, number, text)
            if id_column and (id := _cell(row, id_column)) not in (None, ""):
                record = replace(record, format="named cell", id=str(id))
            yield replace(record, columns=tuple((name, _cell(row, name)) for name in source.keep))


def decode(record: Record) -> list[RawText]:
    shares_id = record.format == "named cell"
    return [RawText(record.id, record.data.strip(), True, columns=record.columns, shares_id=shares_id)]


def _cell(row: Row, column: str, missing: Any = None) -> Any:
    name = column if column in row.fields else find_column(row.fields, [column])
    return missing if name is None else row.fields[name]


def _text_column(source: Source, sample: Sequence[Row]) -> str:
    names = list(dict.fromkeys(name for row in sample for name in row.fields))
    if found := find_column(names, [source.field] if source.field else _USUAL_NAMES):
        return found
    if not sample:
        return source.field or _USUAL_NAMES[0]
    if not source.field and (len(names) == 1 or all(map(str.isdigit, names))):
        wordy = [name for name in names if any(_has_words(row.fields.get(name)) for row in sample)]
        if len(wordy) == 1:
            return wordy[0]
    problem = f"there is no column {source.field!r}" if source.field else "which column holds the text?"
    choices = ", ".join(names)[:200]
    raise InputError(f"{problem} (name one with --field: {choices})", source.file.name, sample[0].line)


def _has_words(cell: Any) -> bool:
    return isinstance(cell, str) and sum(word[0].isalpha() for word in cell.split()) > 1
