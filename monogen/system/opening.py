"""An open input file: plain or gzipped, on disk, in a zip or on standard input."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import IO, Any, cast

from monogen.system.decoding import AsUtf8, check_encoding
from monogen.system.errors import InputError
from monogen.system.limits import MAX_LINE_CHARACTERS

StrPath = str | PathLike[str]
STANDARD_INPUT = "-"
_HEAD_BYTES = 1 << 14
NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_PARQUET = b"PAR1\x15"
_SIGNATURES = {
    _PARQUET: "this is a Parquet table, not text; give it the extension .parquet",
    b"PK\3\4": "this is an Office file (xlsx, docx) or another zip, not text; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "this is an Excel or Word file (xls, doc), not text; save it as CSV or plain text",
    b"%PDF-": "this is a PDF; extract its text first, for example with pdftotext",
    b"{\\rtf": "this is a rich text file (RTF); save it as plain text",
    b"\x1f\x8b": "this is gzipped; unpack it, or end its name with .gz",
    b"ARROW1": "this is an Arrow file; save it as Parquet",
}


class Malformed(Exception):
    """A record that cannot be decoded. `offset` is where in its data the fault lies."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class InputFile:
    def __init__(self, name: str, binary: io.BufferedReader, encoding: str | None) -> None:
        self.name, self.binary, self._encoding = name, binary, encoding
        self._start = binary.peek()[:8]

    @property
    def is_parquet(self) -> bool:
        return self._start.startswith(_PARQUET)

    def refuse_other_formats(self) -> None:
        """Name what the file is, if it is not text."""
        for signature, message in _SIGNATURES.items():
            if self._start.startswith(signature):
                raise InputError(message, self.name)

    @cached_property
    def stream(self) -> io.TextIOWrapper:
        self.refuse_other_formats()
        recoded = io.BufferedReader(AsUtf8(self.binary, self._encoding), _HEAD_BYTES)
        return io.TextIOWrapper(recoded, "utf-8-sig", "surrogateescape")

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


def check_text(text: str) -> None:
    if len(text) > MAX_LINE_CHARACTERS:
        raise Malformed(f"a line or record is longer than {MAX_LINE_CHARACTERS:,} characters; split it")
    if (not text.isascii() or "\0" in text) and (found := NOT_TEXT.search(text)):
        raise Malformed("these bytes are not text; name the file's encoding with --encoding", found.start())


@contextmanager
def open_input(path: StrPath, *, encoding: str | None = None) -> Iterator[InputFile]:
    """Open a file, or standard input for ``-``. Without `encoding`, it is told from the bytes."""
    check_encoding(encoding)
    with ExitStack() as stack:
        if str(path) == STANDARD_INPUT:
            name, binary = "standard input", sys.stdin.buffer
        else:
            try:
                name, binary = str(path), stack.enter_context(Path(path).open("rb"))
            except OSError as error:
                raise InputError(error.strerror or str(error), str(path)) from None
        yield stack.enter_context(wrap(name, binary, encoding))


@contextmanager
def wrap(name: str, binary: IO[bytes], encoding: str | None = None) -> Iterator[InputFile]:
    """Read open bytes as an input, leaving them open."""
    unpacked: Any = gzip.GzipFile(fileobj=binary) if name.lower().endswith(".gz") else binary
    buffered = io.BufferedReader(unpacked, _HEAD_BYTES)
    try:
        yield InputFile(name, buffered, encoding)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the compressed data is damaged ({error}); copy the file again", name) from None
    except UnicodeError as error:
        raise InputError(f"cannot decode this ({error}); name its encoding with --encoding", name) from None
    finally:
        if not buffered.closed:
            buffered.detach()
