"""Writes JSON lines of any shape as JSONL or as a table."""

from collections.abc import Callable, Iterable, Iterator
from tempfile import TemporaryFile
from typing import Any, BinaryIO

import msgspec

from monogen.export.tables import Batch, write_table
from monogen.system.parallel import batched

_BATCH_ROWS = 10_000


def write_records(file: BinaryIO, format: str, lines: Iterable[bytes]) -> None:
    if format not in ("csv", "tsv", "parquet"):
        file.writelines(lines)
        return
    with TemporaryFile() as spool:  # the last record may still bring a column, or change one's type

        def batches() -> Iterator[Batch]:
            spool.seek(0)
            return batched(map(msgspec.json.decode, spool), _BATCH_ROWS)

        spool.writelines(lines)
        columns = list(dict.fromkeys(name for batch in batches() for row in batch for name in row))
        if format == "parquet":
            _write_parquet(file, columns, batches)
        else:
            write_table(file, format, columns, batches())


def _write_parquet(file: BinaryIO, columns: list[str], batches: Callable[[], Iterator[Batch]]) -> None:
    """A column that Parquet has no one type for is text, with JSON for the values that are not."""
    import pyarrow
    import pyarrow.parquet

    types = dict.fromkeys(columns, pyarrow.null())
    for batch in batches():
        types = {name: _widened(type, [row.get(name) for row in batch]) for name, type in types.items()}
    schema = pyarrow.schema({name: type or pyarrow.string() for name, type in types.items()})
    mixed = [name for name, type in types.items() if type is None]
    with pyarrow.parquet.ParquetWriter(file, schema) as writer:
        for batch in batches():
            rows = [row | {name: _as_json(row.get(name)) for name in mixed} for row in batch]
            writer.write_table(pyarrow.Table.from_pylist(rows, schema))


def _widened(type: Any, values: list[Any]) -> Any:
    """The Arrow type that holds these values too. None if there is none."""
    import pyarrow

    if type is None or {bool, float} <= {value.__class__ for value in values}:  # Arrow makes True 1.0
        return None
    try:
        schemas = [pyarrow.schema({"": each}) for each in (type, pyarrow.array(values).type)]
        wider = pyarrow.unify_schemas(schemas, promote_options="permissive").types[0]
    except (pyarrow.ArrowException, OverflowError):
        return None
    return None if "struct<>" in str(wider) else wider  # Parquet cannot hold {}


def _as_json(value: object) -> str | None:
    return value if isinstance(value, str | None) else msgspec.json.encode(value).decode()
