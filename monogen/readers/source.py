"""A file of sentences, and the undecoded records that each format cuts it into."""

from dataclasses import dataclass
from typing import Any

import msgspec

from monogen.system.opening import InputFile


class Record(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """The text of one sentence or document, not yet decoded."""

    format: str
    path: str
    line: int
    id: str
    data: str
    raw: str | None = None  # the text that the offsets in `data` refer to
    error: str | None = None  # a fault found while cutting the file up
    columns: tuple[tuple[str, Any], ...] = ()
    document: str = ""  # where the record alone does not tell it
    preceding: tuple[str, ...] = ()


@dataclass
class Source:
    file: InputFile
    prefix: str = ""  # tells this file's sentence numbers from those of other files
    document: str | None = None  # the PMB's id, where the file is one document
    raw: str | None = None
    field: str | None = None
    keep: tuple[str, ...] = ()
    group: str | None = None

    def record(self, format: str, line: int, number: int | str, data: str) -> Record:
        """The record that has this number in the file."""
        id = sentence_id(self.document, number) if self.document else f"{self.prefix}{number}"
        return Record(format, self.file.name, line, id, data, self.raw)


def sentence_id(document: str, number: int | str) -> str:
    return document if str(number) == "1" else f"{document}#{number}"


def fault(path: str | None, line: int | None, message: str) -> Record:
    return Record("", path or "", line or 0, "", "", error=message)
