"""An open input file, and the undecoded records that each format cuts it into."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO, Any, cast

import msgspec

from monogen.errors import InputError
from monogen.limits import MAX_LINE_CHARACTERS

StrPath = str | PathLike[str]
STANDARD_INPUT = "-"
_HEAD_BYTES = 1 << 14
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class Malformed(Exception):
    """A record that cannot be decoded. `offset` is where in its data the fault lies."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class Record(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """The text of one sentence or document, not yet decoded."""

    format: str
    path: str
    line: int
    id: str
    data: str
    raw: str | None = None  # the text that the offsets in `data` refer to
    error: str | None = None  # a fault found while cutting the file up


@dataclass
class Source:
    name: str
    stream: io.TextIOWrapper
    prefix: str = ""  # tells this file's sentence numbers from those of other files
    document: str | None = None  # the PMB's id, where the file is one document
    raw: str | None = None
    field: str | None = None

    def head(self) -> str:
        """The start of the file, left unread."""
        return cast(io.BufferedReader, self.stream.buffer).peek().decode("utf-8-sig", "replace")

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines. One past the limit is cut just past it, so that `check_text` still refuses it."""
        read_line = partial(self.stream.readline, MAX_LINE_CHARACTERS + 1)
        for number, line in enumerate(iter(read_line, ""), 1):
            rest = line
            while len(rest) > MAX_LINE_CHARACTERS and not rest.endswith("\n"):
                rest = read_line()
            yield number, line

    def record(self, format: str, line: int, number: int | str, data: str) -> Record:
        """The record that has this number in the file."""
        id = sentence_id(self.document, number) if self.document else f"{self.prefix}{number}"
        return Record(format, self.name, line, id, data, self.raw)


def sentence_id(document: str, number: int | str) -> str:
    return document if str(number) == "1" else f"{document}#{number}"


def fault(path: str | None, line: int | None, message: str) -> Record:
    return Record("", path or "", line or 0, "", "", error=message)


def check_text(text: str) -> None:
    if len(text) > MAX_LINE_CHARACTERS:
        raise Malformed(f"a line or record is longer than {MAX_LINE_CHARACTERS:,} characters; split it")
    if (not text.isascii() or "\0" in text) and (found := _NOT_TEXT.search(text)):
        raise Malformed("this is not UTF-8 text; save the file as UTF-8", found.start())


@contextmanager
def open_source(path: StrPath) -> Iterator[Source]:
    """Open a file, or standard input for ``-``."""
    with ExitStack() as stack:
        if str(path) == STANDARD_INPUT:
            yield stack.enter_context(wrap("standard input", sys.stdin.buffer))
        else:
            try:
                binary = stack.enter_context(Path(path).open("rb"))
            except OSError as error:
                raise InputError(error.strerror or str(error), str(path)) from None
            yield stack.enter_context(wrap(str(path), binary))


@contextmanager
def wrap(name: str, binary: IO[bytes]) -> Iterator[Source]:
    """Read bytes as text, leaving them open. Bad bytes pass through, to be refused record by record."""
    unpacked: Any = gzip.GzipFile(fileobj=binary) if name.lower().endswith(".gz") else binary
    stream = io.TextIOWrapper(io.BufferedReader(unpacked, _HEAD_BYTES), "utf-8-sig", "surrogateescape")
    try:
        yield Source(name, stream)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the compressed data is damaged ({error}); copy the file again", name) from None
    finally:
        if not stream.closed:
            cast(io.BufferedReader, stream.detach()).detach()
