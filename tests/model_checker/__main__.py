"""The long run: ``python -m tests.model_checker 100000``."""

import argparse
import json
import sys
from pathlib import Path

from tests.model_checker.grammar import MAX_DEPTH
from tests.model_checker.run import check, true_marks

parser = argparse.ArgumentParser(description="Check monogen's marks against truth in finite models.")
parser.add_argument("count", type=int, nargs="?", default=100_000, help="sentences to draw")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--depth", type=int, default=MAX_DEPTH, help="the deepest nesting of noun phrases")
parser.add_argument("--operators", type=Path, help="a YAML file of operators to add or override")
parser.add_argument("--show", type=int, default=20, help="faults to print, shortest first")
parser.add_argument("--text", action="store_true", help="print the sentences and their true marks as JSONL")
options = parser.parse_args()

if options.text:
    for number in range(1, options.count + 1):
        print(json.dumps(true_marks(number, seed=options.seed, max_depth=options.depth)))
else:
    from monogen.polarity import load_operators

    operators = load_operators(options.operators)
    report = check(options.count, seed=options.seed, operators=operators, max_depth=options.depth)
    for kind, details in sorted(report.faults, key=lambda fault: len(fault[1]))[: options.show]:
        print(f"{kind}: {details}")
    for name, count in sorted({"wrong": 0, "unknown": 0, "unwitnessed": 0, **report.counts}.items()):
        print(f"{count:>10,}  {name}")
    sys.exit(bool(report.faults))
