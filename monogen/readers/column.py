"""Sentences in one column of a table."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from monogen.errors import InputError
from monogen.readers.source import Record, Source, fault
from monogen.readers.tables import Row, find_column, rows

_USUAL_NAMES = ("text", "sentence", "sentences", "sent", "raw")
_SAMPLE_ROWS = 50


def split(source: Source) -> Iterator[Record]:
    table = rows(source, [source.field] if source.field else _USUAL_NAMES)
    sample = list(islice(table, _SAMPLE_ROWS))
    column = _text_column(source, [row for row in sample if isinstance(row, Row)])
    for number, row in enumerate(chain(sample, table), 1):
        if isinstance(row, InputError):
            yield fault(row.path, row.line, row.message)
            continue
        name = column if column in row.fields else find_column(row.fields, [column])
        if name is None or not isinstance(text := row.fields[name], str | None):
            yield fault(source.name, row.line, f"this row has no text under {column!r}")
        elif text and not text.isspace():
            yield source.record("paragraph", row.line, number, " ".join(text.split()))


def _text_column(source: Source, sample: Sequence[Row]) -> str:
    names = list(dict.fromkeys(name for row in sample for name in row.fields))
    if found := find_column(names, [source.field] if source.field else _USUAL_NAMES):
        return found
    if not sample:
        return source.field or _USUAL_NAMES[0]
    if not source.field and len(names) == 1 and any(" " in str(row.fields.get(names[0])) for row in sample):
        return names[0]
    problem = f"there is no column {source.field!r}" if source.field else "which column holds the text?"
    choices = ", ".join(names)[:200]
    raise InputError(f"{problem} (name one with --field: {choices})", source.name, sample[0].line)
