"""An audit's report as tables, for the terminal and the page."""

from collections.abc import Iterator
from typing import Any

from monogen.audit.significance import ALPHA, BAYES_TOLERANCE, STRONG_TOLERANCE
from monogen.audit.tabular import Table, percent, percent_range

Report = dict[str, Any]

MODEL_NAMES = {
    "hypothesis_only": "Naive Bayes on the hypothesis",
    "premise_only": "Naive Bayes on the premise",
    "edit_only": "Naive Bayes on the changed words",
    "hypothesis_logistic": "Logistic regression on the hypothesis",
    "shallow_without_negation": "Shallow features without negation",
    "shallow": "All shallow features",
}
_SHOWN_DISAGREEMENTS = 30
_SHOWN_PHENOMENA = 20


def verdict(report: Report) -> str:
    def listed(names: list[str]) -> str:
        return "; ".join(
            f"{MODEL_NAMES[name]}, {percent(models(report)[name]['accuracy'])}" for name in names
        )

    leaks, shortcuts = report["leaks"], report["shortcuts"]
    return " ".join(
        [
            f"The majority class is {percent(report['majority'])}.",
            f"Leak: one sentence gives the label away ({listed(leaks)})." if leaks else "No leak found.",
            f"Shortcuts that see both sentences: {listed(shortcuts)}." if shortcuts else "No shortcut found.",
        ]
    )


def models(report: Report) -> dict[str, dict[str, Any]]:
    found = dict(report["probes"])
    if shallow := report["shallow"]:
        found |= {"shallow_without_negation": shallow["without_negation"], "shallow": shallow}
    return found


def finding(report: Report, model: str) -> str:
    return "leak" if model in report["leaks"] else "shortcut" if model in report["shortcuts"] else ""


def tables(report: Report) -> Iterator[Table]:
    yield _scores(report)
    for name, probe in report["probes"].items():
        yield _probe(MODEL_NAMES[name], probe)
    if shallow := report["shallow"]:
        yield Table(
            "Shallow features: what leaving each out costs",
            ("feature", "accuracy without it", "points lost"),
            [
                (row["feature"], percent(row["accuracy"]), f"{100 * row['cost']:.1f}")
                for row in shallow["ablation"]
            ],
            f"Boosted trees on {shallow['pairs']:,} pairs: {percent(shallow['accuracy'])} with them all.",
        )
    for title, name in (("Labels", "labels"), ("Phenomena", "phenomena"), ("Splits", "splits")):
        if counts := list(report[name].items())[:_SHOWN_PHENOMENA]:
            rows = [(key, f"{count:,}", percent(count / report["pairs"])) for key, count in counts]
            yield Table(title, ("", "pairs", "share"), rows)
    yield _contents(report)
    if checker := report.get("checker"):
        yield _disagreements(checker)


def _scores(report: Report) -> Table:
    rows = [
        (
            MODEL_NAMES[name],
            percent(score["accuracy"]),
            percent_range(score["interval"]),
            percent(score["majority"]),
            "<0.001" if score["p_value"] < 0.001 else f"{score['p_value']:.3f}",
            finding(report, name),
        )
        for name, score in models(report).items()
    ]
    return Table(
        "Probes against the majority class",
        ("probe", "accuracy", "95% interval", "majority", "p", ""),
        rows,
        f"Scored on {report['scored']:,} pairs: {report['method']}. A probe is flagged when a sign test "
        f"gives p < {ALPHA} and it gains over {100 * BAYES_TOLERANCE:.0f} point (Naive Bayes) or "
        f"{100 * STRONG_TOLERANCE:.0f} points (the others).",
    )


def _probe(title: str, probe: dict[str, Any]) -> Table:
    header = ["gold \\ guessed", *probe["confusion"]]
    rows = [[label, *(f"{count:,}" for count in row.values())] for label, row in probe["confusion"].items()]
    if "giveaways" in probe:
        header.append("words that give it away")
        for row, found in zip(rows, probe["giveaways"].values(), strict=True):
            row.append(", ".join(f"“{entry['word']}” {entry['share']:.0%}" for entry in found[:5]) or "none")
    return Table(title, header, rows)


def _contents(report: Report) -> Table:
    vocabulary, duplicates = report["vocabulary"], report["duplicates"]
    counts = {
        "labelled pairs": report["pairs"],
        "unlabelled rows, left out": report["unlabelled"],
        "easy pairs (guessed from the hypothesis)": report["subsets"]["easy"],
        "hard pairs": report["subsets"]["hard"],
        "different sentences": report["sentences"],
        "different words": vocabulary["words"],
        "words used once": vocabulary["used_once"],
        "tokens a premise": round(vocabulary["premise_length"], 1),
        "tokens a hypothesis": round(vocabulary["hypothesis_length"], 1),
        "repeated pairs": duplicates["repeated_pairs"],
        "pairs with conflicting labels": duplicates["conflicting_labels"],
        "premise equal to hypothesis": duplicates["premise_equals_hypothesis"],
    }
    for shared in report["shared"]:
        for unit in ("sentences", "pairs"):
            counts[f"{unit} in both {' and '.join(shared['splits'])}"] = shared[unit]
    return Table("Contents", ("", ""), [(name, f"{count:,}") for name, count in counts.items()])


def _disagreements(checker: dict[str, Any]) -> Table:
    found = checker["disagreements"]
    columns = ("premise", "hypothesis", "label", "prediction")
    return Table(
        "Labels that natural logic disputes",
        columns,
        [[pair[column] for column in columns] for pair in found[:_SHOWN_DISAGREEMENTS]],
        f"The checker decided {checker['decided']:,} of {checker['checked']:,} pairs and disputes "
        f"{len(found):,}. --json lists them all, with proofs.",
    )
