"""Reads a file of a system's answers."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from monogen.models.scoring.answers import read_labels
from monogen.models.scoring.responses import answer_column, answer_text, layout
from monogen.system.errors import InputError
from monogen.system.limits import MAX_MEMBER_BYTES
from monogen.system.opening import InputFile
from monogen.system.tables import Row, find_column, rows

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]"]|"[^\n]*"\s*(?:[\n,;\t|]|\Z))')
_KEYED_BY_ID = re.compile(r'\s*\{\s*"[a-f]*\d[\da-f]*"\s*:')


class Prediction(NamedTuple):
    text: str
    line: int
    fields: dict[str, Any]  # the rest of its row, which may say which problem it answers


class Rejected(str):
    """An answer in which a test harness found no choice. It is wrong here too, whatever it seems to say."""


class Predictions(NamedTuple):
    name: str  # of the file
    rows: list[Prediction]
    system: str
    choices: frozenset[str] = frozenset()  # those that the system was offered, where that is known
    is_log: bool = False  # of a test harness, which may have been told to ask only some questions


def read_predictions(file: InputFile) -> Predictions:
    if not file.is_parquet and _KEYED_BY_ID.match(file.head()):
        found = _table(_entries(file), file.name)
    else:
        found = _lines(file) if _is_bare(file) else _table(rows(file, _header()), file.name)
    if not found:
        raise InputError("holds no predictions", file.name)
    return Predictions(file.name, found, file.name)


def _header() -> list[str]:
    return [*layout()["id"], *layout()["answer"]]


def _is_bare(file: InputFile) -> bool:
    """Whether it has an answer a line and no header, as a loop of `print` writes."""
    if file.is_parquet or _JSON.match(file.head()):
        return False
    lines = file.head().lstrip().splitlines()
    names = (re.split(r"[\t,;|]", line.replace('"', "")) for line in lines[:50])
    if any(find_column(cells, _header()) for cells in names):
        return False
    is_table = any(re.search(r"\t|[,;]\S|(?<!<)\|[^\s>]", line.strip()) for line in lines[:1])
    return not is_table and (file.name.lower().endswith(".txt") or any(read_labels(lines[:1], {})))


def _lines(file: InputFile) -> list[Prediction]:
    found = [Prediction(line.strip(), at, {}) for at, line in file.lines()]
    while found and not found[-1].text:
        found.pop()
    return found


def _entries(file: InputFile) -> Iterator[Row]:
    """Of one JSON object, whose keys are ids. `rows` would drop keys that are numbers."""
    try:
        entries = json.loads(file.stream.read(MAX_MEMBER_BYTES))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"is not one JSON object of ids and answers ({error}); write id and prediction on each line",
            file.name,
        ) from None
    for number, (key, value) in enumerate(entries.items(), 1):
        is_row = isinstance(value, dict) and answer_column(tuple(value))
        yield Row(number, {"id": key} | (value if is_row else {"prediction": value}))


def _table(table: Iterable[Row | InputError], name: str) -> list[Prediction]:
    found, has_answers = [], False
    for row in table:
        if not isinstance(row, Row):
            raise row
        fields = dict(row.fields)
        has_answers |= bool(column := answer_column(tuple(fields)))
        text = answer_text(fields.pop(column or "", None))
        # A tool may repeat the row that it was given, under a name such as `doc` or `input`.
        nested = [inner for inner in fields.values() if isinstance(inner, dict)]
        given = {key: value for inner in nested for key, value in inner.items() if not key.isdecimal()}
        found.append(Prediction(text, row.line, given | fields))
    if found and not has_answers:
        raise InputError(
            f"no prediction column among {', '.join(found[0].fields)[:200]}; "
            "name the columns id and prediction",
            name,
        )
    return found
