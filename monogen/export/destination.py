"""Where an export goes: one file, a stream, or a folder with a file for each split."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import IO

import msgspec

from monogen.export.job import Row
from monogen.export.tables import FORMATS, Batch, write_table
from monogen.pairs import SPLITS
from monogen.system.errors import MonogenError
from monogen.system.files import StrPath, is_stream, open_output
from monogen.system.parallel import batched

_BATCH_ROWS = 10_000
_MOST_SPLITS = 50
_decode = msgspec.msgpack.Decoder(list[Row]).decode


class Destination:
    """A folder has the format `usual` unless another is named, and the files `beside` with its splits."""

    def __init__(
        self, out: StrPath, format: str | None, usual: str, beside: Sequence[str], *, overwrite: bool
    ) -> None:
        self.out, self._beside, self._overwrite = out, beside, overwrite
        name, format = os.fspath(out), format and format.lower().lstrip(".")
        suffix = Path(name.lower().removesuffix(".gz")).suffix[1:]
        self.is_folder = not is_stream(out) and (
            name.endswith(("/", os.sep)) or Path(out).is_dir() or not suffix
        )
        if self.is_folder or is_stream(out):
            self.format = format or (usual if self.is_folder else suffix if suffix in FORMATS else "jsonl")
        else:
            self.format = suffix
        if self.format not in FORMATS:
            raise MonogenError(
                f"cannot write {self.format}: OUT is a folder, - or a file of {', '.join(FORMATS)}"
            )
        if format not in (None, self.format):
            raise MonogenError(f"--format is {format}, but {name} is named {self.format}; leave --format out")
        if self.format == "parquet" and name.lower().endswith(".gz"):
            raise MonogenError(f"Parquet is compressed already; leave .gz out of {name}")

    def files(self, splits: Iterable[str] = SPLITS) -> list[StrPath]:
        if not self.is_folder:
            return [self.out]
        return [*map(self._file_of, splits), *(Path(self.out, name) for name in self._beside)]

    def refuse_to_replace(self, splits: Iterable[str] = SPLITS) -> None:
        """A file that OUT names is meant; those in a folder may be somebody's own."""
        if self.is_folder and not self._overwrite:
            for file in filter(os.path.lexists, self.files(splits)):
                raise MonogenError(f"{file} exists: add --overwrite to replace it, or change -o")

    def stream(self, rows: Iterable[Row], columns: Sequence[str], *, one_split: bool) -> Counter[str | None]:
        """A stream cannot wait to see whether a second split comes, so its rows name theirs."""
        counts = Counter[str | None]()
        batches = _counted(batched(rows, _BATCH_ROWS // 10), counts)
        if first := next(batches, None):
            named = not one_split and any(counts)
            self._write(self.out, columns, chain([first], batches), with_split=named)
        return counts

    def write(self, spool: "Spool", columns: Sequence[str], beside: Mapping[str, str]) -> None:
        if not self.is_folder:
            self._write(self.out, columns, spool.batches(), with_split=len(spool.counts) > 1)
            return
        names = file_names(spool.counts)
        with ExitStack() as outputs:  # no file is replaced before all are written
            for split, name in names.items():
                own = ([row for of, row in batch if of == split] for batch in spool.batches(split))
                file = outputs.enter_context(open_output(self._file_of(name)))
                write_table(file, self.format, columns, own)
            for name, text in beside.items():
                outputs.enter_context(open_output(Path(self.out, name))).write(text.encode())
        for stale in set(SPLITS).difference(names.values()):  # it would mix two exports
            self._file_of(stale).unlink(missing_ok=True)

    def _file_of(self, split: str) -> Path:
        return Path(self.out, f"{split}.{self.format}")

    def _write(
        self, path: StrPath, columns: Sequence[str], batches: Iterable[list[Row]], *, with_split: bool
    ) -> None:
        def rows(batch: list[Row]) -> Batch:
            return [row | {"split": split} if with_split else row for split, row in batch]

        with open_output(path) as file:
            write_table(file, self.format, [*columns, *["split"] * with_split], map(rows, batches))


class Spool:
    """The rows on disk. Which splits there are, and so which columns and files, is known only at the end."""

    def __init__(self, rows: Iterable[Row], file: IO[bytes]) -> None:
        self.counts = Counter[str | None]()
        self._file, self._index = file, list[tuple[int, int, set[str | None]]]()
        for batch in _counted(batched(rows, _BATCH_ROWS), self.counts):
            start = file.tell()
            self._index.append(
                (start, file.write(msgspec.msgpack.encode(batch)), {split for split, _ in batch})
            )

    def batches(self, *splits: str | None) -> Iterator[list[Row]]:
        for start, size, held in self._index:
            if held.issuperset(splits):
                self._file.seek(start)
                yield _decode(self._file.read(size))


def file_names(splits: Iterable[str | None]) -> dict[str | None, str]:
    """Pairs with no split are all for training, unless others say that they are."""
    splits = list(splits)
    names = {split: split or ("unsplit" if len(splits) > 1 else "train") for split in splits}
    odd = [name for name in names.values() if not re.fullmatch(r"\w[\w -]{0,60}", name)]
    if odd or len(set(names.values())) < len(names) or len(names) > _MOST_SPLITS:
        shown = ", ".join((odd or list(names.values()))[:3])
        raise MonogenError(f"cannot name a file for each of the splits {shown}…; export to one file")
    return names


def _counted(batches: Iterable[list[Row]], counts: Counter[str | None]) -> Iterator[list[Row]]:
    for batch in batches:
        counts.update(split for split, _ in batch)
        yield batch
