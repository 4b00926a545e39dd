"""Rows of CSV, TSV and JSONL files, as people and spreadsheets save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

import msgspec

from monogen.errors import InputError
from monogen.readers.json_values import json_values
from monogen.readers.source import Malformed, Source, StrPath, check_text, open_source

_DELIMITERS = "\t,;|"
_SAMPLE_LINES = 50
_MAX_ROW_LINES = 200
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]"])')
_NOT_IN_A_NAME = re.compile(r"[\s_-]+")

_Line = tuple[int, str]


class Row(msgspec.Struct, frozen=True):
    line: int
    fields: dict[str, Any]


def read_rows(
    path: StrPath,
    columns: Iterable[str] = (),
    *,
    format: str | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> Iterator[Row]:
    """The rows of a table. `columns` are names that its header may hold, which find it below a title."""
    with open_source(path) as source:
        for row in rows(source, columns, format):
            if isinstance(row, Row):
                yield row
            elif on_error:
                on_error(row)
            else:
                raise row


def rows(
    source: Source, columns: Iterable[str] = (), format: str | None = None
) -> Iterator[Row | InputError]:
    named_json = (format or source.name.lower().removesuffix(".gz")).endswith(("json", "jsonl"))
    if named_json or _JSON.match(source.head()):
        return _json_rows(source)
    return _delimited_rows(source, {_plain(name) for name in columns})


def find_column(names: Iterable[str], wanted: Iterable[str]) -> str | None:
    """The first of `wanted` that is among `names`, as written there. Case, spaces, _ and - do not count."""
    written = {_plain(name): name for name in reversed(list(names))}
    return next((written[name] for name in map(_plain, wanted) if name in written), None)


def _plain(name: str) -> str:
    return _NOT_IN_A_NAME.sub("", name).casefold()


def _json_rows(source: Source) -> Iterator[Row | InputError]:
    for at, text in json_values(source):
        try:
            check_text(text)
            value = msgspec.json.decode(text, type=dict[str, Any] | str)
        except Malformed as error:
            yield InputError(str(error), source.name, at)
        except (msgspec.DecodeError, RecursionError) as error:
            yield InputError(f"expected a JSON object: {error}", source.name, at)
        else:
            yield Row(at, {"text": value} if isinstance(value, str) else value)


def _delimited_rows(source: Source, columns: set[str]) -> Iterator[Row | InputError]:
    lines = source.lines()
    sample = list(islice(lines, _SAMPLE_LINES))
    if not any(line.strip() for _, line in sample):
        return
    start, delimiter, names = _find_header(sample, columns)
    try:
        check_text("".join(line for _, line in sample[: start or 1]))
    except Malformed as error:
        raise InputError(str(error), source.name, start or 1) from None
    width = len(names)
    for at, cells in _cells(chain(sample[start:], lines), delimiter, width):
        try:
            check_text("".join(cells))
            if any(cell.strip() for cell in cells[width:]):
                raise Malformed(
                    f"{len(cells)} cells under a header of {width}; quote cells that hold {delimiter!r}"
                )
        except Malformed as error:
            yield InputError(str(error), source.name, at)
            continue
        cells = [cell.strip() for cell in cells[:width]]
        if any(cells) and cells != names:
            cells += [""] * (width - len(cells))
            yield Row(at, {name: cell for name, cell in zip(_unique(names), cells, strict=True) if name})


def _unique(names: Sequence[str]) -> Sequence[str]:
    """A repeated name gets its column's number, so that it does not hide the first."""
    if len(set(names)) == len(names):
        return names
    seen: set[str] = set()
    unique = []
    for number, name in enumerate(names, 1):
        unique.append(f"{name} ({number})" if name and name in seen else name)
        seen.add(name)
    return unique


def _find_header(sample: Sequence[_Line], columns: set[str]) -> tuple[int, str, list[str]]:
    """The number of lines before the first row, the delimiter, and the columns' names."""
    candidates = []
    for delimiter in _DELIMITERS:
        table = [[cell.strip() for cell in _split(line, delimiter)] for _, line in sample]
        widths = Counter(len(cells) for cells in table if any(cells))
        for index, cells in enumerate(table):
            known = sum(_plain(cell) in columns for cell in cells)
            filled = sum(map(bool, cells))
            # Failing a known name, a header is the first row as wide as most, with no title's empty cells.
            usual = filled > 1 and 2 * widths[len(cells)] > widths.total()
            if filled:
                rank = (known, known and filled, usual, -index)
                candidates.append((rank, index + 1, delimiter, cells))
    if not candidates:
        return len(sample), "\t", []
    (known, _, usual, _), start, delimiter, names = max(candidates, key=lambda candidate: candidate[0])
    if not (known or usual) and len(names) == 1 and names[0].count(" ") > 1:
        return 0, delimiter, ["text"]  # one column of sentences, with no header
    return start, delimiter, names


def _split(line: str, delimiter: str) -> list[str]:
    return _unquoted(iter([line]), delimiter) or line.rstrip("\n").split(delimiter)


def _unquoted(lines: Iterator[str], delimiter: str) -> list[str] | None:
    """The first row by the rules of CSV, or None if it breaks them."""
    try:
        return next(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True), None)
    except csv.Error:
        return None


def _cells(lines: Iterator[_Line], delimiter: str, width: int) -> Iterator[tuple[int, list[str]]]:
    """Quotes count only where they follow CSV's rules: corpora in TSV leave them unbalanced."""
    ahead: deque[_Line] = deque()

    def row_lines(taken: list[_Line]) -> Iterator[str]:
        yield taken[0][1]
        while len(taken) < _MAX_ROW_LINES and (line := ahead.popleft() if ahead else next(lines, None)):
            taken.append(line)
            yield line[1]

    while first := ahead.popleft() if ahead else next(lines, None):
        at, line = first
        cells = line.rstrip("\n").split(delimiter)
        if '"' in line:
            taken = [first]
            quoted = _unquoted(row_lines(taken), delimiter)
            whole_rows = delimiter == "\t" and all(0 < text.count("\t") == width - 1 for _, text in taken)
            if quoted and not (whole_rows and (len(taken) > 1 or len(quoted) != width)):
                cells = quoted
            else:
                ahead.extendleft(reversed(taken[1:]))
        yield at, cells
