"""The rows of a Parquet file, a batch at a time."""

import io
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any

import msgspec
import pyarrow
import pyarrow.parquet

from monogen.system.errors import InputError
from monogen.system.opening import InputFile

_BATCH_ROWS = 2000


def parquet_rows(file: InputFile) -> Iterator[dict[str, Any]]:
    """Values are as JSON would hold them: a date is its ISO text."""
    with ExitStack() as stack:
        binary: IO[bytes] = file.binary
        if not (isinstance(file.binary.raw, io.BufferedReader) and binary.seekable()):
            binary = stack.enter_context(TemporaryFile())  # the index is at the end
            shutil.copyfileobj(file.binary, binary)
        try:
            table = pyarrow.parquet.ParquetFile(binary)
            classes = _class_names(table.schema_arrow.metadata or {})
            for batch in table.iter_batches(_BATCH_ROWS, use_threads=False):
                for row in msgspec.to_builtins(batch.to_pylist(), builtin_types=[bytes], enc_hook=str):
                    yield {name: _cell(value, classes.get(name, ())) for name, value in row.items()}
        except (pyarrow.ArrowException, OSError) as error:
            raise InputError(f"this Parquet file is damaged ({error}); copy it again", file.name) from None


def _cell(value: Any, classes: Collection[str]) -> Any:
    if isinstance(value, bytes):  # some writers store text without saying so
        return value.decode(errors="replace")
    return dict(enumerate(classes)).get(value, value) if classes else value


def _class_names(metadata: dict[bytes, bytes]) -> dict[str, list[str]]:
    """Hugging Face stores a class label as a number, and data sets number their classes differently."""
    try:
        features = msgspec.json.decode(metadata[b"huggingface"])["info"]["features"]
        return {
            name: feature["names"]
            for name, feature in features.items()
            if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
        }
    except (KeyError, TypeError, AttributeError, msgspec.DecodeError):
        return {}
