"""What a file of answers has that says which problem each one answers: ids, or the two sentences."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from monogen.models.scoring.predictions import Prediction
from monogen.models.scoring.responses import layout
from monogen.pairs import Columns, LabelledPair, read_pairs
from monogen.pairs.items import ClozeItem, id_of, own_id
from monogen.system.errors import InputError
from monogen.system.tables import find_column

Sentences = tuple[str, str]


def problem_id(problem: LabelledPair | ClozeItem) -> str:
    return problem.id if isinstance(problem, ClozeItem) else id_of(problem)


def problem_sentences(problem: LabelledPair | ClozeItem) -> Sentences:
    if isinstance(problem, ClozeItem):
        return problem.passage, problem.question
    return problem.premise, problem.hypothesis


def answer_ids(rows: Sequence[Prediction], known: Collection[str]) -> list[str] | None:
    """The column that holds most of the `known` ids; failing that, one that is named like an id."""
    names = list(dict.fromkeys(name for row in rows for name in row.fields))
    named = [name for wanted in layout()["id"] if (name := find_column(names, [wanted]))]
    cells = {name: [_cell(row.fields.get(name)) for row in rows] for name in (*named, *names)}

    def matches(name: str) -> int:
        found = {cell for cell in cells[name] if cell in known}
        # Any column of small numbers would match numbered pairs by chance.
        return len(found) if name in named or not all(map(str.isdecimal, found)) else 0

    if cells and matches(best := max(cells, key=matches)):
        return cells[named[0] if named and 2 * matches(named[0]) > matches(best) else best]
    unknown = [
        name
        for name in names
        if re.search(r"(?i:\b|_)(?i:id)$|[a-z]I[dD]$", name) and len(set(cells[name])) > 1
    ]
    return next((cells[name] for name in (*named, *unknown) if any(cells[name])), None)


def answer_sentences(rows: Sequence[Prediction], columns: Columns) -> list[Sentences] | None:
    for names in (Columns(*columns[:2]), Columns(), Columns("passage", "question")):
        with suppress(InputError):
            return [problem_sentences(pair) for pair in read_pairs([row.fields for row in rows], names)]
    return None


def _cell(value: object) -> str:
    return own_id({"id": value}) if isinstance(value, str | int | float) else ""
