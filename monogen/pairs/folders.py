"""Which files of a folder hold pairs, and of which split."""

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from monogen.pairs.record import SPLITS
from monogen.system.files import StrPath, files_under

SPLIT_NAMES = {
    "train": "train", "training": "train", "validation": "validation", "valid": "validation",
    "val": "validation", "dev": "validation", "devel": "validation", "development": "validation",
    "trial": "validation", "test": "test", "testing": "test",
}  # fmt: skip

_TABLES = ("jsonl", "ndjson", "parquet", "tsv", "csv")
_READABLE = (*_TABLES, "json", "txt", "xml")  # of two files with one stem, the earlier kind is read first
_UNREADABLE = ("xlsx", "xls", "ods", "arrow", "feather", "zip", "bz2", "xz", "zst", "tar", "tgz")
_NOT_DATA = re.compile(r"(?i)(?:\w+_)?(?:readme|licen[cs]e|copying|notice|changelog)\b|.*\.review\.json$")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Member(NamedTuple):
    """A file of a folder that may hold pairs."""

    path: Path
    stem: str
    kind: str
    split: str | None

    @property
    def is_readable(self) -> bool:
        return self.kind in _READABLE

    @property
    def is_plainly_named(self) -> bool:
        """``dev.tsv``, and not ``dev_matched.tsv``."""
        return self.stem.lower() in SPLIT_NAMES

    @property
    def is_data(self) -> bool:
        """Whether its name rules out that it is a note, or a description of the others."""
        return self.kind in _TABLES or bool(self.split)


class Listing(NamedTuple):
    groups: list[list[Member]]  # to read; each is one name, in one or several formats
    left_out: list[Member]


def list_folder(folder: StrPath, *, everything: bool = False) -> Listing:
    """The files named for splits, in the order of the splits; failing those, or if asked, all the files."""
    members = [_member(Path(path), Path(folder)) for path in files_under(folder, _may_hold_pairs)]
    everything = everything or not any(member.split and member.is_readable for member in members)
    groups: defaultdict[Path, list[Member]] = defaultdict(list)
    left_out = []
    for member in sorted(members, key=lambda member: (*SPLITS, None).index(member.split)):
        if member.is_readable and (member.split or everything):
            groups[member.path.with_name(member.stem)].append(member)
        else:
            left_out.append(member)
    by_format = [sorted(group, key=lambda member: _READABLE.index(member.kind)) for group in groups.values()]
    return Listing(by_format, left_out)


def pair_files(path: StrPath | None, *, everything: bool = False) -> list[StrPath]:
    """The files that `read_pairs` opens, for `monogen.system.files.protect_inputs`."""
    if not path or os.fspath(path) == "-" or not Path(path).is_dir():
        return [path] if path else []
    return [member.path for group in list_folder(path, everything=everything).groups for member in group]


def _stem_and_kind(name: str) -> tuple[str, str]:
    stem, _, kind = re.sub(r"(?i)\.gz$", "", name).rpartition(".")
    return stem, kind.lower()


def _may_hold_pairs(name: str) -> bool:
    stem, kind = _stem_and_kind(name)
    return bool(stem) and kind in (*_READABLE, *_UNREADABLE) and not _NOT_DATA.match(name)


def _member(path: Path, folder: Path) -> Member:
    stem, kind = _stem_and_kind(path.name)
    for name in (stem, *reversed(path.parent.relative_to(folder).parts)):
        if splits := {
            SPLIT_NAMES[word] for word in map(str.lower, _WORD.findall(name)) if word in SPLIT_NAMES
        }:
            return Member(path, stem, kind, min(splits, key=("test", "validation", "train").index))
    return Member(path, stem, kind, None)
