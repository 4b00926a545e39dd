"""Scores the readers' answers to the sheets of benchmarks.pair_yield.

python -m benchmarks.judged_pairs FOLDER [--faults]

Each answers*.tsv has a row's number, its label, whether it is clear and natural (y or n), and a reason.
"""

import argparse
import json
from pathlib import Path

from scipy.stats import binomtest


def share(hits: int, total: int) -> str:
    interval = binomtest(hits, total).proportion_ci(method="wilson")
    return f"{hits / total:.1%} ({100 * interval.low:.1f}–{100 * interval.high:.1f})"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument(
        "--faults", action="store_true", help="print our unusable pairs, which spends the sample"
    )
    options = arguments.parse_args()
    rows = json.loads((options.folder / "key.json").read_text("utf-8"))
    scores: dict[str, list[tuple[bool, bool]]] = {}
    for path in sorted(options.folder.glob("answers*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            number, label, clear, natural, *reason = line.split("\t")
            row = rows[int(number) - 1]
            is_right = label == (row.get("label") or row["gold_label"])
            is_usable = is_right and clear == natural == "y"
            names = [row["set"]]
            if row["set"] == "monogen":
                is_source = row["source"]["text"] in (row["premise"], row["hypothesis"])
                names.append("monogen, holding the source" if is_source else "monogen, twins")
                if options.faults and not is_usable:
                    edit, premise = row["edit"], row["premise"]
                    shown = (
                        f"{premise[: edit['start']]}[{edit['from']} > {edit['to']}]{premise[edit['end'] :]}"
                    )
                    print(row["label"], label, *reason, shown, sep=" | ")
            for name in names:
                scores.setdefault(name, []).append((is_right, is_usable))
    for name, found in sorted(scores.items()):
        right, usable = (share(sum(column), len(found)) for column in zip(*found, strict=True))
        print(f"{name}: {len(found)} pairs, {right} right, {usable} usable")


if __name__ == "__main__":
    main()
