"""Output that appears under its name only when it is complete, and never in place of an input."""

import errno
import gzip
import io
import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from monogen.system.errors import MonogenError

StrPath = str | os.PathLike[str]
_Identity = tuple[int, int]  # device and inode: the same under every name, link and redirection


def protect_inputs(
    inputs: Iterable[StrPath | None],
    outputs: Iterable[StrPath | None],
    *,
    is_read: Callable[[str], object] = lambda name: True,
) -> None:
    """Refuses a run that would write over a file that it reads, or write one file twice.

    ``-`` is standard input or output, which the shell may have tied to a file. A folder among the inputs
    stands for each file under it whose name `is_read`.
    """
    written: dict[object, str] = {}
    for path in filter(None, outputs):
        name = "standard output" if os.fspath(path) == "-" else os.fspath(path)
        key = _identity(path, sys.stdout) or (None if is_stream(path) else os.path.realpath(path))
        if key in written:
            raise MonogenError(f"{written[key]} and {name} would be written to one file; give each its own")
        if key:
            written[key] = name
    if not any(isinstance(key, tuple) for key in written):
        return
    for path in filter(None, inputs):
        is_folder = os.fspath(path) != "-" and Path(path).is_dir()
        for file in files_under(path, is_read) if is_folder else [os.fspath(path)]:
            if output := written.get(_identity(file, sys.stdin)):
                source = "standard input" if file == "-" else file
                which = "" if source == output else f" ({source})"
                raise MonogenError(f"{output} is also an input{which}; write to another place")


def _identity(path: StrPath, standard: TextIO | None) -> _Identity | None:
    """None for what holds no data to lose: a pipe, a terminal, or a file that is not there."""
    try:
        status = os.fstat(standard.fileno()) if standard and os.fspath(path) == "-" else Path(path).stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def files_under(folder: StrPath, is_wanted: Callable[[str], object]) -> Iterator[str]:
    """Each file with a wanted name, through links too, in the order of names. Hidden ones are left out."""
    seen = set()
    for place, folders, names in os.walk(folder, followlinks=True):
        status = Path(place).stat()
        if (identity := (status.st_dev, status.st_ino)) in seen:
            folders.clear()
            continue
        seen.add(identity)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if not name.startswith(".") and is_wanted(name):
                yield f"{place.rstrip(os.sep)}{os.sep}{name}"


@contextmanager
def locked(lock: Path, refusal: str) -> Iterator[None]:
    """Keeps other processes out of a block. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(blocking=False)
    except Timeout:
        raise MonogenError(refusal) from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):
                lock.unlink()


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """A name to write to, which replaces `path` if the block ends well and is removed if not."""
    if is_stream(path):
        with blamed_on(path):
            yield Path(path)
        return
    target = Path(path).resolve()  # write through a link, not over it
    # The suffix stays last, for libraries that choose a format by it.
    draft = target.with_name(f".{os.urandom(6).hex()}.partial{target.suffix}")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with blamed_on(path, draft):
            yield draft
            publish({draft: target})
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def open_output(path: StrPath) -> Iterator[BinaryIO]:
    """A binary file written atomically, compressed if its name ends in ``.gz``. ``-`` is standard output."""
    if os.fspath(path) == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    with atomic_path(path) as draft, open_draft(draft, compressed=is_compressed(path)) as file:
        yield file


@contextmanager
def open_text_output(path: StrPath, *, encoding: str = "utf-8") -> Iterator[TextIO]:
    """`open_output` for text. Line ends are written as given, which is what `csv` wants."""
    with open_output(path) as file:
        text = io.TextIOWrapper(file, encoding=encoding, newline="", write_through=True)
        try:
            yield text
        finally:
            text.detach()


def write_text(path: StrPath, text: str) -> None:
    with open_output(path) as file:
        file.write(text.encode())


@contextmanager
def open_draft(path: Path, *, compressed: bool = False) -> Iterator[BinaryIO]:
    """Opens a file directly. Compressed, it holds no name or time, so equal content gives equal bytes."""
    with path.open("wb") as file:
        if not compressed:
            yield file
            return
        with (
            gzip.GzipFile(filename="", mode="wb", compresslevel=3, fileobj=file, mtime=0) as packed,
            io.BufferedWriter(packed, 1 << 16) as buffered,
        ):
            yield cast(BinaryIO, buffered)


def publish(drafts: dict[Path, Path]) -> None:
    """Moves each finished draft onto its target. All that is slow or may fail comes before the first move."""
    for draft, target in drafts.items():
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, "Is a directory", str(target))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
    try:
        for draft, target in drafts.items():
            draft.replace(target)
    except KeyboardInterrupt:  # too late to stop: old and new files must not be left side by side
        publish({draft: target for draft, target in drafts.items() if draft.exists()})
        raise


@contextmanager
def blamed_on(path: StrPath, *drafts: Path) -> Iterator[None]:
    """Makes a failed write (a full disk) name the file that the user asked for."""
    try:
        yield
    except OSError as error:
        named = error.filename
        if error.strerror and (named is None or any(Path(str(named)).is_relative_to(d) for d in drafts)):
            error.filename = os.fspath(path)
        raise


def is_stream(path: StrPath) -> bool:
    """Whether this is a pipe or a device (``-``, /dev/null), which is written to and never replaced."""
    if os.fspath(path) in ("-", "/dev/stdout", "/dev/stderr"):
        return True
    place = Path(path)
    return place.is_fifo() or place.is_char_device()


def is_compressed(path: StrPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")
