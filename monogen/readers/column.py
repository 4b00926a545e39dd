"""Sentences in one column of a table."""

from collections.abc import Iterator

from monogen.errors import InputError
from monogen.readers.source import Record, Source, fault
from monogen.readers.tables import find_column, rows

_USUAL_NAMES = ("text", "sentence", "sentences", "sent", "raw")


def split(source: Source) -> Iterator[Record]:
    wanted = [source.field] if source.field else _USUAL_NAMES
    column, count = None, 0
    for row in rows(source, wanted):
        if isinstance(row, InputError):
            yield fault(row.path, row.line, row.message)
            continue
        name = column if column in row.fields else find_column(row.fields, wanted)
        if name is None and not source.field and not column and len(row.fields) == 1:
            name = next(iter(row.fields))
        if name is None and column is None:
            problem = (
                f"there is no column {source.field!r}" if source.field else "which column holds the text?"
            )
            names = ", ".join(row.fields)[:200]
            raise InputError(f"{problem} (name one with --field: {names})", source.name, row.line)
        column = name or column
        text = row.fields[name] if name is not None else False
        if text is not None and not isinstance(text, str):
            yield fault(source.name, row.line, f"the field {column!r} holds no text")
        elif text and not text.isspace():
            count += 1
            yield source.record("paragraph", row.line, count, " ".join(text.split()))
