"""From paths to sentences, in one loop or in chunks that workers decode."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from monogen.ccg import RawText, Sentence
from monogen.readers.column import CELLS, asked_for
from monogen.readers.folders import TIERS, Disk, Walk, document_id, raw_beside
from monogen.readers.formats import FORMATS, TABLES, decode_record, format_of, guess_format, named_format
from monogen.readers.source import Record, Source, fault
from monogen.system.decoding import check_encoding
from monogen.system.errors import InputError
from monogen.system.opening import STANDARD_INPUT, StrPath, open_input
from monogen.system.terminal import printable

DEFAULT_TIERS = ("gold", "silver")
_MAX_HELD_ERRORS = 10_000

Chunk = list[Record]
OnError = Callable[[InputError], object]


class Decoded(NamedTuple):
    items: list[Sentence | RawText]
    errors: list[InputError]


class ErrorLog:
    """Reports malformed documents. They wait for the first good one, so that a useless input is one line."""

    def __init__(
        self, paths: Iterable[StrPath], *, strict: bool = False, on_error: OnError | None = None
    ) -> None:
        self.malformed = 0
        self._names = ["standard input" if str(path) == STANDARD_INPUT else str(path) for path in paths]
        self._strict, self._report = strict, on_error or _warn
        self._held: list[InputError] = []
        self._any_read = False

    def add(self, read: int, errors: Sequence[InputError] = ()) -> None:
        """Note that `read` more sentences were read, and that these documents were not."""
        if errors and self._strict:
            raise errors[0]
        self.malformed += len(errors)
        self._held += errors
        self._any_read |= read > 0
        if self._any_read or len(self._held) > _MAX_HELD_ERRORS:
            for error in self._held:
                self._report(error)
            self._held.clear()

    def finish(self) -> None:
        if self._any_read:
            return
        if self._held:
            first = self._held[0]
            raise InputError(f"no readable sentence: {first.message}", first.path, first.line)
        names = ", ".join(self._names[:3]) + ", ..." * (len(self._names) > 3)
        hint = "; check --from and --tier" if any(map(_is_collection, self._names)) else ""
        raise InputError(f"no readable sentence{hint}", names or None)


def _warn(error: InputError) -> None:
    import logging

    logging.getLogger("monogen").warning("%s", printable(str(error)))


def read(
    *paths: StrPath,
    format: str | None = None,
    tiers: Iterable[str] | None = None,
    field: str | None = None,
    keep: Iterable[str] | None = None,
    group: str | None = None,
    encoding: str | None = None,
    strict: bool = False,
    on_error: OnError | None = None,
) -> Iterator[Sentence | RawText]:
    """Lazily read files, folders, zips or ``-``. What still needs a parser comes out as `RawText`.

    A malformed document goes to `on_error` (by default, a logged warning), or is raised if `strict`.
    A file of a folder that is not read goes there too, and is never raised.
    """
    return _sentences(
        _records(paths, format, tiers, field, keep, group, encoding, on_error or _warn),
        ErrorLog(paths, strict=strict, on_error=on_error),
    )


def _sentences(records: Iterable[Record], log: ErrorLog) -> Iterator[Sentence | RawText]:
    for record in records:
        decoded = decode_record(record)
        if isinstance(decoded, InputError):
            log.add(0, [decoded])
        else:
            log.add(len(decoded))
            yield from decoded
    log.finish()


def split(
    *paths: StrPath,
    format: str | None = None,
    tiers: Iterable[str] | None = None,
    field: str | None = None,
    keep: Iterable[str] | None = None,
    group: str | None = None,
    encoding: str | None = None,
    size: int = 200,
    on_notice: OnError | None = None,
) -> Iterator[Chunk]:
    """Cut the input into chunks for `decode`. A chunk holds its data, so a worker needs no files.

    `on_notice` (by default, a logged warning) hears of each file of a folder that is not read.
    """
    records = _records(paths, format, tiers, field, keep, group, encoding, on_notice or _warn)
    return iter(lambda: list(islice(records, size)), [])


def decode(chunk: Iterable[Record]) -> Decoded:
    result = Decoded([], [])
    for record in chunk:
        decoded = decode_record(record)
        if isinstance(decoded, InputError):
            result.errors.append(decoded)
        else:
            result.items.extend(decoded)
    return result


def _records(
    paths: Sequence[StrPath],
    format: str | None,
    tiers: Iterable[str] | None,
    field: str | None,
    keep: Iterable[str] | None,
    group: str | None,
    encoding: str | None,
    on_notice: OnError,
) -> Iterator[Record]:
    """Check all the arguments now, and read later."""
    chosen = {tier.lower() for tier in ([tiers] if isinstance(tiers, str) else tiers or DEFAULT_TIERS)}
    if unknown := sorted(chosen - set(TIERS)):
        raise InputError(f"{unknown[0]!r} is not a tier; choose from {', '.join(TIERS)}")
    check_encoding(encoding)
    kept = (keep,) if isinstance(keep, str) else tuple(dict.fromkeys(keep or ()))
    walk = Walk(chosen, named_format(format) if format else None, field, kept, group, encoding, on_notice)
    records = chain.from_iterable([_input(str(path), walk, is_alone=len(paths) == 1) for path in paths])
    return _with_columns(records, [str(path) for path in paths], walk) if kept or group else records


def _with_columns(records: Iterable[Record], names: Sequence[str], walk: Walk) -> Iterator[Record]:
    """Refuse to name a column where no input can be a table. Beside tables, other files are still read."""
    may_hold_a_table = any(
        _is_collection(name) or (len(names) > 1 and (walk.format or format_of(name)) in TABLES)
        for name in names
    )
    column, option, purpose = asked_for(walk.keep, walk.group)[0]
    problem, is_said = f"this is not a table, so it has no column {column!r} to {purpose}", False
    for record in records:
        if not (record.format in CELLS or record.error or is_said):
            if not may_hold_a_table:
                raise InputError(f"{problem}; leave out --{option}, or give a table", record.path)
            walk.on_notice(InputError(f"{problem}; all such files are read without one", record.path))
            is_said = True
        yield record


def _is_collection(name: str) -> bool:
    return name.lower().endswith(".zip") or Path(name).is_dir()


def _input(name: str, walk: Walk, *, is_alone: bool) -> Iterator[Record]:
    if name != STANDARD_INPUT:
        if not name or not Path(name).exists():
            raise InputError("no such file or folder", name)
        if _is_collection(name):
            return walk.tree(Disk(name.rstrip("/"))) if Path(name).is_dir() else walk.archive(name)
        if not (walk.format or format_of(name)):
            if Path(name).is_file():
                with open_input(name) as file:
                    file.refuse_other_formats()
            raise InputError(f"unknown format; name one with --from: {', '.join(FORMATS)}", name)
    return _file(name, walk, "" if is_alone else f"{name}:")


def _file(name: str, walk: Walk, prefix: str) -> Iterator[Record]:
    try:
        with open_input(name, encoding=walk.encoding) as file:
            document, raw = document_id(str(Path(name).absolute())), raw_beside(Path(name), walk.encoding)
            source = Source(file, prefix, document, raw, walk.field, walk.keep, walk.group)
            format = walk.format or format_of(name) or guess_format(source)
            yield from FORMATS["tsv" if walk.field and format == "text" else format](source)
    except InputError as error:
        yield fault(error.path, error.line, error.message)
