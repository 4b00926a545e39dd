"""Copies of the splits for `datasets`, whose JSON reader turns "2024-03-01" into "2024-03-01 00:00:00".

It guesses each column's type before it looks at the declared one, and has no option against that.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from monogen.pairs import SPLITS
from monogen.system.parallel import batched

COPIES = {split: f".monogen-{split}.parquet" for split in SPLITS}  # hidden, so no command reads a pair twice
_DATE = re.compile(rb':"\d{4}-\d\d-\d\d(?:[ T][\d:.,Z+-]+)?"')
_BATCH_ROWS = 10_000


def holds_dates(paths: Iterable[Path]) -> bool:
    for path in paths:
        with path.open("rb") as file:
            if any(map(_DATE.search, file)):
                return True
    return False


def write_copy(split: Path, copy: Path, features: list[dict[str, Any]]) -> None:
    """`features` are the columns as the card's header declares them."""
    import pyarrow
    import pyarrow.parquet

    schema = pyarrow.schema(_fields(features))
    with split.open("rb") as file, pyarrow.parquet.ParquetWriter(copy, schema) as writer:
        for batch in batched(map(msgspec.json.decode, file), _BATCH_ROWS):
            writer.write_table(pyarrow.Table.from_pylist(batch, schema))


def _fields(features: list[dict[str, Any]]) -> list[tuple[str, Any]]:
    return [(feature["name"], _type(feature)) for feature in features]


def _type(feature: dict[str, Any]) -> Any:
    import pyarrow

    match feature:
        case {"struct": members}:
            return pyarrow.struct(_fields(members))
        case {"list": members}:
            return pyarrow.list_(pyarrow.struct(_fields(members)))
        case {"sequence": name}:
            return pyarrow.list_(pyarrow.type_for_alias(name))
    return pyarrow.type_for_alias(feature["dtype"])
