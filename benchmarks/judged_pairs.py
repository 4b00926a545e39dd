"""Scores the readers' answers to the sheets of benchmarks.pair_yield.

python -m benchmarks.judged_pairs FOLDER [--faults]

Each answers*.tsv has a row's number, its label, whether it is clear and natural (y or n), and a reason.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from scipy.stats import binomtest


def share(hits: int, total: int) -> str:
    interval = binomtest(hits, total).proportion_ci(method="wilson")
    return f"{hits / total:.1%} ({100 * interval.low:.1f}–{100 * interval.high:.1f})"


def judged(folder: Path) -> Iterator[dict]:
    """Each row of key.json that has an answer, with the reader's label and reason, `right` and `usable`."""
    rows = json.loads((folder / "key.json").read_text("utf-8"))
    for path in sorted(folder.glob("answers*.tsv")):
        for line in filter(None, path.read_text("utf-8").splitlines()):
            number, label, clear, natural, *reason = line.split("\t")
            row = rows[int(number) - 1]
            # For exchanged roles, neutral and contradiction count as one label.
            is_exchange = row["set"] == "monogen" and row["edit"]["kind"] == "roles"
            is_right = (
                label != "entailment" if is_exchange else label == (row.get("label") or row["gold_label"])
            )
            yield row | {
                "read": label,
                "reason": " ".join(reason),
                "right": is_right,
                "usable": is_right and clear == natural == "y",
            }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument(
        "--faults", action="store_true", help="print our unusable pairs, which spends the sample"
    )
    options = arguments.parse_args()
    groups: dict[str, list[dict]] = {}
    for row in judged(options.folder):
        names = [row["set"]]
        if row["set"] == "monogen":
            kind = row["edit"]["kind"].removeprefix("add_").removeprefix("delete_")
            names += [f"monogen, {kind}", f"monogen, recipe {row['recipe']}"]
            if options.faults and not row["usable"]:
                print(row["label"], row["read"], row["premise"], row["hypothesis"], row["reason"], sep=" | ")
        for name in names:
            groups.setdefault(name, []).append(row)
    for name, rows in sorted(groups.items()):
        right, usable = (share(sum(row[key] for row in rows), len(rows)) for key in ("right", "usable"))
        print(f"{name}: {len(rows)} pairs, {right} right, {usable} usable")


if __name__ == "__main__":
    main()
