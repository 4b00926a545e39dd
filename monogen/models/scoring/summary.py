"""An evaluation in sentences, as a table and as a chart."""

from collections.abc import Iterator
from pathlib import Path

from monogen.audit.tabular import Table, percent, percent_range
from monogen.models.scoring.kinds import GROUPINGS
from monogen.models.scoring.report import Report
from monogen.system.files import open_output

Results = dict[str, dict[str, Report]]  # by file of pairs, and then by system

_ALL_GROUPINGS = (*(name for name in GROUPINGS if name != "operator"), "choices", "subset")
_AS_TWO_LABELS = "score two labels with --labels contradiction=non-entailment"


def baseline(report: Report) -> float:
    """The best score to be had without understanding."""
    rules = ("majority",) if "labels" in report else ("most_frequent_entity", "most_frequent_new_entity")
    return float(max(report.get(rule, 0) for rule in ("chance", *rules)))


def standing(report: Report) -> str:
    low, high = report["interval"]
    if low > baseline(report):
        return "better than guessing"
    if low > report["chance"]:
        return "no better than a simple rule"
    return "worse than guessing" if high < report["chance"] else "no better than guessing"


def headline(report: Report) -> str:
    problems = "pairs" if "labels" in report else "items"
    text = (
        f"{percent(report['accuracy'])} of {report['pairs']:,} {problems} right, "
        f"which is {standing(report)}. Guessing gets {percent(report['chance'])}"
    )
    if "labels" in report and report["majority"] > report["chance"] + 0.005:
        text += f", and always giving the commonest label gets {percent(report['majority'])}"
    if "most_frequent_entity" in report:
        text += (
            f". The passage's most frequent entity gets {percent(report['most_frequent_entity'])}, and the "
            f"most frequent one that is not in the question {percent(report['most_frequent_new_entity'])}"
        )
    return f"{text}."


def comparison(name: str, systems: dict[str, Report]) -> Table:
    table = _table(f"{name}: the systems compared", list(systems.items()))
    return table._replace(note=mismatch(systems))


def mismatch(systems: dict[str, Report]) -> str:
    """Why the systems' scores cannot be set against each other, if that is so."""
    for key, what in (
        ("pairs", "on different numbers of pairs"),
        ("labels", "with different numbers of labels"),
    ):
        if len({report.get(key) for report in systems.values()}) > 1:
            return f"These systems were scored {what}, so their scores are not directly comparable."
    return ""


def table(name: str, report: Report) -> Table:
    kind = f"{report['labels']} labels" if "labels" in report else "cloze items"
    return _table(f"{name} ({kind}, 95% intervals)", list(_groups(report)))


def on_twins(report: Report) -> Iterator[str]:
    if twins := report.get("twin_groups"):
        yield (
            f"Twin groups answered wholly right: {percent(twins['wholly_right'])} of {twins['groups']:,} "
            f"({percent_range(twins['interval'])})."
        )


def remarks(report: Report) -> Iterator[str]:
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
    if report["missing"] or report["unreadable"]:
        examples = ", ".join(f'"{text}"' for text in report["unreadable_examples"])
        yield (
            f"Counted as wrong: {report['missing']:,} missing and {report['unreadable']:,} unreadable"
            + (f", such as {examples}." if examples else ".")
        )
    if 0 < (read := report["pairs"] - report["missing"] - report["unreadable"]) < report["pairs"]:
        right = report["accuracy"] * report["pairs"] / read
        yield f"Of the {read:,} answers that were read, {percent(right)} are right."
    if report["rejected"]:
        yield (
            f"The test harness found none of its choices in {report['rejected']:,} of the answers, so they "
            "are wrong here too. Check that its scorer fits the form in which the model answers."
        )
    if report["not_asked"]:
        yield f"Left out: {report['not_asked']:,} pairs that have no score in the harness's log."
    if report["unmatched"]:
        yield f"Left out: {report['unmatched']:,} predictions whose ids or sentences are those of no pair."


def draw(results: Results, path: Path) -> None:
    from monogen.audit.plots import Bar, bar_chart

    bars = [
        Bar(f"{_short(name, system, systems)}: {group}", each["accuracy"], each["interval"], each["majority"])
        for name, systems in results.items()
        for system, report in systems.items()
        for group, each in _groups(report)
    ]
    with open_output(path) as file:
        file.write(bar_chart(bars, "accuracy (%)", mark="majority class", format=path.suffix[1:].lower()))


def _short(name: str, system: str, systems: dict[str, Report]) -> str:
    if len(systems) == 1:
        return Path(name).stem
    return Path(system).name if len({Path(each).name for each in systems}) == len(systems) else system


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


def _groups(report: Report) -> Iterator[tuple[str, Report]]:
    yield "all", report
    for grouping in _ALL_GROUPINGS:
        prefix = "" if grouping == "phenomenon" else f"{grouping.removesuffix('_class')} "
        yield from ((prefix + name, score) for name, score in report.get(grouping, {}).items())
    if "premise_masked" in report:
        yield "premise masked", report["premise_masked"]
