"""Reads a zip as a tree of folders.

`zipfile.ZipFile` keeps an object for every member, which for the PMB's millions of files takes gigabytes
(benchmarks/zip_directory.py).
This reads the central directory as a stream, and keeps one number for each member that is wanted.
"""

import os
import struct
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, cast

from monogen.system.errors import InputError
from monogen.system.limits import MAX_MEMBER_BYTES

# The layouts are those of PKWARE's APPNOTE.TXT, section 4.3, less the fields that are not used.
_END = struct.Struct("<4s8xLL2x")
_END_64 = struct.Struct("<4s36xQQ")
_LOCATOR_64_SIZE = 20
_ENTRY = struct.Struct("<4s4xHH4xLLLHHH8xL")
_LOCAL_HEADER = struct.Struct("<26xHH")
_EXTRA_HEADER = struct.Struct("<HH")
_IN_ZIP_64 = 0xFFFFFFFF
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_MAX_COMMENT = 0xFFFF
_FOLDER = -1


class Archive:
    def __init__(self, name: str, file: IO[bytes], is_wanted: Callable[[str], bool]) -> None:
        self.name, self._file = name, file
        # For each folder, where the directory describes each of its files.
        self._folders: dict[str, dict[str, int]] = {"": {}}
        try:
            for path, position in self._directory():
                folder, _, file_name = path.rpartition("/")
                if file_name and is_wanted(path):
                    self._entries(folder)[sys.intern(file_name)] = position
        except (struct.error, zipfile.BadZipFile, ValueError, OSError, OverflowError):
            raise InputError("this is not a complete zip file; download it again", name) from None

    def list(self, folder: str) -> tuple[list[str], list[str]]:
        entries = self._folders[folder]
        folders = sorted(name for name, position in entries.items() if position == _FOLDER)
        return folders, sorted(name for name, position in entries.items() if position != _FOLDER)

    @contextmanager
    def open(self, path: str) -> Iterator[IO[bytes]]:
        folder, _, file_name = path.rpartition("/")
        where = f"{self.name}/{path}"
        try:
            member = self._seek_to(self._folders[folder][file_name], path)
        except (struct.error, ValueError, OSError, OverflowError):
            raise InputError("the zip is damaged here; download it again", where) from None
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise InputError("this member is encrypted or not packed by deflate; unpack the zip first", where)
        if member.file_size > MAX_MEMBER_BYTES:
            raise InputError(
                f"this member unpacks to over {MAX_MEMBER_BYTES:,} bytes; unpack the zip first", where
            )
        try:
            with zipfile.ZipExtFile(self._file, "r", member) as unpacked:
                yield cast(IO[bytes], unpacked)
        except zipfile.BadZipFile:
            raise InputError("the zip is damaged here; download it again", where) from None

    def _entries(self, folder: str) -> dict[str, int]:
        if folder not in self._folders:
            parent = ""
            for name in folder.split("/"):
                self._folders[parent][sys.intern(name)] = _FOLDER
                parent = f"{parent}/{name}" if parent else name
                self._folders.setdefault(parent, {})
        return self._folders[folder]

    def _directory(self) -> Iterator[tuple[str, int]]:
        position, end, self._leading_bytes = self._find_directory()
        read = self._file.read
        self._file.seek(position)
        while position < end:
            signature, flags, _, _, _, _, name_size, extra_size, comment_size, _ = _ENTRY.unpack(
                read(_ENTRY.size)
            )
            if signature != b"PK\1\2":
                raise zipfile.BadZipFile
            rest = read(name_size + extra_size + comment_size)
            name = rest[:name_size]
            path = name.decode("utf-8" if flags & _UTF_8 or name.isascii() else "cp437", "replace")
            yield path.replace("\\", "/").lstrip("/").removeprefix("./"), position
            position += _ENTRY.size + len(rest)

    def _find_directory(self) -> tuple[int, int, int]:
        """Its start and end, and how many bytes (a script, a self-extractor) stand before the zip."""
        size = self._file.seek(0, os.SEEK_END)
        self._file.seek(max(size - _MAX_COMMENT - _END.size - _LOCATOR_64_SIZE - _END_64.size, 0))
        tail = self._file.read()
        end = tail.rindex(b"PK\5\6")
        _, length, start = _END.unpack_from(tail, end)
        if (end_64 := end - _LOCATOR_64_SIZE - _END_64.size) >= 0 and tail.startswith(b"PK\6\6", end_64):
            _, length, start = _END_64.unpack_from(tail, end := end_64)
        end += size - len(tail)
        return end - length, end, end - length - start

    def _seek_to(self, position: int, path: str) -> zipfile.ZipInfo:
        """Describe the member that the directory lists at `position`, and go to its data."""
        member, file = zipfile.ZipInfo(path), self._file
        file.seek(position)
        _, flags, method, crc, packed, size, name_size, extra_size, _, offset = _ENTRY.unpack(
            file.read(_ENTRY.size)
        )
        extra = file.read(name_size + extra_size)[name_size:]
        if _IN_ZIP_64 in (size, packed, offset):
            wide = _zip_64_numbers(extra)
            size, packed, offset = (next(wide, 0) if n == _IN_ZIP_64 else n for n in (size, packed, offset))
        member.flag_bits, member.compress_type, member.CRC = flags, method, crc
        member.compress_size, member.file_size = packed, size
        file.seek(self._leading_bytes + offset)
        file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), os.SEEK_CUR)
        return member


def _zip_64_numbers(extra: bytes) -> Iterator[int]:
    while True:
        kind, size = _EXTRA_HEADER.unpack_from(extra)
        field, extra = extra[_EXTRA_HEADER.size :][:size], extra[_EXTRA_HEADER.size + size :]
        if kind == 1:
            return iter(struct.unpack_from(f"<{size // 8}Q", field))
