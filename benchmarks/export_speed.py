"""Times each export of a million pairs, and of ten.

    python -m benchmarks.export_speed PAIRS.jsonl [--pairs 1000000]

The file's pairs are repeated, each time behind another number, so that no premise recurs.
"""

import argparse
import json
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

from benchmarks.speed.measure import Report

KINDS = ("snli", "triplets", "chat", "questions", "cloze", "chat --anonymize", "cloze --anonymize")


def enlarge(source: Path, target: Path, size: int) -> None:
    lines = [
        json.dumps(json.loads(line), separators=(",", ":")) for line in source.read_text("utf-8").splitlines()
    ]
    copies = (
        line.replace('"premise":"', f'"premise":"{copy}. ').replace(
            '"hypothesis":"', f'"hypothesis":"{copy}. '
        )
        for copy in count()
        for line in lines
    )
    with target.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in islice(copies, size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--pairs", type=int, default=1_000_000)
    parser.add_argument("--format", default="parquet")
    chosen, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as scratch:
        pairs, out = Path(scratch, "pairs.jsonl"), Path(scratch, f"out.{chosen.format}")
        for size, kinds in ((10, KINDS[:1]), (chosen.pairs, KINDS)):
            enlarge(chosen.source, pairs, size)
            for kind in kinds:
                command = ["-m", "monogen", "export", pairs, "--to", *kind.split(), "-o", out]
                report.time(f"--to {kind}", size, [sys.executable, *command])
    print(report.markdown(with_targets=False))


if __name__ == "__main__":
    main()
