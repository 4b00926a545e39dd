"""An evaluation as a table and as a chart."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from monogen.audit.tabular import Table, percent, percent_range
from monogen.files import open_output

Report = dict[str, Any]


def table(name: str, report: Report) -> Table:
    rows = [
        (
            group,
            f"{score['pairs']:,}",
            percent(score["accuracy"]),
            percent_range(score["interval"]),
            percent(score["majority"]),
            f"{100 * score['mcc']:.1f}",
            "[{:.1f}, {:.1f}]".format(*(100 * end for end in score["mcc_interval"])),
        )
        for group, score in _groups(report)
    ]
    header = ("", "pairs", "accuracy", "interval", "majority", "MCC", "interval")
    return Table(f"{name} ({report['labels']} labels, 95% intervals)", header, rows)


def draw(reports: dict[str, Report], path: Path) -> None:
    from monogen.audit.plots import Bar, bar_chart

    bars = [
        Bar(f"{Path(name).stem}: {group}", score["accuracy"], score["interval"], score["majority"])
        for name, report in reports.items()
        for group, score in _groups(report)
    ]
    with open_output(path) as file:
        file.write(bar_chart(bars, "accuracy (%)", mark="majority class", format=path.suffix[1:].lower()))


def _groups(report: Report) -> Iterator[tuple[str, Report]]:
    yield "all", report
    for grouping, prefix in (
        ("phenomenon", ""),
        ("depth", "depth "),
        ("edit", "edit "),
        ("subset", "subset "),
    ):
        yield from ((prefix + name, score) for name, score in report.get(grouping, {}).items())
    if "premise_masked" in report:
        yield "premise masked", report["premise_masked"]
