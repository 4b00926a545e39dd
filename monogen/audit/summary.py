"""An audit's report as tables, for the terminal and the page."""

from collections.abc import Iterator
from typing import Any

from monogen.audit.cues import describe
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
_SHOWN_WORDS = 4


def models(report: Report) -> dict[str, dict[str, Any]]:
    found = dict(report["probes"])
    if shallow := report["shallow"]:
        found |= {"shallow_without_negation": shallow["without_negation"], "shallow": shallow}
    return found


def finding(report: Report, model: str) -> str:
    return next((kind for kind in ("leak", "shortcut", "warning") if model in report[f"{kind}s"]), "")


def tables(report: Report) -> Iterator[Table]:
    yield _scores(report)
    for name, probe in report["probes"].items():
        yield _probe(name, probe)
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
    if report["steps"]:
        yield _steps(report)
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
        ("probe", "accuracy", "95% interval", "majority", "p", "flagged as"),
        rows,
        f"Scored on {report['scored']:,} pairs: {report['method']}. A probe is flagged when a sign test "
        f"gives p < {ALPHA} and it gains over {100 * BAYES_TOLERANCE:.0f} point (Naive Bayes) or "
        f"{100 * STRONG_TOLERANCE:.0f} points (the others). A leak sees one sentence, and a shortcut both. "
        "A warning is a shortcut that also counts negative words; that is part of the logic, so it does not "
        "fail --strict.",
    )


def _probe(name: str, probe: dict[str, Any]) -> Table:
    header = ["true label", *(f"guessed {label}" for label in probe["confusion"])]
    rows = [[label, *(f"{count:,}" for count in row.values())] for label, row in probe["confusion"].items()]
    if not any(probe.get("giveaways", {}).values()):
        return Table(MODEL_NAMES[name], header, rows)
    for row, found in zip(rows, probe["giveaways"].values(), strict=True):
        row.append("; ".join(_giveaway(name, entry) for entry in found[:_SHOWN_WORDS]) or "none")
    note = "“90% of 40” means that 40 pairs have the word, and 90% of them have this label."
    return Table(MODEL_NAMES[name], [*header, "words that tell it"], rows, note)


def _giveaway(view: str, entry: dict[str, Any]) -> str:
    word = describe(view, entry["word"]) if view == "edit_only" else f"“{entry['word']}”"
    return f"{word} {entry['share']:.0%} of {entry['pairs']:,}"


def _steps(report: Report) -> Table:
    rows = [
        (steps, f"{total:,}", *(percent(counts.get(label, 0) / total) for label in report["labels"]))
        for steps, counts in report["steps"].items()
        for total in [sum(counts.values())]
    ]
    note = "Where the labels' shares differ from row to row, the number of changes is itself a cue."
    return Table("Steps in the proof", ("steps", "pairs", *report["labels"]), rows, note)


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
