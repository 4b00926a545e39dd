"""An evaluation as one HTML page that needs no other file."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment

from monogen.audit.tabular import percent, percent_range
from monogen.models.scoring import summary
from monogen.models.scoring.kinds import descriptions
from monogen.models.scoring.report import Report

_THIN = 30  # pairs; with fewer, a row's interval is some 35 points wide
_LONGEST_EXAMPLE = 600  # characters of a sentence or passage


class Row(NamedTuple):
    name: str
    scores: list[Report | None]  # of each system, with the `chance` of that row

    @property
    def pairs(self) -> int:
        return max(int(score["pairs"]) for score in self.scores if score)

    @property
    def lowest(self) -> float:
        return min(float(score["accuracy"]) for score in self.scores if score)


def page(results: summary.Results) -> str:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"percent": percent, "percent_range": percent_range, "number": "{:,}".format}
    environment.globals |= {"summary": summary, "Row": Row, "sections": _sections, "changes": _changes}
    template = files("monogen.resources").joinpath("models/scoring/page.html").read_text("utf-8")
    return environment.from_string(template).render(results=results)


def _sections(systems: dict[str, Report]) -> Iterator[dict[str, Any]]:
    reports = list(systems.values())
    thin = min(_THIN, reports[0]["pairs"] // 10)
    for grouping, described in descriptions().items():
        names = dict.fromkeys(name for report in reports for name in report.get(grouping, {}))
        rows = [
            Row(name.replace("_", " "), [_score(each, grouping, name) for each in reports]) for name in names
        ]
        if described.get("sorted"):
            rows.sort(key=lambda row: row.lowest)
        if len(rows) > 1:
            shown, folded = (
                [row for row in rows if (row.pairs < thin) == is_thin] for is_thin in (False, True)
            )
            yield described | {"id": grouping, "rows": shown, "folded": folded, "thin": thin}


def _score(report: Report, grouping: str, name: str) -> Report | None:
    score: Report | None = report.get(grouping, {}).get(name)
    return score and score | {"chance": 1 / int(name) if grouping == "choices" else report["chance"]}


def _changes(premise: str, hypothesis: str) -> list[list[tuple[str, bool]]]:
    """The pieces of each, and whether to mark them as changed. Two unlike sentences get no marks."""
    sides = [re.findall(r"\w+(?:['’]\w+)?|\W", _cut(text)) for text in (premise, hypothesis)]
    first, second = ([piece.lower() for piece in side] for side in sides)
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    opcodes, is_alike = matcher.get_opcodes(), matcher.ratio() > 0.5
    marks = [is_alike and tag != "equal" for tag, *_ in opcodes]
    before = ["".join(sides[0][start:end]) for _, start, end, _, _ in opcodes]
    after = ["".join(sides[1][start:end]) for _, _, _, start, end in opcodes]
    return [list(zip(pieces, marks, strict=True)) for pieces in (before, after)]


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE]}…"
