"""Gathers the hypotheses of each premise, wherever in the input they stand, in bounded memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

import msgspec

from monogen.export.steps import Step
from monogen.pairs import CONTRADICTION, ENTAILMENT
from monogen.system.errors import MonogenError


class Hypothesis(msgspec.Struct, array_like=True, gc=False):
    text: str
    label: str
    id: str = ""
    steps: list[Step] | None = None
    is_claim: bool = False  # one that the premise asserts


class Premise(NamedTuple):
    split: str | None
    text: str
    entailed: list[Hypothesis]
    others: list[Hypothesis]  # contradictions first
    size: int  # its pairs, repeated and disputed ones too


def by_premise(pairs: Iterable[tuple[str | None, str, Hypothesis]]) -> Iterator[Premise]:
    """In the order of first appearance. A premise in two splits is two premises."""
    encode, decode = msgspec.json.Encoder().encode, msgspec.json.Decoder(list[Hypothesis]).decode
    # With no name, SQLite keeps the table and its sorts in temporary files.
    with closing(sqlite3.connect("")) as database:
        try:
            database.execute("CREATE TABLE pairs (split, premise, hypothesis)")
            rows = ((split, premise, encode(hypothesis).decode()) for split, premise, hypothesis in pairs)
            database.executemany("INSERT INTO pairs VALUES (?, ?, ?)", rows)
            for split, premise, hypotheses in database.execute(
                "SELECT split, premise, group_concat(hypothesis) FROM pairs"
                " GROUP BY premise, split ORDER BY min(rowid)"
            ):
                yield _premise(split, premise, decode(f"[{hypotheses}]"))
        except sqlite3.OperationalError as error:
            raise MonogenError(f"cannot sort the pairs ({error}); point TMPDIR at a disk with room") from None


def _premise(split: str | None, text: str, hypotheses: list[Hypothesis]) -> Premise:
    entailed = {found.text: found for found in hypotheses if found.label == ENTAILMENT}
    others = {found.text: found for found in hypotheses if found.label != ENTAILMENT}
    for disputed in {text, *(entailed.keys() & others.keys())}:
        entailed.pop(disputed, None)
        others.pop(disputed, None)
    ranked = sorted(others.values(), key=lambda found: found.label != CONTRADICTION)
    return Premise(split, text, list(entailed.values()), ranked, len(hypotheses))
