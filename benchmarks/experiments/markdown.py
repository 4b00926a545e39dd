"""The results table as Markdown."""

from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import Any

from benchmarks.experiments.columns import TABLES
from benchmarks.experiments.sources import ROW_NAMES


def markdown(fine_tuned: dict[str, list[Any]], from_scratch: dict[str, list[Any]]) -> str:
    """A row with several seeds shows their mean and standard deviation."""
    sections = []
    first: dict[str, Any] = next(iter(fine_tuned.values()), [{}])[0]
    for title, cells in first.items():
        columns = [column for column in TABLES[title] if column.name in cells]
        rows = [
            [
                ROW_NAMES.get(row, f"+ {row}"),
                *(_mean([run[title][c.name][c.metric] for run in runs]) for c in columns),
            ]
            for row, runs in fine_tuned.items()
        ]
        sections.append(_table(title, [f"{c.name} ({cells[c.name]['pairs']:,})" for c in columns], rows))
    if from_scratch:
        cells = next(iter(from_scratch.values()))[0]
        rows = [["majority class", *(_mean([cell["majority"]]) for cell in cells.values())]]
        rows += [
            [name, *(_mean([run[column]["accuracy"] for run in runs]) for column in cells)]
            for name, runs in from_scratch.items()
        ]
        header = [f"{name} ({cell['pairs']:,})" for name, cell in cells.items()]
        sections.append(_table("From scratch (accuracy)", header, rows))
    return "\n".join(sections)


def _mean(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):.1f}" + (f" ± {100 * stdev(values):.1f}" if len(values) > 1 else "")


def _table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [["", *header], ["---", *("---:" for _ in header)], *rows]
    return f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)
