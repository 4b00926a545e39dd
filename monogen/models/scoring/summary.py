"""An evaluation as a table, a chart and a page."""

from base64 import b64encode
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from monogen.audit.tabular import Table, percent, percent_range
from monogen.models.scoring.report import GROUPINGS, Report
from monogen.system.files import open_output

_ALL_GROUPINGS = (*GROUPINGS, "choices", "subset")
_ON_THE_PAGE = ("depth", "operator", "steps", "edit", "label", "phenomenon", "choices", "subset")
_MOST_BARS = 30
_AS_TWO_LABELS = "score two labels with --labels contradiction=non-entailment"


def table(name: str, report: Report) -> Table:
    kind = f"{report['labels']} labels" if "labels" in report else "cloze items"
    return _table(f"{name} ({kind}, 95% intervals)", list(_groups(report)))


def remarks(report: Report) -> Iterator[str]:
    if twins := report.get("twin_groups"):
        yield (
            f"Twin groups answered wholly right: {percent(twins['wholly_right'])} of {twins['groups']:,} "
            f"({percent_range(twins['interval'])})."
        )
    if "chance" in report:
        yield f"Guessing would get {percent(report['chance'])}."
    if merged := report.get("merged"):
        yield (
            f"Labels merged: {', '.join(merged['labels'])} count as one, since the pairs or the answers "
            f"have only two labels. That makes {merged['answers']:,} more answers right."
        )
    if "missing" in report:
        yield from _on_answers(report)


def _on_answers(report: Report) -> Iterator[str]:
    if numbering := report.get("better_numbering"):
        yield (
            f"The numbers look swapped or misread: with --model-labels {numbering['model_labels']} the "
            f"accuracy would be {percent(numbering['accuracy'])}. Check what the system means by 0 and by 1."
        )
    if report["matched_by"] == "order":
        yield "The answers have no ids, so they were matched to the pairs in order."
    if count := report.get("no_as_contradiction"):
        yield (
            f'{count:,} answers of "no" or "false" were read as contradiction, since others are neutral. '
            f"If they mean only that the hypothesis does not follow, {_AS_TWO_LABELS}."
        )
    if count := report.get("undecided"):
        yield (
            f"Counted as wrong: {count:,} answers of non-entailment, since others tell neutral from "
            f"contradiction. To merge those, {_AS_TWO_LABELS}."
        )
    examples = ", ".join(f'"{text}"' for text in report["unreadable_examples"])
    yield (
        f"Counted as wrong: {report['missing']:,} missing and {report['unreadable']:,} unreadable"
        + (f", such as {examples}." if examples else ".")
    )
    if 0 < (read := report["pairs"] - report["missing"] - report["unreadable"]) < report["pairs"]:
        right = report["accuracy"] * report["pairs"] / read
        yield f"Of the {read:,} answers that were read, {percent(right)} are right."
    if report["unmatched"]:
        yield f"Left out: {report['unmatched']:,} predictions whose ids or sentences are those of no pair."


def draw(reports: dict[str, Report], path: Path) -> None:
    groups = [
        (f"{Path(name).stem}: {group}", score) for name in reports for group, score in _groups(reports[name])
    ]
    with open_output(path) as file:
        file.write(_chart(groups, path.suffix[1:].lower()))


def page(system: str, reports: dict[str, Report]) -> str:
    """One HTML file that needs no other."""
    from jinja2 import Environment

    def sections(report: Report) -> Iterator[tuple[Table, str]]:
        for grouping in _ON_THE_PAGE:
            if groups := list(report.get(grouping, {}).items()):
                if grouping in ("operator", "edit"):
                    groups.sort(key=lambda group: -group[1]["pairs"])
                shown = groups[:_MOST_BARS]
                chart = _chart(shown, "svg", marks=grouping != "label")
                yield _table(f"By {grouping}", groups), b64encode(chart).decode()

    sets = [
        {
            "name": name,
            "headline": f"{percent(report['accuracy'])} of {report['pairs']:,} right",
            "interval": percent_range(report["interval"]),
            "remarks": list(remarks(report)),
            "sections": list(sections(report)),
        }
        for name, report in reports.items()
    ]
    template = files("monogen.resources").joinpath("models/scoring/page.html").read_text("utf-8")
    return (
        Environment(autoescape=True, trim_blocks=True).from_string(template).render(system=system, sets=sets)
    )


def _table(title: str, groups: list[tuple[str, Report]]) -> Table:
    rows = [
        (
            group,
            f"{score['pairs']:,}",
            percent(score["accuracy"]),
            percent_range(score["interval"]),
            *(_against_guessing(score) if score["majority"] < 1 else ("", "", "")),
        )
        for group, score in groups
    ]
    return Table(title, ("", "pairs", "accuracy", "interval", "majority", "MCC", "interval"), rows)


def _against_guessing(score: Report) -> tuple[str, str, str]:
    interval = "[{:.1f}, {:.1f}]".format(*(100 * end for end in score["mcc_interval"]))
    return percent(score["majority"]), f"{100 * score['mcc']:.1f}", interval


def _chart(groups: list[tuple[str, Report]], format: str, *, marks: bool = True) -> bytes:
    from monogen.audit.plots import Bar, bar_chart

    bars = [
        Bar(name, score["accuracy"], score["interval"], score["majority"] if marks else None)
        for name, score in groups
    ]
    return bar_chart(bars, "accuracy (%)", mark="majority class", format=format)


def _groups(report: Report) -> Iterator[tuple[str, Report]]:
    yield "all", report
    for grouping in _ALL_GROUPINGS:
        prefix = "" if grouping == "phenomenon" else f"{grouping} "
        yield from ((prefix + name, score) for name, score in report.get(grouping, {}).items())
    if "premise_masked" in report:
        yield "premise masked", report["premise_masked"]
