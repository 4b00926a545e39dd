"""Tells the files that `generate` wrote, in any release, from a user's own files of the same names."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from monogen.dataset.parquet_copies import COPIES
from monogen.pairs import Pair
from monogen.system.limits import MAX_LINE_CHARACTERS

SIGNATURE = "<!-- Written by monogen generate, which replaces this file on every run. -->"
README, OTHER_CARD, HEADER = "README.md", "DATASET_CARD.md", ".huggingface.yaml"

_HEADER_MARK = "annotations_creators: [machine-generated]\ntags: [monotonicity, natural-logic]\n"
# The record's fields and no other: a column that someone added is their work.
_Line = msgspec.defstruct(
    "_Line",
    [
        (field.name, msgspec.Raw) if field.required else (field.name, msgspec.Raw, msgspec.Raw())
        for field in msgspec.structs.fields(Pair)
    ],
    forbid_unknown_fields=True,
)


def is_foreign(path: Path) -> bool:
    """Whether something is there that `generate` did not write."""
    if not path.is_file():
        return path.exists()
    if path.name in COPIES.values():
        return False
    with path.open("rb") as file:
        if path.suffix != ".jsonl":
            text = file.read(MAX_LINE_CHARACTERS).decode(errors="replace").replace("\r\n", "\n")
            return (_HEADER_MARK if path.name == HEADER else SIGNATURE) not in text
        decode: Callable[[bytes], Any] = msgspec.json.Decoder(_Line).decode
        try:
            while line := file.readline(MAX_LINE_CHARACTERS):
                # No release wrote a score without a proof, so that column is someone's own.
                if not line.isspace() and (record := decode(line)).score and not record.proof:
                    return True
        except (msgspec.DecodeError, RecursionError):
            return True
    return False


def card_names(folder: Path) -> list[str]:
    """Where the card goes and, if `datasets` would not find its header there, where that goes."""
    if is_foreign(folder / README):
        return [OTHER_CARD, HEADER]
    return [README, HEADER] if (folder / HEADER).exists() else [README]
