"""The long run: ``python -m tests.model_checker.chains 100000``."""

import argparse
import sys

from tests.model_checker.chains.run import check

parser = argparse.ArgumentParser(description="Check the labels of generated pairs in finite models.")
parser.add_argument("count", type=int, nargs="?", default=100_000, help="pairs to check")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--show", type=int, default=10, help="faults of each kind to print, shortest first")
options = parser.parse_args()

report = check(options.count, seed=options.seed)
for name in ("wrong", "unwitnessed", "unread"):
    for details in sorted((details for kind, details in report.faults if kind == name), key=len)[
        : options.show
    ]:
        print(f"{name}: {details}")
for name, count in sorted({"wrong": 0, "unwitnessed": 0, "unread": 0, **report.counts}.items()):
    print(f"{count:>10,}  {name}")
sys.exit(bool(report.counts["wrong"] or report.counts["unread"]))
