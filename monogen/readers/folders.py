"""Walks a folder or a zip: a PMB release in any of its layouts, a part of one, or any other files."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Protocol

from monogen.readers.documents import whole_if_small
from monogen.readers.formats import FORMATS, format_of
from monogen.readers.source import Record, Source, fault
from monogen.system.errors import InputError
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import wrap

TIERS = ("gold", "silver", "bronze")
_RAW = "en.raw"
_PMB_ENCODING = "utf-8"
_OFFICE = (".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".pdf", ".rtf")
_BEST_FIRST = ("en.parse.tags", "en.drs.xml", "en.drs.sbn", _RAW)
_PROSE = ("text", "markdown")
_RELEASE_DATA = ("data", "split")
_SPLITS = {"train", "dev", "test"}
_UNCHECKED = {"copper": "bronze"}  # release 5's name for bronze documents that a model parsed again

_DOCUMENT_FILE = re.compile(r"[a-z]{2}\.(?:raw|met|status|parse\.tags|(?:tok|drs|der)\.[\w.]+)")
_DOCUMENT_ID = re.compile(r"(?:^|[/\\])(p\d\d)[/\\_-](d\d{4})(?:[/\\]en)?(?:\.[\w.]*)?$")
_PART = re.compile(r"p\d\d")
_LANGUAGE = re.compile(r"[a-z]{2}")
_HIDDEN = re.compile(r"\.|__MACOSX$")
_NOT_DATA = re.compile(r"(?:\w+_)?(?:readme|licen[cs]e|copying|notice|changelog)(?:\.|$)", re.IGNORECASE)

_UNKNOWN = "not read, as its extension names no format; save it as text or Markdown, or give --from"
_ABOUT_THE_DATA = "not read, as its name is that of a README or licence; to read it, give it as an input"
_BESIDE_A_RELEASE = "not read, as it lies beside a PMB release's data; to read it, give it as an input"


class Tree(Protocol):
    """Folders and files, named by paths with slashes from a root that is ``""``."""

    name: str

    def list(self, folder: str) -> tuple[list[str], list[str]]:
        """The names of a folder's folders and of its files, sorted."""

    def open(self, path: str) -> AbstractContextManager[IO[bytes]]: ...


@dataclass
class Disk:
    name: str

    def list(self, folder: str) -> tuple[list[str], list[str]]:
        with os.scandir(f"{self.name}/{folder}") as scan:
            entries = sorted(scan, key=lambda entry: entry.name)
        folders = [entry.name for entry in entries if entry.is_dir() and not _leads_back(entry)]
        return folders, [entry.name for entry in entries if not entry.is_dir()]

    def open(self, path: str) -> IO[bytes]:
        if not os.path.isfile(name := f"{self.name}/{path}"):  # noqa: PTH113 (a pipe would never open)
            raise InputError("this is a broken link, a pipe or a device, and not a file", name)
        return open(name, "rb")  # noqa: PTH123 (pathlib would double the cost of a document)


def _leads_back(entry: os.DirEntry[str]) -> bool:
    if not entry.is_symlink():
        return False
    path = Path(entry.path).absolute()
    return any(parent.samefile(path) for parent in path.parents)


def is_read_in_folder(name: str, format: str | None = None) -> bool:
    """Whether a walk opens a file of this name."""
    known = format or format_of(name) or name.lower().endswith((".zip", *_OFFICE))
    return bool(name and known) and not (_HIDDEN.match(name) or _NOT_DATA.match(name))


def _is_other_layer(path: str) -> bool:
    """Whether this is one of the files of a PMB document that monogen has no use for."""
    folder, _, name = path.rpartition("/")
    return name not in _BEST_FIRST and bool(_DOCUMENT_FILE.fullmatch(name) and document_id(folder))


def document_id(path: str) -> str | None:
    found = _DOCUMENT_ID.search(path)
    return f"{found[1]}/{found[2]}" if found else None


def raw_beside(path: Path, encoding: str | None) -> str | None:
    """The text of the document that this file annotates."""
    if path.name in _BEST_FIRST and path.with_name(_RAW).is_file():
        return _read_raw(Disk(str(path.parent)), _RAW, encoding)
    return None


def _read_raw(tree: Tree, path: str, encoding: str | None) -> str:
    with tree.open(path) as binary, wrap(f"{tree.name}/{path}", binary, encoding or _PMB_ENCODING) as file:
        return file.stream.read(MAX_LINE_CHARACTERS + 1)


@dataclass
class Walk:
    """The records of every readable file in a tree, in the order of their names."""

    tiers: Collection[str]
    format: str | None
    field: str | None
    keep: tuple[str, ...]
    group: str | None
    encoding: str | None
    on_notice: Callable[[InputError], object]

    def archive(self, path: str) -> Iterator[Record]:
        from monogen.readers.archive import Archive

        with Path(path).open("rb") as file:
            yield from self.tree(Archive(path, file, lambda member: not _is_other_layer(member)))

    def tree(self, tree: Tree) -> Iterator[Record]:
        pending = [""]
        while pending:
            folder = pending.pop()
            try:
                folders, files = tree.list(folder)
                if chosen := self._release_data(tree, folder, folders):
                    others = [name for name in folders + files if name not in _RELEASE_DATA]
                    self._pass_over(tree, folder, others, _BESIDE_A_RELEASE)
                    folders, files = [chosen], []
                yield from self._files(tree, folder, files)
                self._pass_over(tree, folder, filter(_NOT_DATA.match, folders), _ABOUT_THE_DATA)
                names = [name for name in folders if not (_HIDDEN.match(name) or _NOT_DATA.match(name))]
                paths = [_join(folder, name) for name in reversed(names)]
                pending += [path for path in paths if not self._is_left_out(tree, path)]
            except OSError as error:
                yield fault(error.filename or tree.name, None, error.strerror or str(error))

    def _pass_over(self, tree: Tree, folder: str, names: Iterable[str], reason: str) -> None:
        for name in names:
            if not _HIDDEN.match(name):
                self.on_notice(InputError(reason, f"{tree.name}/{_join(folder, name)}"))

    def _release_data(self, tree: Tree, folder: str, folders: list[str]) -> str | None:
        """In a release's top folder, the one folder to read. Its split files repeat its documents."""
        for name in _RELEASE_DATA:
            if name in folders:
                path = _join(folder, name)
                below = [
                    path,
                    *(_join(path, language) for language in tree.list(path)[0] if language == "en"),
                ]
                if any(self._holds_release(tree, place) for place in below):
                    return name
        return None

    def _holds_release(self, tree: Tree, folder: str) -> bool:
        """Whether a folder holds the PMB's tiers, or its splits of SBN files."""
        for name in tree.list(folder)[0]:
            if name in TIERS or name in _SPLITS:
                folders, files = tree.list(_join(folder, name))
                if any(map(_PART.fullmatch, folders)) or any(format_of(file) == "sbn" for file in files):
                    return True
        return False

    def _is_left_out(self, tree: Tree, folder: str) -> bool:
        name = folder.rpartition("/")[2]
        if name in TIERS:
            return name not in self.tiers and any(map(_PART.fullmatch, tree.list(folder)[0]))
        return name != "en" and bool(_LANGUAGE.fullmatch(name)) and self._holds_release(tree, folder)

    def _files(self, tree: Tree, folder: str, files: list[str]) -> Iterator[Record]:
        if layers := [name for name in _BEST_FIRST if name in files]:
            yield from self._document(tree, folder, layers)
        for name in files:
            path = _join(folder, name)
            if _DOCUMENT_FILE.fullmatch(name) and (layers or document_id(f"{tree.name}/{folder}")):
                continue
            if not is_read_in_folder(name, self.format):
                self._pass_over(tree, folder, [name], _ABOUT_THE_DATA if _NOT_DATA.match(name) else _UNKNOWN)
                continue
            if format_of(name) == "sbn" and folder.rpartition("/")[2] in _SPLITS:
                named = {_UNCHECKED.get(word, word) for word in re.findall("[a-z]+", name.lower())}
                if not all(tier in self.tiers for tier in named.intersection(TIERS) or ["gold"]):
                    continue
            yield from self._file(tree, path, self.format or format_of(name), document_id(path), None)

    def _document(self, tree: Tree, folder: str, layers: list[str]) -> Iterator[Record]:
        """Read a document once, from the best of its files that is not empty."""
        id = document_id(folder) or document_id(str(Path(tree.name, folder).absolute())) or folder or None
        try:
            raw = _read_raw(tree, _join(folder, _RAW), self.encoding) if _RAW in layers else None
        except InputError as error:
            yield fault(error.path, error.line, error.message)
            return
        asked = [name for name in layers if self.format in (format_of(name), name.split(".")[1])]
        for name in asked or layers:
            path = _join(folder, name)
            if name == _RAW:
                if text := " ".join((raw or "").split()):
                    yield Record("paragraph", f"{tree.name}/{path}", 1, id or "1", text)
            elif records := list(self._file(tree, path, format_of(name), id, raw)):
                yield from records
                return

    def _file(
        self, tree: Tree, path: str, format: str | None, id: str | None, raw: str | None
    ) -> Iterator[Record]:
        name = f"{tree.name}/{path}"
        try:
            if format and not path.lower().endswith(".zip"):
                encoding = self.encoding or (_PMB_ENCODING if path.endswith(_BEST_FIRST) else None)
                with tree.open(path) as binary, wrap(name, binary, encoding) as file:
                    source = Source(file, f"{path}:", id, raw, self.field, self.keep, self.group)
                    records = FORMATS[format](source)
                    yield from whole_if_small(records) if format in _PROSE and not id else records
            elif path.lower().endswith(_OFFICE):
                with tree.open(path) as binary, wrap(name, binary) as file:
                    file.refuse_other_formats()
                self._pass_over(tree, "", [path], _UNKNOWN)
            elif isinstance(tree, Disk):
                yield from self.archive(name)
            else:
                yield fault(name, None, "a zip inside a zip is not read; unpack the outer one")
        except InputError as error:
            yield fault(error.path, error.line, error.message)
        except OSError as error:
            yield fault(name, None, error.strerror or str(error))


def _join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
