"""Cloze items, and the ids by which answers are matched to pairs and items."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from monogen.pairs.folders import SPLIT_NAMES, list_folder
from monogen.pairs.labelled import LabelledPair
from monogen.pairs.labels import ENTAILMENT, NON_ENTAILMENT
from monogen.pairs.questions import MARKER, PLACEHOLDER, question_files, read_question
from monogen.pairs.record import pair_id
from monogen.system.errors import InputError
from monogen.system.files import StrPath, is_stream
from monogen.system.spreadsheet import from_text
from monogen.system.tables import find_column, read_rows

BLANK = "____"
CLOZE_COLUMNS = ("id", "passage", "question", "choices", "answer")
_ID_COLUMNS = ("id", "pair_id", "uid", "idx", "index")


class ClozeItem(msgspec.Struct, gc=False):
    id: str
    passage: str
    question: str  # holds BLANK once
    choices: list[str]
    answer: str  # the one choice that the passage licenses
    split: str | None = None

    def pairs(self) -> list[LabelledPair]:
        """The passage with the question, filled by each choice in turn."""
        return [
            LabelledPair(
                self.passage,
                self.question.replace(BLANK, choice),
                ENTAILMENT if choice == self.answer else NON_ENTAILMENT,
                {},
                self.split,
            )
            for choice in self.choices
        ]


def id_of(pair: LabelledPair) -> str:
    """The row's own id, or else one made from its sentences."""
    return own_id(pair.fields) or pair_id(pair.premise, pair.hypothesis)


def own_id(fields: dict[str, Any]) -> str:
    value = fields["id"] if "id" in fields else fields.get(_id_column(tuple(fields)))
    if isinstance(value, float) and value.is_integer():  # pandas' integers, where one is missing
        value = int(value)
    return "" if value is None else from_text(str(value).strip())


@lru_cache(maxsize=256)
def _id_column(names: tuple[str, ...]) -> str:
    return find_column(names, _ID_COLUMNS) or ""


def holds_items(path: StrPath, encoding: str | None = None) -> bool:
    """Whether a file or folder has cloze items, and not pairs. A pipe cannot be looked into."""
    if any(question_files(path)):
        return True
    for file, _ in [] if is_stream(path) else _files(path):
        with suppress(InputError):  # the reader of pairs will say what is wrong
            for row in read_rows(file, CLOZE_COLUMNS, encoding=encoding):
                return all(find_column(row.fields, [name]) for name in ("passage", "choices"))
    return False


def read_items(path: StrPath, encoding: str | None = None, wanted: str = "all") -> Iterator[ClozeItem]:
    """Question files that are not of the split `wanted` may be left unread, as a folder has so many."""
    if questions := list(question_files(path)):
        for name, split in [each for each in questions if each[1] == wanted] or questions:
            passage, question, answer = read_question(name, encoding)
            question = question.replace(BLANK, "_").replace(PLACEHOLDER, BLANK)
            choices = sorted({answer, *MARKER.findall(passage)})
            yield ClozeItem(Path(name).name.partition(".")[0], passage, question, choices, answer, split)
        return
    for file, split in _files(path):
        for row in read_rows(file, CLOZE_COLUMNS, encoding=encoding):
            try:
                yield _item(row.fields, split)
            except (ValueError, msgspec.MsgspecError) as error:
                raise InputError(f"not a cloze item: {error}", str(file), row.line) from None


def _files(path: StrPath) -> list[tuple[StrPath, str | None]]:
    if not Path(path).is_dir():
        return [(path, None)]
    return [(group[0].path, group[0].split) for group in list_folder(path).groups]


def _item(fields: dict[str, Any], split: str | None) -> ClozeItem:
    passage, question, choices, answer, own_split = (
        fields.get(find_column(fields, [name]) or "") for name in (*CLOZE_COLUMNS[1:], "split")
    )
    passage, question, answer = (str(cell or "") for cell in (passage, question, answer))
    if isinstance(choices, str):
        choices = msgspec.json.decode(choices)
    choices = msgspec.convert(choices, list[str])
    if question.count(BLANK) != 1:
        raise ValueError(f"its question must hold {BLANK} once")
    if len(choices) < 2 or choices.count(answer) != 1:
        raise ValueError("its answer must be exactly one of two or more choices")
    name = str(own_split or "").lower()
    identity = own_id(fields) or pair_id(passage, question)
    return ClozeItem(
        identity, passage, question, choices, answer, split or SPLIT_NAMES.get(name, name) or None
    )
