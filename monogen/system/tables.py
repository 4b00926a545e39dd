"""Rows of CSV, TSV, JSONL and Parquet files, as people and spreadsheets save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

import msgspec

from monogen.system.errors import InputError
from monogen.system.json_values import json_values
from monogen.system.opening import InputFile, Malformed, StrPath, check_text, open_input
from monogen.system.spreadsheet import from_text

_DELIMITERS = "\t,;|"
_SAMPLE_LINES = 50
_MAX_ROW_LINES = 200
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]"])')
_SENTENCE = re.compile(r"""\w\s+\S.*[.!?]["'”’)]?$|\w!$|(?:\S+\s+){4}\S""")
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
    encoding: str | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> Iterator[Row]:
    """The rows of a table. `columns` are names that its header may hold, which find it below a title."""
    with open_input(path, encoding=encoding) as file:
        for row in rows(file, columns, format):
            if isinstance(row, Row):
                yield row
            elif on_error:
                on_error(row)
            else:
                raise row


def rows(
    file: InputFile, columns: Iterable[str] = (), format: str | None = None
) -> Iterator[Row | InputError]:
    if file.is_parquet:
        from monogen.system.parquet import parquet_rows

        return (Row(number, fields) for number, fields in enumerate(parquet_rows(file), 1))
    if file.name.lower().endswith(".parquet"):
        raise InputError("this is not a Parquet file, whatever its name says", file.name)
    named_json = (format or file.name.lower().removesuffix(".gz")).endswith(("json", "jsonl"))
    if named_json or _JSON.match(file.head()):
        return _json_rows(file)
    return _delimited_rows(file, {_plain(name) for name in columns})


def find_column(names: Iterable[str], wanted: Iterable[str]) -> str | None:
    """The first of `wanted` that is among `names`, as written there. Case, spaces, _ and - do not count."""
    written = {_plain(name): name for name in reversed(list(names))}
    return next((written[name] for name in map(_plain, wanted) if name in written), None)


def _plain(name: str) -> str:
    return _NOT_IN_A_NAME.sub("", name).casefold()


def _json_rows(file: InputFile) -> Iterator[Row | InputError]:
    for at, text in json_values(file):
        try:
            check_text(text)
            value = msgspec.json.decode(text, type=dict[str, Any] | str)
        except Malformed as error:
            yield InputError(str(error), file.name, at)
        except (msgspec.DecodeError, RecursionError) as error:
            yield InputError(f"expected a JSON object: {error}", file.name, at)
        else:
            yield Row(at, {"text": value} if isinstance(value, str) else value)


def _delimited_rows(file: InputFile, columns: set[str]) -> Iterator[Row | InputError]:
    lines = file.lines()
    sample = list(islice(lines, _SAMPLE_LINES))
    if not any(line.strip() for _, line in sample):
        return
    start, delimiter, names = _find_header(sample, columns)
    try:
        check_text("".join(line for _, line in sample[: start or 1]))
    except Malformed as error:
        raise InputError(str(error), file.name, start or 1) from None
    width, keys = len(names), _unique([from_text(name) for name in names])
    for at, cells in _cells(chain(sample[start:], lines), delimiter, width):
        try:
            check_text("".join(cells))
            if any(cell.strip() for cell in cells[width:]):
                raise Malformed(
                    f"{len(cells)} cells under a header of {width}; quote cells that hold {delimiter!r}"
                )
        except Malformed as error:
            yield InputError(str(error), file.name, at)
            continue
        cells = [cell.strip() for cell in cells[:width]]
        if any(cells) and cells != names:
            cells += [""] * (width - len(cells))
            yield Row(at, {name: from_text(cell) for name, cell in zip(keys, cells, strict=True) if name})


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


class _Header(NamedTuple):
    """A line that may be the header."""

    at: int
    delimiter: str
    names: list[str]
    known: int  # how many of the names were asked for
    is_usual: bool  # as wide as most rows, and with more than a title's one cell

    def rank(self) -> tuple[int, int, bool, int]:
        """Failing a known name, the first usual row wins."""
        return self.known, self.known and sum(map(bool, self.names)), self.is_usual, -self.at


def _find_header(sample: Sequence[_Line], columns: set[str]) -> tuple[int, str, list[str]]:
    """The number of lines before the first row, the delimiter, and the columns' names."""
    lines = [line for _, line in sample]
    headers = [header for delimiter in _DELIMITERS for header in _possible_headers(lines, delimiter, columns)]
    if not headers:
        return len(sample), "\t", []
    at, delimiter, names, known, is_usual = max(headers, key=_Header.rank)
    # With no header, columns are called by their numbers.
    if not known and is_usual and any(_SENTENCE.search(name[-200:]) or name[:1].isdigit() for name in names):
        return at, delimiter, [str(number) for number in range(1, len(names) + 1)]
    if not (known or is_usual) and len(names) == 1 and not re.fullmatch(r"[\w-]+", names[0]):
        return 0, delimiter, ["1"]
    return at + 1, delimiter, names


def _possible_headers(lines: Sequence[str], delimiter: str, columns: set[str]) -> Iterator[_Header]:
    table = [[cell.strip() for cell in _split(line, delimiter)] for line in lines]
    widths = Counter(len(cells) for cells in table if any(cells))
    is_punctuation = _is_punctuation(delimiter, lines)
    for at, cells in enumerate(table):
        if filled := sum(map(bool, cells)):
            is_usual = filled > 1 and 2 * widths[len(cells)] > widths.total() and not is_punctuation
            yield _Header(at, delimiter, cells, _known_names(cells, columns), is_usual)


def _known_names(cells: Sequence[str], columns: set[str]) -> int:
    """None count in a row that holds a sentence too."""
    others = [cell for cell in cells if _plain(cell) not in columns]
    return 0 if any(cell.endswith(".") and " " in cell for cell in others) else len(cells) - len(others)


def _is_punctuation(delimiter: str, lines: Sequence[str]) -> bool:
    """Whether these are unquoted sentences, whose commas separate no cells."""
    text = "".join(lines)
    is_spaced = delimiter in ",;" and not re.search(rf'{delimiter}(?! [^"]|\d{{3}}\b)|"{delimiter}', text)
    return is_spaced and not text[:1].isdigit() and bool(_SENTENCE.search(lines[0].strip()[-200:]))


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
