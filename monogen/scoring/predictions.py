"""A file of a system's answers, and which problem each one answers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from monogen.errors import InputError
from monogen.files import StrPath
from monogen.inputs import InputFile, Row, find_column, open_input, rows
from monogen.pairs.items import own_id
from monogen.scoring.answers import read_labels
from monogen.spreadsheet import from_text

_COLUMNS = (
    "prediction",
    "predictions",
    "predicted",
    "predicted_label",
    "pred",
    "output",
    "response",
    "completion",
)


class Prediction(NamedTuple):
    id: str
    text: str
    line: int


class Predictions:
    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        with open_input(path, encoding=encoding) as file:
            self.name, self.rows = file.name, _lines(file) if _is_bare(file) else _table(file)
        if not self.rows:
            raise InputError("holds no predictions", self.name)
        self.has_ids = any(row.id for row in self.rows)

    def by_id(self) -> dict[str, str]:
        answers: dict[str, str] = {}
        for row in self.rows:
            if not row.id:
                raise InputError("this prediction has no id, as the others have", self.name, row.line)
            if answers.setdefault(row.id, row.text) != row.text:
                raise InputError(
                    f"the id {row.id} is answered twice, differently; keep one", self.name, row.line
                )
        return answers

    def choose_order(self, orders: Sequence[Sequence[int]]) -> Sequence[int]:
        """Of the runs of problems that the rows may stand for, the first that is as long as they are."""
        for order in orders:
            if len(order) == len(self.rows):
                return order
        raise InputError(
            f"has {len(self.rows):,} predictions for {len(orders[0]):,} pairs, and no ids to match them by: "
            "add the column id, or give a row for each pair",
            self.name,
        )


def _is_bare(file: InputFile) -> bool:
    """Whether it has an answer a line and no header, as a loop of `print` writes."""
    if file.is_parquet:
        return False
    lines = file.head().lstrip().splitlines()
    is_json = bool(re.match(r'[{\["]', file.head().lstrip()))
    names = (re.split(r"[\t,;|]", line.replace('"', "")) for line in lines[:50])
    if is_json or any(find_column(cells, ("id", *_COLUMNS)) for cells in names):
        return False
    is_table = any(re.search(r"\t|[,;|]\S", line.strip()) for line in lines[:1])
    return not is_table and (file.name.lower().endswith(".txt") or any(read_labels(lines[:1], {})))


def _lines(file: InputFile) -> list[Prediction]:
    found = [Prediction("", line.strip(), at) for at, line in file.lines()]
    while found and not found[-1].text:
        found.pop()
    return found


def _table(file: InputFile) -> list[Prediction]:
    found, columns = [], dict[tuple[str, ...], str | None]()
    for row in rows(file, ("id", *_COLUMNS)):
        if not isinstance(row, Row):
            raise row
        if (names := tuple(row.fields)) not in columns:
            columns[names] = find_column(names, (*_COLUMNS, *["text"] * (len(names) == 1)))
        value = row.fields.get(columns[names] or "")
        found.append(
            Prediction(own_id(row.fields), "" if value is None else from_text(str(value).strip()), row.line)
        )
    if found and not any(columns.values()):
        raise InputError(
            f"no prediction column among {', '.join(next(iter(columns)))[:200]}; "
            "name the columns id and prediction",
            file.name,
        )
    return found
