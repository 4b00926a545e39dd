"""Keeps each chunk's candidates as they arrive, so that a run that was stopped can go on.

Selection is cheap and depends only on the candidates, so a resumed run replays them and saves no other state.
"""

import struct
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

import msgspec

from monogen.pairs.keys import digest
from monogen.readers import Chunk
from monogen.system.errors import MonogenError

_FRAME = struct.Struct("<QI")  # an entry's length and checksum
_AFRESH = "run without --resume to start again"


class Journal:
    """A file of entries: the settings, then each chunk's digest with its result."""

    def __init__(self, path: Path, settings: dict[str, str], *, resume: bool) -> None:
        self._path = path
        self._settings = settings
        self._resume = resume

    def results(
        self, chunks: Iterable[Chunk], work: Callable[[Iterator[Chunk]], Generator[bytes, None, None]]
    ) -> Generator[bytes, None, None]:
        """A result for each chunk: from the file as far as it goes, then from `work`."""
        remaining = iter(chunks)
        digests: deque[bytes] = deque()

        def noted() -> Iterator[Chunk]:
            for chunk in remaining:
                digests.append(_digest(chunk))
                yield chunk

        with self._path.open("a+b" if self._resume else "w+b") as file:
            file.seek(0)
            entries = _entries(file)
            if (header := next(entries, None)) is not None:
                self._check_settings(msgspec.json.decode(header))
                yield from _replayed(entries, remaining)
            file.truncate()  # what a kill left half written
            if header is None:
                _append(file, msgspec.json.encode(self._settings))
            with closing(work(noted())) as results:
                for result in results:
                    _append(file, digests.popleft() + result)
                    yield result

    def _check_settings(self, earlier: dict[str, str]) -> None:
        if changed := [name for name, value in self._settings.items() if earlier.get(name) != value]:
            raise MonogenError(
                f"cannot resume: the stopped run had another {' and '.join(changed)}; {_AFRESH}"
            )


def holds_results(path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        entries = _entries(file)
        return next(entries, None) is not None and next(entries, None) is not None


def _replayed(entries: Iterator[bytes], chunks: Iterator[Chunk]) -> Iterator[bytes]:
    for entry in entries:
        if not entry.startswith(expected := _digest(next(chunks, []))):
            raise MonogenError(f"cannot resume: the input has changed since the run was stopped; {_AFRESH}")
        yield entry[len(expected) :]


def _digest(chunk: Chunk) -> bytes:
    # Not the path: the same file may be named another way. Nor msgpack, which refuses undecodable bytes.
    parts = [
        f"{record.format}\0{record.id}\0{record.data}\0{record.raw}\0{record.columns}\0{record.document}"
        for record in chunk
    ]
    return digest("\0".join(parts).encode(errors="backslashreplace"))


def _entries(file: BinaryIO) -> Iterator[bytes]:
    """Each sound entry. Leaves the file at the end of the last one."""
    start = file.tell()
    end = file.seek(0, 2)
    file.seek(start)
    while start + _FRAME.size < end:
        length, checksum = _FRAME.unpack(file.read(_FRAME.size))
        if not 0 < length <= end - file.tell() or zlib.crc32(entry := file.read(length)) != checksum:
            break
        yield entry
        start = file.tell()
    file.seek(start)


def _append(file: BinaryIO, entry: bytes) -> None:
    file.write(_FRAME.pack(len(entry), zlib.crc32(entry)) + entry)
    file.flush()
