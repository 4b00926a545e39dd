"""Sentences in one column of a table."""

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from monogen.ccg import RawText
from monogen.readers import documents
from monogen.readers.source import Record, Source, fault
from monogen.system.errors import InputError
from monogen.system.tables import Row, find_column, rows

USUAL_NAMES = ("text", "sentence", "sentences", "sent", "raw")
SAMPLE_ROWS = 50
CELLS = ("cell", "named cell")


class Columns(NamedTuple):
    text: str
    keep: tuple[str, ...]
    group: str | None

    @classmethod
    def find(
        cls,
        sample: Sequence[Row],
        path: str | None,
        field: str | None,
        keep: tuple[str, ...],
        group: str | None,
    ) -> "Columns":
        """Checks the names against a table's first rows. One with no `path` comes from Python."""
        names = list(dict.fromkeys(name for row in sample for name in row.fields))
        option, choices = "--{}" if path else "{}=", ", ".join(names)[:200]
        if not (text := _text_column(sample, names, field)):
            problem = f"there is no column {field!r}" if field else "which column holds the text?"
            message = f"{problem} (name one with {option.format('field')}: {choices})"
            raise InputError(message, path, sample[0].line if path else None)
        for name, keyword, purpose in asked_for(keep, group):
            if names and not find_column(names, [name]):
                message = (
                    f"there is no column {name!r} to {purpose} ({option.format(keyword)} takes: {choices})"
                )
                raise InputError(message, path)
        return cls(text, keep, group)

    def kept(self, row: Row) -> tuple[tuple[str, Any], ...]:
        return tuple((name, cell(row, name)) for name in self.keep)

    def document(self, row: Row) -> str:
        """Empty where the row is in no group."""
        value = as_name(cell(row, self.group)).strip() if self.group else ""
        return value and documents.named(f"group {value}")


def asked_for(keep: Sequence[str], group: str | None) -> list[tuple[str, str, str]]:
    """Each column that a table must have, with the option that names it and what it is for."""
    return [(name, "keep", "keep") for name in keep] + ([(group, "group", "group by")] if group else [])


def split(source: Source) -> Iterator[Record]:
    table = rows(source.file, [source.field] if source.field else USUAL_NAMES)
    sample = list(islice(table, SAMPLE_ROWS))
    sound = [row for row in sample if isinstance(row, Row)]
    columns = Columns.find(sound, source.file.name, source.field, source.keep, source.group)
    id_column = find_column(dict.fromkeys(name for row in sound for name in row.fields), ["id"])
    for number, row in enumerate(chain(sample, table), 1):
        if isinstance(row, InputError):
            yield fault(row.path, row.line, row.message)
        elif not isinstance(text := cell(row, columns.text, missing=False), str | None):
            yield fault(source.file.name, row.line, f"this row has no text under {columns.text!r}")
        elif text and not text.isspace():
            record = source.record("cell", row.line, number, text)
            if id_column and (id := cell(row, id_column)) not in (None, ""):
                record = replace(record, format="named cell", id=str(id))
            yield replace(record, columns=columns.kept(row), document=columns.document(row))


def decode(record: Record) -> list[RawText]:
    shares_id = record.format == "named cell"
    return [RawText(record.id, record.data.strip(), True, columns=record.columns, shares_id=shares_id)]


def is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    if (pandas := sys.modules.get("pandas")) and pandas.isna(value) is True:
        return True
    return value is None or (isinstance(value, float) and math.isnan(value))


def as_name(value: Any) -> str:
    """One gap in a column of whole numbers makes pandas turn 7 into 7.0."""
    if is_empty(value):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def cell(row: Row, column: str, missing: Any = None) -> Any:
    name = column if column in row.fields else find_column(row.fields, [column])
    return missing if name is None else row.fields[name]


def _text_column(sample: Sequence[Row], names: Sequence[str], field: str | None) -> str | None:
    if found := find_column(names, [field] if field else USUAL_NAMES):
        return found
    if not sample:
        return field or USUAL_NAMES[0]
    if not field and (len(names) == 1 or all(map(str.isdigit, names))):
        wordy = [name for name in names if any(_has_words(row.fields.get(name)) for row in sample)]
        if len(wordy) == 1:
            return wordy[0]
    return None


def _has_words(value: Any) -> bool:
    return isinstance(value, str) and sum(word[0].isalpha() for word in value.split()) > 1
